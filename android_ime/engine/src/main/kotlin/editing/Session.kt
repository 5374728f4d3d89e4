package org.glissando.engine.editing

import org.glissando.engine.Options
import org.glissando.engine.Threads

/** Typing in one field: it joins the queue of inputs, the rules and the mirror of the text. */
class Session(
    val field: Field,
    editor: Editor,
    options: Options,
    threads: Threads,
    onChange: () -> Unit,
    onWord: (String, Draft?) -> Unit,
    /** The cursor has been moved by someone else, so ink that was meant for its old place is void. */
    private val onJump: () -> Unit,
) {
    val queue: InputQueue = InputQueue { text.isWaiting }
    private val text = TextMirror(editor, field.isTerminal, threads) {
        queue.run()
        onChange()
    }
    val typist = Typist(field, options, text, onWord)

    /** The field starts, or its app has replaced the text. Either may come with a new connection. */
    fun restart(editor: Editor, selectionStart: Int, selectionEnd: Int) {
        // An app that highlights what is typed restarts the field after each word, and changes nothing.
        if (!text.isAt(selectionStart, selectionEnd)) leavePlace()
        queue.dropSwipes()
        text.editor = editor
        text.reset(selectionStart, selectionEnd)
    }

    // Taps that wait only for the editor's answer stay: an app that formats a phone number moves the cursor after each.
    fun follow(selectionStart: Int, selectionEnd: Int) {
        if (!text.follow(selectionStart, selectionEnd)) return
        leavePlace()
        queue.dropSwipes()
    }

    private fun leavePlace() {
        typist.forget()
        onJump()
    }
}
