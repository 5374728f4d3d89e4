package org.glissando.engine.editing

import org.glissando.engine.editing.Field.Action
import org.glissando.engine.editing.Field.Capitals
import kotlin.math.abs

/** The editing rules: what each tap and each swiped word does to the text of one field. */
class Typist(private val field: Field, private val corrects: Boolean, private val text: TextMirror) {
    /** The last input, for as long as the next one may build on it. */
    private sealed interface Last {
        data object Tap : Last

        class Swipe(val word: String, val spaceAfter: String, val rejected: Set<String>) : Last

        class Deleted(val rejected: Set<String>) : Last

        class Corrected(val correction: Correction) : Last
    }

    private var last: Last? = null
    private val alternatives = Alternatives()
    private val capitals = if (field.kind == Field.Kind.TEXT) field.capitals else Capitals.NONE

    // A swiped word's space is written only once it is known that a word, not a comma, comes next.
    private var owesSpace = false
    private var chosenShift: Shift? = null

    /** How the next tapped letter will be written. */
    val shift get() = shiftAfter(if (owesSpace) space() else "")

    /** Other readings of the swiped word at the cursor, best first. */
    val suggestions get() = wordAtCursor()?.let { alternatives.candidatesFor(it.text) - it.text }.orEmpty()

    fun tap(label: String) {
        val isApart = owesSpace && standsApart(label, text.before)
        val space = if (isApart) space() else ""
        val written = shiftAfter(space).letter(label)
        val correction = correct(written)
        if (correction == null) text.replace(0, 0, space + written)
        owesSpace = owesSpace && keepsSpaceOwed(label)
        finish(correction?.let(Last::Corrected) ?: Last.Tap)
    }

    /** The decoder's [candidates] as they would be written here, best first. */
    fun wordsFor(candidates: List<String>): List<String> {
        val shift = shiftAfter(space())
        val words = candidates.map { shift.word(if (field.isAddress) it.lowercase() else it) }.distinct()
        val fresh = words.find { it !in rejected() } ?: return words
        return listOf(fresh) + (words - fresh)
    }

    fun swipe(candidates: List<String>) {
        val words = wordsFor(candidates)
        val word = words.firstOrNull() ?: return
        if (space().isNotEmpty()) correct(" ")
        val spaceAfter = if (field.addsSpaces && text.after.firstOrNull()?.isLetterOrDigit() == true) " " else ""
        text.replace(0, 0, space() + word + spaceAfter)
        if (spaceAfter.isNotEmpty()) text.moveCursor(forward = false)
        alternatives.remember(word, words)
        owesSpace = true
        finish(Last.Swipe(word, spaceAfter, rejected()))
    }

    fun pick(word: String) {
        val old = wordAtCursor() ?: return
        val candidates = alternatives.candidatesFor(old.text)
        if (word !in candidates - old.text) return
        alternatives.remember(word, candidates)
        last = lastSwipe()?.let { Last.Swipe(word, it.spaceAfter, it.rejected + it.word) }
        text.replace(old.head.length, old.tail.length, word)
        owesSpace = true
    }

    fun delete() {
        val swipe = lastSwipe()
        val correction = (last as? Last.Corrected)?.correction?.takeIf { text.before.endsWith(it.written) }
        when {
            swipe != null -> text.replace(swipe.word.length, swipe.spaceAfter.length, "")
            correction != null -> text.replace(correction.written.length, 0, correction.typed)
            else -> text.deleteCharacter()
        }
        forget()
        last = swipe?.let { Last.Deleted(it.rejected + it.word) }
    }

    fun enter() {
        when (field.action) {
            Action.NEW_LINE -> text.replace(0, 0, "\n")
            Action.ENTER -> text.pressEnter()
            else -> text.performAction()
        }
        forget()
    }

    fun moveCursor(steps: Int) {
        repeat(abs(steps)) { text.moveCursor(forward = steps > 0) }
        forget()
    }

    fun pressShift(locks: Boolean) {
        chosenShift = when {
            locks -> Shift.LOCKED
            shift == Shift.OFF -> Shift.ONCE
            else -> Shift.OFF
        }
        // Whoever deletes a word and then presses shift wants the same word again.
        if (last is Last.Deleted) last = null
    }

    /** The cursor is no longer where the last input left it. */
    fun forget() {
        owesSpace = false
        finish(null)
    }

    private fun finish(input: Last?) {
        last = input
        if (chosenShift != Shift.LOCKED) chosenShift = null
    }

    private fun space() = if (field.addsSpaces && needsSpace(text.before)) " " else ""

    private fun shiftAfter(space: String) = chosenShift ?: Shift.automatic(capitals, text.before + space)

    private fun rejected() = (last as? Last.Deleted)?.rejected.orEmpty()

    // The editor may have refused or rewritten the word, and then its length would delete other text.
    private fun lastSwipe() =
        (last as? Last.Swipe)?.takeIf { text.before.endsWith(it.word) && text.after.startsWith(it.spaceAfter) }

    private fun wordAtCursor(): WordAtCursor? {
        if (text.hasSelection) return null
        return lastSwipe()?.let { WordAtCursor(it.word, "") } ?: WordAtCursor.find(text.before, text.after)
    }

    /** Writes [next] and puts the last tap right, if there is a correction for the two. */
    private fun correct(next: String): Correction? {
        if (!corrects || text.isSilent || last != Last.Tap) return null
        if (text.after.firstOrNull()?.isLetter() == true) return null
        return Correction.find(text.before, next)?.also { text.replace(1, 0, it.written) }
    }
}
