package org.glissando.keyboard.editor

import android.icu.text.BreakIterator
import android.os.SystemClock
import android.view.KeyCharacterMap
import android.view.KeyEvent
import android.view.inputmethod.EditorInfo
import android.view.inputmethod.InputConnection
import org.glissando.engine.editing.Editor
import org.glissando.engine.editing.Editor.Button
import org.glissando.engine.editing.Field

fun editorFor(field: Field, info: EditorInfo, connection: InputConnection): Editor =
    if (field.isTerminal) TerminalEditor(connection, actionIdOf(info)) else TextEditor(connection, actionIdOf(info))

/** Commits all text at once and composes none, so that there is no half-finished word for an app to repeat. */
private open class TextEditor(protected val connection: InputConnection, private val actionId: Int) : Editor {
    private val characters by lazy { BreakIterator.getCharacterInstance() }

    override fun read(length: Int): Pair<String, String>? {
        val before = connection.getTextBeforeCursor(length, 0) ?: return null
        return before.toString() to connection.getTextAfterCursor(length, 0)?.toString().orEmpty()
    }

    override fun replace(lengthBefore: Int, lengthAfter: Int, text: String) {
        val deletes = lengthBefore + lengthAfter > 0
        connection.beginBatchEdit()
        if (deletes) connection.deleteSurroundingText(lengthBefore, lengthAfter)
        if (text.isNotEmpty() || !deletes) connection.commitText(text, 1)
        connection.endBatchEdit()
    }

    override fun firstCharacter(text: String) = characters.apply { setText(text) }.following(0)

    override fun lastCharacter(text: String) = text.length - characters.apply { setText(text) }.preceding(text.length)

    override fun moveCursor(position: Int) {
        connection.setSelection(position, position)
    }

    override fun press(button: Button) {
        val code = when (button) {
            Button.DELETE -> KeyEvent.KEYCODE_DEL
            Button.ENTER -> KeyEvent.KEYCODE_ENTER
            Button.LEFT -> KeyEvent.KEYCODE_DPAD_LEFT
            Button.RIGHT -> KeyEvent.KEYCODE_DPAD_RIGHT
        }
        send(KeyEvent(KeyEvent.ACTION_DOWN, code))
        send(KeyEvent(KeyEvent.ACTION_UP, code))
    }

    override fun performAction() {
        connection.performEditorAction(actionId)
    }

    protected fun send(key: KeyEvent) {
        val now = SystemClock.uptimeMillis()
        val flags = KeyEvent.FLAG_SOFT_KEYBOARD or KeyEvent.FLAG_KEEP_TOUCH_MODE
        connection.sendKeyEvent(
            KeyEvent(now, now, key.action, key.keyCode, 0, key.metaState, KeyCharacterMap.VIRTUAL_KEYBOARD, 0, flags),
        )
    }
}

/** A `TYPE_NULL` field has no text to edit. It gets key events, except for characters that no key makes. */
private class TerminalEditor(connection: InputConnection, actionId: Int) : TextEditor(connection, actionId) {
    private val keys = KeyCharacterMap.load(KeyCharacterMap.VIRTUAL_KEYBOARD)

    override fun replace(lengthBefore: Int, lengthAfter: Int, text: String) {
        // Beyond ASCII the map uses Alt, which a terminal reads as a command.
        val events = if (text.all { it.code < 128 }) keys.getEvents(text.toCharArray()) else null
        if (events != null) events.forEach(::send) else connection.commitText(text, 1)
    }
}
