package org.glissando.engine.editing

import org.glissando.engine.Threads
import org.glissando.engine.editing.Editor.Button

/**
 * The one place that knows the text around the cursor. Every edit goes through it, so it can answer at once, however
 * slow the editor is. It checks itself against the editor in the background, since apps refuse and rewrite input.
 *
 * A terminal, which [isBlind], tells nothing; its mirror holds only what was typed.
 */
class TextMirror(
    var editor: Editor,
    private val isBlind: Boolean,
    private val threads: Threads,
    private val onRead: () -> Unit,
) {
    /** Begins with [UNKNOWN] where there may be more. */
    var before = ""
        private set
    var after = ""
        private set

    /** The cursor has jumped and the editor has not answered yet, so input should wait a moment. */
    var isWaiting = false
        private set
    val hasSelection get() = start != end

    /** The editor has never told where its cursor is. It may keep no text to edit, but it will take a delete key. */
    val isSilent get() = reported.first == NOWHERE

    // The selection once all our edits have arrived, or NOWHERE.
    private var start = NOWHERE
    private var end = NOWHERE
    private var reported = NOWHERE to NOWHERE
    private val expected = ArrayDeque<Int>()
    private var expectsAnywhere = false

    // Rises with every change, which makes the answers to earlier questions stale.
    private var version = 0
    private var isReading = false
    private val forgotten = if (isBlind) "" else UNKNOWN

    fun isAt(from: Int, to: Int) = from != NOWHERE && from == start && to == end

    fun reset(from: Int, to: Int) {
        if (isBlind) return
        reported = from to to
        start = minOf(from, to)
        end = maxOf(from, to)
        expected.clear()
        expectsAnywhere = false
        before = if (start == 0) "" else UNKNOWN
        after = UNKNOWN
        isWaiting = true
        val asked = ++version
        read()
        threads.post(PATIENCE_MS) { if (version == asked && isWaiting) stopWaiting() }
    }

    /** Takes the editor's report of its selection, and tells whether someone else has moved it. */
    fun follow(from: Int, to: Int): Boolean {
        if (isBlind) return false
        val ours = if (from == to) expected.indexOf(from) else -1
        when {
            (from to to) == reported -> Unit

            // An editor may report only the last of several edits.
            ours >= 0 -> repeat(ours + 1) { expected.removeFirst() }

            expectsAnywhere && from == to -> {
                expected.clear()
                expectsAnywhere = false
                start = from
                end = from
            }

            else -> {
                reset(from, to)
                return true
            }
        }
        reported = from to to
        checkSoon()
        return false
    }

    // Each edit is noted before it is made: a field in our own process reports back during the call.

    fun replace(lengthBefore: Int, lengthAfter: Int, text: String) {
        change(before.dropLast(lengthBefore) + text, after.drop(lengthAfter), text.length - lengthBefore)
        if (!isSilent) return editor.replace(lengthBefore, lengthAfter, text)
        repeat(lengthBefore) { editor.press(Button.DELETE) }
        if (text.isNotEmpty() || lengthAfter > 0) editor.replace(0, lengthAfter, text)
    }

    /** Removes the selection, or what a reader sees as one character. */
    fun deleteCharacter() {
        if (hasSelection) return replace(0, 0, "")
        val length = lastCharacter()
        if (length != null && !isSilent) return replace(length, 0, "")
        // Even an empty field may want the key, to remove a chip or to go back a box.
        change(if (length == null) before.take(1) else before.dropLast(length), after, if (start == 0) 0 else null)
        editor.press(Button.DELETE)
    }

    fun pressEnter() {
        change(forgotten, after, null)
        editor.press(Button.ENTER)
    }

    fun performAction() = editor.performAction()

    fun moveCursor(forward: Boolean) {
        val step = if (forward) firstCharacter() else lastCharacter()?.unaryMinus()
        if (step != null && knowsCursor()) {
            val text = before + after
            change(text.take(before.length + step), text.drop(before.length + step), step)
            editor.moveCursor(start)
        } else if (isBlind || hasSelection || (if (forward) after else before).isNotEmpty()) {
            // Never at the text's end, where an arrow key would leave the field.
            change(forgotten, forgotten, null)
            editor.press(if (forward) Button.RIGHT else Button.LEFT)
        }
    }

    // Some editors give a wrong position at first, which the text then contradicts.
    private fun knowsCursor() =
        !hasSelection && if (before.startsWith(UNKNOWN)) start >= before.length - 1 else start == before.length

    // A character that touches unknown text may go on there.
    private fun lastCharacter(): Int? {
        val length = editor.lastCharacter(before.ifEmpty { return null })
        return length.takeUnless { before.startsWith(UNKNOWN) && length >= before.length - 1 }
    }

    private fun firstCharacter(): Int? {
        val length = editor.firstCharacter(after.ifEmpty { return null })
        return length.takeUnless { after.endsWith(UNKNOWN) && length >= after.length - 1 }
    }

    private fun change(newBefore: String, newAfter: String, cursorStep: Int?) {
        keep(newBefore, newAfter)
        if (cursorStep == null || start == NOWHERE) {
            start = NOWHERE
            expectsAnywhere = true
        } else if (cursorStep != 0 || hasSelection) {
            start += cursorStep
            expected += start
            if (expected.size > WINDOW) expected.removeFirst()
        }
        end = start
        version++
        if (!isBlind) checkSoon()
    }

    private fun keep(newBefore: String, newAfter: String) {
        before = if (newBefore.length < WINDOW) newBefore else UNKNOWN + newBefore.takeLast(WINDOW - 1)
        after = if (newAfter.length < WINDOW) newAfter else newAfter.take(WINDOW - 1) + UNKNOWN
    }

    // Some editors answer with their old text until they have drawn the new.
    private fun checkSoon() {
        val asked = version
        threads.post(SETTLE_MS) { if (version == asked) read() }
    }

    private fun read() {
        if (isReading) return
        isReading = true
        val asked = version
        val editor = editor
        threads.reader.execute {
            val answer = editor.read(WINDOW)
            threads.post {
                isReading = false
                if (version == asked) {
                    if (answer != null && isCredible(answer.first)) keep(answer.first, answer.second)
                    stopWaiting()
                } else if (isWaiting) {
                    read()
                } else {
                    checkSoon()
                }
            }
        }
    }

    // Some editors keep no text: they report none of our edits, and always answer that they are empty.
    private fun isCredible(answer: String) =
        answer.isNotEmpty() || before.removePrefix(UNKNOWN).isEmpty() || (expected.isEmpty() && !expectsAnywhere)

    private fun stopWaiting() {
        isWaiting = false
        onRead()
    }

    private companion object {
        /** Unicode's stand-in for an object: neither a letter nor a space, and not the end of a sentence. */
        const val UNKNOWN = "\uFFFC"
        const val NOWHERE = -1
        const val WINDOW = 256
        const val PATIENCE_MS = 150L
        const val SETTLE_MS = 40L
    }
}
