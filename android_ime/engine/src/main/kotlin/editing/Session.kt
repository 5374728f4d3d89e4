package org.glissando.engine.editing

import org.glissando.engine.Threads

/** Typing in one field: it joins the queue of inputs, the rules and the mirror of the text. */
class Session(
    val field: Field,
    editor: Editor,
    corrects: Boolean,
    threads: Threads,
    onChange: () -> Unit,
) {
    val queue: InputQueue = InputQueue { text.isWaiting }
    private val text = TextMirror(editor, field.kind == Field.Kind.TERMINAL, threads) {
        queue.run()
        onChange()
    }
    val typist = Typist(field, corrects && field.kind == Field.Kind.TEXT && field.wantsSuggestions, text)

    /** The field starts, or its app has replaced the text. Either may come with a new connection. */
    fun restart(editor: Editor, selectionStart: Int, selectionEnd: Int) {
        text.editor = editor
        text.reset(selectionStart, selectionEnd)
        leavePlace()
    }

    fun follow(selectionStart: Int, selectionEnd: Int) {
        if (text.follow(selectionStart, selectionEnd)) leavePlace()
    }

    // Taps that wait only for the editor's answer stay: an app that formats a phone number moves the cursor after each.
    private fun leavePlace() {
        queue.dropSwipes()
        typist.forget()
    }
}
