package org.glissando.testpad

import android.app.Activity
import android.graphics.Color
import android.os.Bundle
import android.text.InputType
import android.view.View
import android.view.WindowManager
import android.view.inputmethod.InputMethodManager
import android.widget.EditText
import android.widget.FrameLayout

/** The screen that gets typed into. */
class Pad : Activity() {
    private val manager get() = getSystemService(InputMethodManager::class.java)
    private val frame by lazy { FrameLayout(this).apply { fitsSystemWindows = true } }
    private var field: EditText? = null

    val text get() = "${this.field?.text ?: ""}"

    /** When the text last changed, by `System.nanoTime`, which is one clock in all of a phone's processes. */
    var changedAt = 0L
        private set

    /** The keyboard's last answer: the `question` by its number, and its `state`. */
    @Volatile var answer: Bundle? = null
        private set

    override fun onCreate(saved: Bundle?) {
        super.onCreate(saved)
        window.addFlags(WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON)
        setContentView(frame)
    }

    /** A new field, so that the keyboard remembers nothing. */
    fun open(text: String, layout: String, kind: String) {
        // The last one stays, hidden behind it. Before Android 12, removing that would disconnect the keyboard.
        if (frame.childCount > 1) frame.removeViewAt(0)
        field = WatchedField().apply {
            inputType = INPUT_TYPES.getValue(kind)
            importantForAutofill = View.IMPORTANT_FOR_AUTOFILL_NO
            privateImeOptions = layout
            setBackgroundColor(Color.WHITE)
            setText(text)
            frame.addView(this)
            requestFocus()
            setSelection(length())
        }
    }

    fun showKeyboard() {
        manager.showSoftInput(field, 0)
    }

    fun ask(question: Int) =
        manager.sendAppPrivateCommand(field, "glissando.ask", Bundle().apply { putInt("question", question) })

    fun killKeyboard() = manager.sendAppPrivateCommand(field, "glissando.die", null)

    private inner class WatchedField : EditText(this@Pad) {
        override fun onTextChanged(text: CharSequence?, start: Int, lengthBefore: Int, lengthAfter: Int) {
            changedAt = System.nanoTime()
        }

        override fun onPrivateIMECommand(action: String?, data: Bundle?): Boolean {
            if (action == "glissando.answer" && this === field) answer = data
            return true
        }
    }

    private companion object {
        val INPUT_TYPES = mapOf(
            "text" to (InputType.TYPE_CLASS_TEXT or InputType.TYPE_TEXT_FLAG_MULTI_LINE),
            "password" to (InputType.TYPE_CLASS_TEXT or InputType.TYPE_TEXT_VARIATION_PASSWORD),
            "phone" to InputType.TYPE_CLASS_PHONE,
            "date" to (InputType.TYPE_CLASS_DATETIME or InputType.TYPE_DATETIME_VARIATION_DATE),
        )
    }
}
