package org.glissando.keyboard.screens

import android.app.Activity
import android.app.AlertDialog
import android.graphics.Rect
import android.graphics.Typeface
import android.os.Build
import android.os.Bundle
import android.text.SpannableStringBuilder
import android.text.style.ForegroundColorSpan
import android.text.style.StyleSpan
import android.view.View
import android.view.ViewGroup
import android.widget.TextView
import org.glissando.engine.Keyboard
import org.glissando.engine.Options
import org.glissando.engine.decoding.Stroke
import org.glissando.engine.recording.Prompt
import org.glissando.engine.recording.Recordings
import org.glissando.engine.recording.promptsOf
import org.glissando.keyboard.R
import org.glissando.keyboard.ServiceThreads
import org.glissando.keyboard.Settings
import org.glissando.keyboard.files.ApkAssets
import org.glissando.keyboard.files.recordingsFile
import org.glissando.keyboard.view.KeyboardView
import java.io.IOException
import kotlin.random.Random

/**
 * Prompts words and saves their swipes. It has keys of its own, so the keyboard's service needs no code that records.
 *
 * It shows no decoded word: if people redid the swipes that the decoder misses, only easy ones would remain.
 */
class RecordActivity :
    Activity(),
    Keyboard.Host {
    private val threads = ServiceThreads()
    private val settings by lazy { Settings(this) }
    private val layout by lazy { (listOf(settings.layout) + settings.layouts).first(Settings::isLatin) }
    private val keyboard by lazy { Keyboard(ApkAssets(assets), threads, this, Options(layout, suggests = false)) }
    private var view: KeyboardView? = null
    private lateinit var recordings: Recordings

    private var seed = Random.nextInt()
    private val prompts by lazy {
        ApkAssets(assets).text("prompts.txt").lines().shuffled(Random(seed)).flatMap(::promptsOf)
    }
    private var position = 0
    private val prompt get() = prompts[position % prompts.size]

    // The positions at which this screen saved a swipe, for undoing them.
    private val answered = ArrayList<Int>()

    override fun onCreate(saved: Bundle?) {
        super.onCreate(saved)
        if (saved != null) {
            seed = saved.getInt("seed")
            position = saved.getInt("position")
        }
        setContentView(R.layout.record)
        view = KeyboardView(this, keyboard, settings).apply {
            keys.addOnLayoutChangeListener { keys, _, _, _, _, _, _, _, _ -> keepBackGestureOff(keys) }
        }
        findViewById<ViewGroup>(R.id.screen).addView(view)
        findViewById<View>(R.id.skip).setOnClickListener { change { position++ } }
        findViewById<View>(R.id.undo).setOnClickListener { undo() }
        findViewById<View>(R.id.delete_all).setOnClickListener { offerToDelete() }
    }

    // Another copy of this screen may have changed the file meanwhile.
    override fun onResume() {
        super.onResume()
        recordings = Recordings(recordingsFile)
        change { answered.clear() }
    }

    override fun onSaveInstanceState(saved: Bundle) {
        super.onSaveInstanceState(saved)
        saved.putInt("seed", seed)
        saved.putInt("position", position)
    }

    override fun onDestroy() {
        super.onDestroy()
        keyboard.close()
        threads.close()
    }

    override fun onLooseSwipe(stroke: Stroke) = change {
        recordings.add(prompt, layout, stroke)
        answered += position++
    }

    private fun undo() = change {
        recordings.removeLast()
        position = answered.removeAt(answered.lastIndex)
    }

    private fun deleteAll() = change {
        recordings.clear()
        answered.clear()
    }

    private fun offerToDelete() = AlertDialog.Builder(this)
        .setMessage(R.string.delete_all_question)
        .setPositiveButton(R.string.delete_all) { _, _ -> deleteAll() }
        .setNegativeButton(android.R.string.cancel, null)
        .show()

    private fun change(action: () -> Unit) {
        findViewById<TextView>(R.id.saved).text = try {
            action()
            getString(R.string.saved, recordings.count)
        } catch (error: IOException) {
            getString(R.string.not_saved, error.message)
        }
        findViewById<TextView>(R.id.prompt).text = styled(prompt)
        for ((id, isOn) in mapOf(R.id.undo to answered.isNotEmpty(), R.id.delete_all to (recordings.count > 0))) {
            findViewById<View>(id).isEnabled = isOn
            findViewById<View>(id).alpha = if (isOn) 1f else 0.4f
        }
    }

    private fun styled(prompt: Prompt) = SpannableStringBuilder(prompt.before + prompt.word + prompt.after).apply {
        for (style in listOf(StyleSpan(Typeface.BOLD), ForegroundColorSpan(getColor(R.color.accent)))) {
            setSpan(style, prompt.before.length, length - prompt.after.length, 0)
        }
    }

    // A swipe from q or p would otherwise close the screen. Android grants 200 dp, which the letters' rows fit into.
    private fun keepBackGestureOff(keys: View) {
        if (Build.VERSION.SDK_INT < Build.VERSION_CODES.Q) return
        keys.systemGestureExclusionRects = listOf(Rect(0, 0, keys.width, keys.height * 3 / 4))
    }

    override fun onChange() {
        view?.refresh()
    }

    override fun onFingers() {
        view?.refreshFingers()
    }

    override fun vibrate() = Unit

    override fun switchKeyboard(offersChoice: Boolean) = Unit
}
