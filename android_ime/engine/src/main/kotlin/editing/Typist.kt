package org.glissando.engine.editing

import org.glissando.engine.Assets
import org.glissando.engine.Options
import org.glissando.engine.decoding.Guesses
import org.glissando.engine.decoding.Question
import org.glissando.engine.decoding.Reading
import org.glissando.engine.editing.Field.Action
import org.glissando.engine.editing.Field.Capitals
import kotlin.math.abs

/** The editing rules: what each tap and each swiped word does to the text of one field. */
class Typist(
    private val field: Field,
    private val options: Options,
    private val text: TextMirror,
    /** Gets each word that the user has typed and gone on from. */
    private val onWord: (String) -> Unit,
) {
    private var last: Last? = null
    private val swiped = Alternatives()
    private val capitals = if (field.kind == Field.Kind.TEXT) field.capitals else Capitals.NONE

    // A swiped word's space is written only once it is known that a word, not a comma, comes next.
    private var owesSpace = false
    private var chosenShift: Shift? = null

    /** How the next tapped letter will be written. */
    val shift get() = shiftAfter(if (owesSpace) space() else "")

    /** For the next word. An empty field that is not for sentences, such as a search box, tells nothing. */
    val context get() = contextOf(text.before)

    /** Of the swipe that the next one would follow, and might put right. */
    val revisable get() = lastSwipe()?.takeIf { it.rejected.isEmpty() }?.reading

    /** A better reading of the last two swipes, and then the other readings of the swiped word at the cursor. */
    val alternatives: List<String>
        get() {
            val word = wordAtCursor()?.text?.takeUnless { last == Last.Tap || last == Last.Guess } ?: return emptyList()
            return listOfNotNull(revision()?.written) + (swiped.candidatesFor(word) - word)
        }

    /** What is worth guessing at the cursor: the rest of a word, or the next one. */
    val question: Question?
        get() {
            val word = wordAtCursor()
            val isInWord = word?.tail?.isNotEmpty() == true
            val isTaken = lastSwipe() != null || alternatives.isNotEmpty()
            if (!this.field.isProse || text.hasSelection || isInWord || isTaken) return null
            val head = word?.head?.substringAfterLast('-')?.takeIf { last != Last.Guess }
            if (head != null) return Question(contextOf(text.before.dropLast(head.length)), head)
            return Question(context, "").takeIf { owesSpace || text.before.lastOrNull()?.isWhitespace() != false }
        }

    fun tap(label: String) {
        val isApart = owesSpace && standsApart(label, text.before)
        if (isApart || endsWord(label)) endWord()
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

    /** The guesses as they would be written here, best first. */
    fun wordsFor(guesses: Guesses): List<String> {
        val prefix = guesses.question.prefix
        val shift = if (prefix.isEmpty() || shift == Shift.LOCKED) shiftAfter(space()) else Shift.of(prefix)
        return guesses.words.map(shift::word).distinct() - prefix
    }

    fun swipe(reading: Reading) {
        val words = wordsFor(reading.words)
        val word = words.firstOrNull() ?: return
        val shift = shiftAfter(space())
        val revision = lastSwipe()?.let { earlier ->
            val revised = reading.revised?.let(earlier.shift::word)?.takeIf { it != earlier.word }
            revised?.let { Correction("${earlier.word} $word", "$it $word") }
        }
        endWord()
        if (space().isNotEmpty()) correct(" ")
        val spaceAfter = if (field.addsSpaces && text.after.firstOrNull()?.isLetterOrDigit() == true) " " else ""
        text.replace(0, 0, space() + word + spaceAfter)
        if (spaceAfter.isNotEmpty()) text.moveCursor(forward = false)
        swiped.remember(word, words)
        owesSpace = true
        finish(Last.Swipe(word, spaceAfter, rejected(), shift, reading, revision))
    }

    /** Writes one of the [alternatives] or of the [guesses]. If the text has changed since, it does nothing. */
    fun pick(word: String, guesses: Guesses?) {
        val revision = revision()
        val fresh = guesses?.takeIf { it.question == question }
        when {
            word == revision?.written -> revise(revision)
            word in alternatives -> replace(checkNotNull(wordAtCursor()), word)
            fresh != null && word in wordsFor(fresh) -> accept(word, fresh.question)
        }
    }

    /** A blocked word is no longer an alternative. */
    fun drop(word: String) = swiped.drop(word)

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
        endWord()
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

    private fun revise(revision: Correction) {
        val (old, new) = listOf(revision.typed, revision.written).map { it.substringBefore(' ') }
        swiped.remember(new, swiped.candidatesFor(old))
        last = lastSwipe()?.run { Last.Swipe(word, spaceAfter, rejected, shift) }
        text.replace(revision.typed.length, 0, revision.written)
    }

    private fun replace(old: WordAtCursor, new: String) {
        swiped.remember(new, swiped.candidatesFor(old.text))
        last = lastSwipe()?.run { Last.Swipe(new, spaceAfter, rejected + word, shift) }
        text.replace(old.head.length, old.tail.length, new)
        owesSpace = true
    }

    private fun accept(guess: String, question: Question) {
        text.replace(question.prefix.length, 0, if (question.prefix.isEmpty()) space() + guess else guess)
        owesSpace = true
        finish(Last.Guess)
    }

    private fun finish(input: Last?) {
        last = input
        if (chosenShift != Shift.LOCKED) chosenShift = null
    }

    // Not a part of an address or a code, and nothing that was only pasted or passed over.
    private fun endWord() {
        val word = wordAtCursor()?.takeIf { it.tail.isEmpty() && (last == Last.Tap || last is Last.Swipe) } ?: return
        val ahead = text.before.dropLast(word.head.length).lastOrNull()
        if (ahead == null || ahead.isWhitespace() || ahead in OPENERS + QUOTES) onWord(word.text)
    }

    private fun contextOf(before: String) =
        before.takeIf { field.kind == Field.Kind.TEXT && (it.isNotEmpty() || capitals == Capitals.SENTENCES) }

    private fun revision() = lastSwipe()?.revision?.takeIf { text.before.endsWith(it.typed) }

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
        if (!options.corrects || !field.isProse || text.isSilent || last != Last.Tap) return null
        if (text.after.firstOrNull()?.isLetter() == true) return null
        return Correction.find(text.before, next, options.languages.first() == Assets.ENGLISH)?.also {
            text.replace(1, 0, it.written)
        }
    }
}
