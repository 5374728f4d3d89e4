package org.glissando.testpad

import android.view.MotionEvent

/** What a [Script] needs of Android. [Replay] provides it on a device, and the simulator on a desktop. */
interface Stage {
    /** Runs [action] on the pad's main thread, and waits for it. */
    fun onMain(action: () -> Unit)

    fun sleep(ms: Long)

    /** If it [waits], it returns once the window under the finger has handled the event. */
    fun inject(event: MotionEvent, waits: Boolean)
}
