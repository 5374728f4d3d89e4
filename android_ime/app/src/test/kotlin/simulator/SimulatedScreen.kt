package org.glissando.keyboard.simulator

import android.content.pm.ActivityInfo
import android.os.Looper
import android.os.Process
import android.view.MotionEvent
import android.view.inputmethod.InputMethodManager
import android.widget.EditText
import org.glissando.keyboard.InputSystem
import org.glissando.keyboard.KeyboardService
import org.glissando.testpad.Pad
import org.glissando.testpad.Script
import org.glissando.testpad.Stage
import org.robolectric.Robolectric
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.android.controller.ActivityController
import org.robolectric.shadows.ShadowProcess
import org.robolectric.util.ReflectionHelpers
import java.time.Duration

/**
 * The real test pad and the real keyboard, with what Android does between them: focus, touches, turning and restarts.
 *
 * The clock jumps ahead instead of waiting, so gestures keep their times and take none.
 */
class SimulatedScreen(private val isLocked: () -> Boolean) : Stage {
    private lateinit var pad: ActivityController<Pad>
    private var selected: Class<out KeyboardService>? = null
    private var keyboard: InputSystem? = null
    private var connected: EditText? = null
    private var selection = -1 to -1
    private var isLandscape = false

    /** With no [service], some other keyboard is selected. */
    fun play(script: String, service: Class<out KeyboardService>?, report: (String) -> Unit) {
        if (service != selected) stopKeyboard()
        selected = service
        pad = Robolectric.buildActivity(Pad::class.java).setup().windowFocusChanged(true)
        val manager = shadowOf(pad.get().getSystemService(InputMethodManager::class.java))
        manager.setAppPrivateCommandListener { field, action, data ->
            if (field === connected) keyboard?.service?.onAppPrivateCommand(action, data)
        }
        try {
            Script(pad.get(), this).play(script, report)
        } finally {
            keyboard?.service?.run { hideWindow().also { onFinishInput() } }
            connected = null
            turn(toLandscape = false)
            pad.close()
        }
    }

    fun stopKeyboard() {
        keyboard?.stop()
        keyboard = null
        connected = null
    }

    override fun onMain(action: () -> Unit) = action()

    override fun sleep(ms: Long) {
        if (ShadowProcess.wasKilled(Process.myPid())) stopKeyboard().also { ShadowProcess.clearKilledProcesses() }
        turn(pad.get().requestedOrientation == ActivityInfo.SCREEN_ORIENTATION_LANDSCAPE)
        connect()
        keyboard?.settle(ms) ?: shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(ms))
        val now = connected?.run { selectionStart to selectionEnd } ?: return
        if (now != selection) keyboard?.service?.onUpdateSelection(-1, -1, now.first, now.second, -1, -1)
        selection = now
    }

    override fun inject(event: MotionEvent, waits: Boolean) {
        val window = checkNotNull(keyboard?.service?.window?.window).decorView
        val (left, top) = IntArray(2).also(window::getLocationOnScreen)
        event.offsetLocation(-left.toFloat(), -top.toFloat())
        window.dispatchTouchEvent(event)
        event.recycle()
        if (waits) sleep(0)
        if (waits && isLocked()) pad.windowFocusChanged(false)
    }

    private fun connect() {
        val field = pad.get().window.currentFocus as? EditText
        if (field == null || field === connected) return
        val keyboard = keyboard ?: startKeyboard(selected ?: return)
        connected = field
        selection = field.selectionStart to field.selectionEnd
        keyboard.connect(field)
    }

    private fun startKeyboard(service: Class<out KeyboardService>): InputSystem {
        ReflectionHelpers.setStaticField(Process::class.java, "sStartUptimeMillis", System.nanoTime() / 1_000_000)
        return InputSystem(service).also { keyboard = it }
    }

    private fun turn(toLandscape: Boolean) {
        if (toLandscape == isLandscape) return
        isLandscape = toLandscape
        RuntimeEnvironment.setQualifiers(if (toLandscape) "+land" else "+port")
        keyboard?.service?.run {
            onConfigurationChanged(resources.configuration)
            if (connected != null) showWindow(true)
        }
    }
}
