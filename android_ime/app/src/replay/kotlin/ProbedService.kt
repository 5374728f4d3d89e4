package org.glissando.keyboard

import android.os.Bundle
import android.os.Process
import android.view.View
import android.view.inputmethod.EditorInfo
import org.glissando.engine.Strip
import org.glissando.engine.keys.Pages
import org.glissando.engine.keys.Role
import org.glissando.keyboard.view.KeyView
import org.json.JSONArray
import org.json.JSONObject

/**
 * The keyboard of the device tests' build, and of no other. It learns nothing, and answers the test pad's questions.
 *
 * They travel as private commands, so only the field that is being typed into can ask, and each answer reaches it
 * after the edits that came before.
 */
class ProbedService : KeyboardService() {
    override fun onStartInput(info: EditorInfo, restarting: Boolean) {
        info.imeOptions = info.imeOptions or EditorInfo.IME_FLAG_NO_PERSONALIZED_LEARNING
        info.privateImeOptions?.takeIf { it in Settings.LAYOUTS }?.let { layout ->
            Settings(this).layouts = listOf(layout)
            Settings(this).layout = layout
        }
        super.onStartInput(info, restarting)
        // So that no test depends on the one before.
        if (!restarting && keyboard.page.name == Pages.HANDWRITING) keyboard.press(Role.HANDWRITING)
    }

    override fun onAppPrivateCommand(action: String, data: Bundle?) {
        when (action) {
            "glissando.die" -> Process.killProcess(Process.myPid())

            "glissando.ask" -> onceIdle {
                val answer = Bundle(data).apply { putString("state", "${state()}") }
                currentInputConnection?.performPrivateCommand("glissando.answer", answer)
            }
        }
    }

    private fun onceIdle(action: () -> Unit) = threads.reader.execute {
        threads.post { threads.decoder.execute { threads.post(task = action) } }
    }

    private fun state(): JSONObject {
        val keys = view?.keys?.takeIf { isInputViewShown && it.isLaidOut && !it.isLayoutRequested }?.keys
        val stamps = keyboard.timing?.run { listOf(began, framed, scored, searched) }
        return JSONObject()
            .put("keys", JSONArray(keys.orEmpty().map { placeOf(it, nameOf(it)) }))
            .put("pen", view?.strip?.pen?.let { placeOf(it, "pen") })
            .put("pad", view?.pad?.takeIf { it.isShown }?.let { placeOf(it, "pad") })
            .put("strip", JSONArray((keyboard.strip as? Strip.Suggestions)?.words.orEmpty()))
            .put("failure", (keyboard.strip as? Strip.Failure)?.cause)
            .put("decode_ns", JSONArray(stamps.orEmpty()))
            .put("started_ms", Process.getStartUptimeMillis())
            .put("answered_ns", System.nanoTime())
    }

    private fun nameOf(view: KeyView) = view.key.run { if (role == Role.TEXT) label else "$role".lowercase() }

    /** From the view itself, not from the engine: a fault in turning pixels into keys must not cancel out. */
    private fun placeOf(view: View, name: String): JSONObject {
        val (left, top) = IntArray(2).also(view::getLocationOnScreen)
        return JSONObject()
            .put("label", name)
            .put("x", left + view.width / 2.0)
            .put("y", top + view.height / 2.0)
            .put("width", view.width)
            .put("height", view.height)
    }
}
