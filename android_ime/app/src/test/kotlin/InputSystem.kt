package org.glissando.keyboard

import android.os.Binder
import android.os.Build
import android.os.IBinder
import android.os.Looper
import android.view.KeyEvent
import android.view.inputmethod.EditorInfo
import android.view.inputmethod.InputConnection
import android.view.inputmethod.InputConnectionWrapper
import android.widget.EditText
import org.robolectric.Robolectric
import org.robolectric.Shadows.shadowOf
import org.robolectric.util.ReflectionHelpers.ClassParameter
import org.robolectric.util.ReflectionHelpers.callInstanceMethod
import org.robolectric.util.ReflectionHelpers.getField
import org.robolectric.util.ReflectionHelpers.setField
import java.time.Duration

/** Starts a keyboard's real service in its own window, and plays Android's part between it and a field. */
class InputSystem(type: Class<out KeyboardService>) {
    private val controller = Robolectric.buildService(type).create()
    val service: KeyboardService = controller.get()

    @Suppress("DEPRECATION") // It is deprecated for keyboards to override; the system still calls it.
    private val method = service.onCreateInputMethodInterface()

    init {
        // The window shows only once it has a token, which Robolectric has no window manager to give.
        callInstanceMethod<Unit>(service.window, "setToken", ClassParameter(IBinder::class.java, Binder()))
        // Until Android has set this, a service ignores rotations.
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.S) {
            setField(getField<Any>(service, "mConfigTracker"), "mInitialized", true)
        }
    }

    fun connect(field: EditText) {
        val info = EditorInfo()
        connect(FromAnotherProcess(field, field.onCreateInputConnection(info)), info)
    }

    fun connect(connection: InputConnection, info: EditorInfo) {
        method.startInput(connection, info)
        service.showWindow(true)
    }

    /** Lets time pass, and all three threads come to rest. */
    fun settle(ms: Long) {
        shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(ms))
        repeat(2) {
            listOf(service.threads.decoder, service.threads.reader).forEach { it.submit {}.get() }
            shadowOf(Looper.getMainLooper()).idle()
        }
    }

    fun stop() {
        controller.destroy()
    }

    /** On a phone, calls from any of the keyboard's threads reach the field one at a time. */
    private class FromAnotherProcess(private val field: EditText, target: InputConnection) :
        InputConnectionWrapper(target, false) {
        @Synchronized override fun getTextBeforeCursor(n: Int, flags: Int) = super.getTextBeforeCursor(n, flags)

        @Synchronized override fun getTextAfterCursor(n: Int, flags: Int) = super.getTextAfterCursor(n, flags)

        @Synchronized override fun commitText(text: CharSequence, cursor: Int) = super.commitText(text, cursor)

        @Synchronized override fun deleteSurroundingText(back: Int, on: Int) = super.deleteSurroundingText(back, on)

        @Synchronized override fun sendKeyEvent(event: KeyEvent) = field.dispatchKeyEvent(event)
    }
}
