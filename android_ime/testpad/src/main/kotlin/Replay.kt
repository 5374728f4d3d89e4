package org.glissando.testpad

import android.app.Activity
import android.app.Instrumentation
import android.content.Intent
import android.os.Bundle
import android.os.SystemClock
import android.view.MotionEvent
import java.io.File

/** `am instrument -w -r -e script FILE org.glissando.testpad/.Replay` plays a [Script], a status line a step. */
class Replay :
    Instrumentation(),
    Stage {
    private var script: String? = null

    override fun onCreate(arguments: Bundle) {
        script = arguments.getString("script")
        start()
    }

    override fun onStart() {
        val outcome = runCatching {
            // Connecting takes a while, which must not fall inside the first gesture.
            checkNotNull(uiAutomation) { "another program is automating this device" }
            val pad = startActivitySync(Intent(targetContext, Pad::class.java).addFlags(Intent.FLAG_ACTIVITY_NEW_TASK))
            Script(pad as Pad, this).play(File(checkNotNull(script)).readText()) { sendStatus(0, bundleOf("step", it)) }
        }
        finish(Activity.RESULT_OK, outcome.fold({ Bundle() }, { bundleOf("error", it.message ?: "$it") }))
    }

    override fun onMain(action: () -> Unit) = runOnMainSync(action)

    override fun sleep(ms: Long) = SystemClock.sleep(ms)

    override fun inject(event: MotionEvent, waits: Boolean) {
        check(uiAutomation.injectInputEvent(event, waits)) { "Android refused a touch" }
        event.recycle()
    }

    private fun bundleOf(key: String, value: String) = Bundle().apply { putString(key, value) }
}
