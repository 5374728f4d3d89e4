package org.glissando.keyboard

import android.app.Activity
import android.os.Handler
import android.os.Looper
import android.text.InputType
import android.view.View
import android.view.ViewGroup
import android.view.inputmethod.EditorInfo
import android.view.inputmethod.InputConnection
import android.widget.EditText
import android.widget.TextView
import org.glissando.keyboard.view.KeyboardView
import org.junit.After
import org.junit.Before
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import kotlin.test.assertEquals

const val PLAIN = InputType.TYPE_CLASS_TEXT
const val MESSAGE = PLAIN or InputType.TYPE_TEXT_FLAG_MULTI_LINE or InputType.TYPE_TEXT_FLAG_CAP_SENTENCES

/** What one of Glissando's own commands prints. */
fun glissando(vararg arguments: Any): String {
    val process = ProcessBuilder("glissando", *arguments.map { "$it" }.toTypedArray()).redirectErrorStream(true).start()
    return process.inputStream.reader().readText().also { assertEquals(0, process.waitFor(), it) }
}

fun View.descendants(): List<View> =
    listOf(this) + if (this is ViewGroup) (0 until childCount).flatMap { getChildAt(it).descendants() } else emptyList()

fun Activity.click(text: String) =
    window.decorView.descendants().single {
        it is TextView && it.isClickable && it.text.startsWith(text)
    }.performClick()

/** The real service, typing into a real EditText. */
@RunWith(RobolectricTestRunner::class)
abstract class Phone {
    private val system by lazy { InputSystem(serviceType) }
    private val activity by lazy { Robolectric.buildActivity(Activity::class.java).setup().get() }

    open val serviceType: Class<out KeyboardService> = KeyboardService::class.java
    val service get() = system.service
    val settings by lazy { Settings(RuntimeEnvironment.getApplication()) }
    val hand = Hand({ view }, ::settle)
    lateinit var field: EditText

    internal val view get() = service.window.window!!.decorView.descendants().filterIsInstance<KeyboardView>().single()
    val strip get() = view.getChildAt(0).descendants().filterIsInstance<TextView>().filter {
        it.isShown
    }.map { "${it.text}" }

    @Before
    fun start() = open(PLAIN)

    @After
    fun stop() = system.stop()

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
        system.connect(field)
        settle()
    }

    fun connect(connection: InputConnection, info: EditorInfo) {
        system.connect(connection, info)
        settle()
    }

    fun settle(ms: Long = 20) = system.settle(ms)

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
}
