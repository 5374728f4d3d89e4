package org.glissando.testpad

import android.content.pm.ActivityInfo
import android.content.res.Configuration
import android.graphics.PointF
import android.graphics.RectF
import android.os.SystemClock
import org.json.JSONArray
import org.json.JSONObject

/** Plays the steps that `glissando/replay/steps.py` describes, and reports how things stand after each. */
class Script(private val pad: Pad, private val stage: Stage) {
    private val probe = Probe(pad, stage)

    // The box around all keys, on the screen. Touches come as fractions of it.
    private var area = RectF()
    private var liftedAt = 0L

    fun play(script: String, report: (String) -> Unit) {
        for (step in JSONArray(script).objects()) {
            val state = perform(step)
            if (step.getString("do") == "touch") state.remove("keys")
            stage.onMain { state.put("text", pad.text).put("lifted_ns", liftedAt).put("changed_ns", pad.changedAt) }
            report("$state")
        }
    }

    private fun perform(step: JSONObject) = when (val action = step.getString("do")) {
        "open" -> open(step.getString("text"), step.getString("layout"), step.getString("kind"))
        "touch" -> touch(step.getJSONArray("events"), step.getLong("rest_ms"))
        "rotate" -> rotate(step.getBoolean("to_landscape"))
        "kill" -> kill()
        else -> error("the test pad has no step $action")
    }

    private fun open(text: String, layout: String, kind: String): JSONObject {
        stage.onMain { pad.open(text, layout, kind) }
        return findKeys()
    }

    private fun touch(events: JSONArray, restMs: Long): JSONObject {
        // Otherwise the touches would land on a lock screen, a call or a dialog.
        probe.await("the test pad is not in front") { pad.takeIf { it.hasWindowFocus() } }
        val fingers = Fingers()
        val start = SystemClock.uptimeMillis()
        for (i in 0 until events.length()) {
            val event = events.getJSONArray(i)
            val (time, id) = start + event.getLong(0) to event.getInt(1)
            val point = onScreen(event.getDouble(3), event.getDouble(4))
            stage.sleep(maxOf(0, time - SystemClock.uptimeMillis()))
            val motion = when (event.getString(2)) {
                "down" -> fingers.down(id, point, time)
                "move" -> fingers.move(id, point, time)
                else -> fingers.up(id, point, time).also { liftedAt = System.nanoTime() }
            }
            stage.inject(motion, waits = i == events.length() - 1)
        }
        stage.sleep(QUIET_MS + restMs)
        return probe.state()
    }

    private fun rotate(toLandscape: Boolean): JSONObject {
        val request =
            if (toLandscape) ActivityInfo.SCREEN_ORIENTATION_LANDSCAPE else ActivityInfo.SCREEN_ORIENTATION_PORTRAIT
        stage.onMain { pad.requestedOrientation = request }
        probe.await("the screen did not turn") {
            pad.takeIf {
                toLandscape == (it.resources.configuration.orientation == Configuration.ORIENTATION_LANDSCAPE)
            }
        }
        stage.sleep(ANIMATION_MS)
        return findKeys()
    }

    /** Gives the new process's first answer that has keys, since its time is the cold start. */
    private fun kill(): JSONObject {
        val started = probe.state().getLong("started_ms")
        stage.onMain(pad::killKeyboard)
        val revived = probe.stateWithKeys { it.getLong("started_ms") != started }
        area = RectF()
        findKeys()
        return revived
    }

    /** Keys that have just appeared or moved may still be sliding into place. */
    private tailrec fun findKeys(): JSONObject {
        val state = probe.stateWithKeys()
        val found = state.getJSONArray("keys").objects().map(::boxOf).reduce { all, key -> all.apply { union(key) } }
        if (found == area) return state
        area = found
        stage.sleep(ANIMATION_MS)
        return findKeys()
    }

    private fun onScreen(x: Double, y: Double) =
        PointF(area.left + x.toFloat() * area.width(), area.top + y.toFloat() * area.height())

    private fun boxOf(key: JSONObject): RectF {
        val (x, y, width, height) = listOf("x", "y", "width", "height").map { key.getDouble(it).toFloat() }
        return RectF(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
    }

    private fun JSONArray.objects() = List(length(), ::getJSONObject)

    private companion object {
        const val ANIMATION_MS = 700L

        /** After a finger lifts, so that asking does not slow down what is being timed. */
        const val QUIET_MS = 50L
    }
}
