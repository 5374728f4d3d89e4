package org.glissando.keyboard

import android.app.Activity
import android.os.Binder
import android.os.Handler
import android.os.IBinder
import android.os.Looper
import android.text.InputType
import android.view.KeyEvent
import android.view.View
import android.view.ViewGroup
import android.view.inputmethod.EditorInfo
import android.view.inputmethod.InputConnection
import android.view.inputmethod.InputConnectionWrapper
import android.widget.EditText
import android.widget.TextView
import org.glissando.keyboard.view.KeyboardView
import org.junit.After
import org.junit.Before
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.util.ReflectionHelpers.ClassParameter
import org.robolectric.util.ReflectionHelpers.callInstanceMethod
import java.time.Duration
import kotlin.test.assertEquals

const val PLAIN = InputType.TYPE_CLASS_TEXT
const val MESSAGE = PLAIN or InputType.TYPE_TEXT_FLAG_MULTI_LINE or InputType.TYPE_TEXT_FLAG_CAP_SENTENCES

fun View.descendants(): List<View> =
    listOf(this) + if (this is ViewGroup) (0 until childCount).flatMap { getChildAt(it).descendants() } else emptyList()

/** The real service in its own window, and a real EditText. It plays the system's part between the two. */
@RunWith(RobolectricTestRunner::class)
abstract class Phone {
    private val controller by lazy { Robolectric.buildService(KeyboardService::class.java).create() }

    @Suppress("DEPRECATION") // It is deprecated for keyboards to override; the system still calls it.
    private val method by lazy {
        // The window shows only once it has a token, which Robolectric has no window manager to give.
        callInstanceMethod<Unit>(service.window, "setToken", ClassParameter(IBinder::class.java, Binder()))
        service.onCreateInputMethodInterface()
    }
    private val activity by lazy { Robolectric.buildActivity(Activity::class.java).setup().get() }

    val service: KeyboardService get() = controller.get()
    val settings by lazy { Settings(RuntimeEnvironment.getApplication()) }
    val hand = Hand(this)
    lateinit var field: EditText

    internal val view get() = service.window.window!!.decorView.descendants().filterIsInstance<KeyboardView>().single()
    val strip get() = view.getChildAt(0).descendants().filterIsInstance<TextView>().filter {
        it.isShown
    }.map { "${it.text}" }

    @Before
    fun start() = open(PLAIN)

    @After
    fun stop() {
        controller.destroy()
    }

    /** Focuses a new field. A bar in [text] marks the cursor. */
    fun open(type: Int, text: String = "|", options: Int = 0, prepare: EditText.() -> Unit = {}) {
        field = ReportingField().apply {
            inputType = type
            imeOptions = options
            setText(text.replace("|", ""))
            prepare()
        }
        activity.setContentView(field)
        field.requestFocus()
        field.setSelection(text.indexOf('|'))
        val info = EditorInfo()
        connect(FromAnotherProcess(field.onCreateInputConnection(info)), info)
    }

    fun connect(connection: InputConnection, info: EditorInfo) {
        method.startInput(connection, info)
        service.showWindow(true)
        settle()
    }

    /** Lets time pass, and all three threads come to rest. */
    fun settle(ms: Long = 20) {
        shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(ms))
        repeat(2) {
            listOf(service.threads.decoder, service.threads.reader).forEach { it.submit {}.get() }
            shadowOf(Looper.getMainLooper()).idle()
        }
    }

    fun select(start: Int, end: Int = start) {
        field.setSelection(start, end)
        settle()
    }

    fun assertText(expected: String) =
        assertEquals(expected, StringBuilder(field.text).insert(field.selectionEnd, '|').toString())

    private inner class ReportingField : EditText(activity) {
        override fun onSelectionChanged(start: Int, end: Int) {
            // Posted, so that a batch of edits gives one position, as it does on a phone.
            Handler(Looper.getMainLooper()).post {
                if (field === this) service.onUpdateSelection(-1, -1, selectionStart, selectionEnd, -1, -1)
            }
        }
    }

    /** On a phone, calls from any of the keyboard's threads reach the field one at a time. */
    private inner class FromAnotherProcess(target: InputConnection) : InputConnectionWrapper(target, false) {
        @Synchronized override fun getTextBeforeCursor(n: Int, flags: Int) = super.getTextBeforeCursor(n, flags)

        @Synchronized override fun getTextAfterCursor(n: Int, flags: Int) = super.getTextAfterCursor(n, flags)

        @Synchronized override fun commitText(text: CharSequence, cursor: Int) = super.commitText(text, cursor)

        @Synchronized override fun deleteSurroundingText(before: Int, after: Int) = super.deleteSurroundingText(
            before,
            after,
        )

        @Synchronized override fun sendKeyEvent(event: KeyEvent) = field.dispatchKeyEvent(event)
    }
}
