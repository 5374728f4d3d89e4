package org.glissando.testpad

import android.os.SystemClock
import org.json.JSONObject

/** Asks the keyboard for its state. Android drops questions while it connects the two, so they are repeated. */
class Probe(private val pad: Pad, private val stage: Stage) {
    private var asked = 0

    /** The state once the keyboard has dealt with every touch so far, and once that state is [wanted]. */
    fun state(wanted: (JSONObject) -> Boolean = { true }): JSONObject {
        val first = asked + 1
        var showAt = SystemClock.uptimeMillis() + FIRST_SHOW_MS
        return await("the keyboard did not appear, or did not answer", REVIVAL_MS) {
            val answer = pad.answer?.takeIf { it.getInt("question") >= first }?.getString("state")?.let(::JSONObject)
            if (answer != null && wanted(answer)) return@await answer
            if (SystemClock.uptimeMillis() >= showAt) {
                stage.onMain(pad::showKeyboard)
                showAt += NEXT_SHOW_MS
            }
            stage.onMain { pad.ask(++asked) }
            null
        }
    }

    fun stateWithKeys(wanted: (JSONObject) -> Boolean = { true }) =
        state { it.getJSONArray("keys").length() > 0 && wanted(it) }

    fun <T : Any> await(failure: String, patienceMs: Long = 10_000, attempt: () -> T?): T {
        val deadline = SystemClock.uptimeMillis() + patienceMs
        while (true) {
            attempt()?.let { return it }
            check(SystemClock.uptimeMillis() < deadline) { failure }
            stage.sleep(POLL_MS)
        }
    }

    private companion object {
        const val POLL_MS = 20L

        /** Android waits 1, 4 and then 16 seconds before it restarts a service that keeps dying. */
        const val REVIVAL_MS = 60_000L

        // Asking for a keyboard that is not connected makes Android bind it anew, so it must not happen too often.
        const val FIRST_SHOW_MS = 300L
        const val NEXT_SHOW_MS = 4000L
    }
}
