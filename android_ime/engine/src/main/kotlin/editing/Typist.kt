package org.glissando.engine.editing

import org.glissando.engine.Assets
import org.glissando.engine.Options
import org.glissando.engine.decoding.Guesses
import org.glissando.engine.decoding.Question
import org.glissando.engine.decoding.Reading
import org.glissando.engine.editing.Field.Action
import org.glissando.engine.editing.Field.Capitals
import org.glissando.engine.touch.Piece
import kotlin.math.abs

/** The editing rules: what each tap and each swiped word does to the text of one field. */
class Typist(
    private val field: Field,
    private val options: Options,
    private val text: TextMirror,
    /** Gets each word that the user has typed and gone on from, with its draft if it still has one. */
    private val onWord: (String, Draft?) -> Unit,
) {
    private var last: Last? = null
    private var lastDraft: Draft? = null
    private val swiped = Alternatives()
    private val capitals = if (field.kind == Field.Kind.TEXT) field.capitals else Capitals.NONE

    // A swiped word's space is written only once it is known that a word, not a comma, comes next.
    private var owesSpace = false
    private var chosenShift: Shift? = null

    /** How the next tapped letter will be written. */
    val shift get() = shiftAfter(if (owesSpace) space() else "")

    /** For the next word. An empty field that is not for sentences, such as a search box, tells nothing. */
    val context get() = contextOf(text.before)

    /** For handwriting. Under a grammar it is all that the field holds so far. */
    val writingContext get() = if (this.field.grammar == null) context else text.before

    /** As much of it as the text still has. */
    val draft: Draft?
        get() = listOfNotNull(lastDraft, lastDraft?.copy(earlier = null))
            .find { text.before.endsWith((it.withEarlier ?: it).text) && !text.hasSelection }

    /** The draft, if it is a whole tapped word that the decoder may put right. */
    val correctable get() = draft?.takeIf { it.isTapped && it.pieces.size > 1 && !it.isDeliberate && mayCorrect() }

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
            if (head != null) return Question(contextOf(text.before.dropLast(head.length)), head, correctable?.pieces)
            return Question(context, "").takeIf { owesSpace || text.before.lastOrNull()?.isWhitespace() != false }
        }

    /** A letter may come with its [piece]. What ends a word may come with the word that is [corrected] for it. */
    fun tap(label: String, piece: Piece? = null, corrected: String? = null) {
        val putRight = corrected?.let(::putRight)
        val isApart = owesSpace && standsApart(label, text.before)
        if (isApart || endsWord(label)) endWord()
        val space = if (isApart) space() else ""
        val written = shiftAfter(space).letter(label)
        val grown = piece?.let { draftWith(it, space, written) }
        val correction = if (putRight == null) correct(written) else null
        if (correction == null) text.replace(0, 0, space + written)
        owesSpace = owesSpace && keepsSpaceOwed(label)
        finish((putRight?.plus(written) ?: correction)?.let(Last::Corrected) ?: Last.Tap)
        lastDraft = grown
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

    /** A reading that takes in the draft's pieces takes the draft's place. */
    fun swipe(reading: Reading) {
        if (reading.candidates.isEmpty()) return
        listOfNotNull(draft, draft?.withEarlier).find { it.pieces.first() == reading.pieces.first() }?.let(::retract)
        val words = wordsFor(reading.words)
        val word = words.first()
        val shift = shiftAfter(space())
        val revision = lastSwipe()?.let { earlier ->
            val revised = reading.revised?.let(earlier.shift::word)?.takeIf { it != earlier.word }
            revised?.let { Correction("${earlier.word} $word", "$it $word") }
        }
        endWord()
        val made = draftAfter(space(), reading.pieces, word, isDeliberate = false)
        if (space().isNotEmpty()) correct(" ")
        val spaceAfter = insert(space(), words)
        finish(Last.Swipe(word, spaceAfter, rejected(), shift, reading, revision))
        lastDraft = made
    }

    /** Handwriting keeps its own capitals, and gains those that the field asks for. */
    fun write(readings: List<String>) {
        val space = if (writingStandsApart(readings.firstOrNull() ?: return, text.before)) space() else ""
        val words = readings.map { if (field.kind == Field.Kind.EMAIL) it.lowercase() else it }
            .map { Shift.capitalised(it, capitals, text.before + space) }.distinct()
        endWord()
        finish(Last.Swipe(words.first(), insert(space, words), emptySet(), Shift.OFF, spaceBefore = space))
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
        correction?.word?.let { onWord(it, null) }
    }

    fun enter(corrected: String? = null) {
        val correction = corrected?.let(::putRight)
        endWord()
        when (field.action) {
            Action.NEW_LINE -> text.replace(0, 0, "\n")
            Action.ENTER -> text.pressEnter()
            else -> text.performAction()
        }
        forget()
        last = correction?.plus("\n")?.let(Last::Corrected)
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

    /** Its touches were on other keys than those that are there now. */
    fun dropDraft() {
        lastDraft = null
    }

    /** The cursor is no longer where the last input left it. */
    fun forget() {
        owesSpace = false
        finish(null)
    }

    /** Writes the first of [words], and gives the space that it has needed after it. */
    private fun insert(space: String, words: List<String>): String {
        val spaceAfter = if (field.addsSpaces && text.after.firstOrNull()?.isLetterOrDigit() == true) " " else ""
        text.replace(0, 0, space + words.first() + spaceAfter)
        if (spaceAfter.isNotEmpty()) text.moveCursor(forward = false)
        swiped.remember(words.first(), words)
        owesSpace = true
        return spaceAfter
    }

    private fun draftAfter(space: String, pieces: List<Piece>, written: String, isDeliberate: Boolean): Draft {
        val earlier = draft?.takeIf { space.isNotEmpty() }?.copy(earlier = null)
        return Draft(pieces, written, contextOf(text.before + space), shiftAfter(space), isDeliberate, earlier)
    }

    // What tapping [written] after [space] makes of the draft.
    private fun draftWith(piece: Piece, space: String, written: String): Draft? {
        // Capitals that no sentence calls for mark a name.
        val isName = shiftAfter(space) != Shift.OFF && (chosenShift != null || capitals != Capitals.SENTENCES)
        if (startsWord(text.before + space)) return draftAfter(space, listOf(piece), written, isName)
        val old = draft?.takeIf { it.isTapped && it.pieces.size < Draft.MOST_PIECES } ?: return null
        val isDeliberate = old.isDeliberate || isName
        return old.copy(pieces = old.pieces + piece, text = old.text + written, isDeliberate = isDeliberate)
    }

    private fun putRight(word: String): Correction? {
        val old = draft ?: return null
        val written = old.shift.word(word).takeIf { it != old.text } ?: return null
        text.replace(old.text.length, 0, written)
        lastDraft = null
        return Correction(old.text, written, word = old.text)
    }

    private fun retract(draft: Draft) {
        val swipe = lastSwipe()
        text.replace(draft.text.length, swipe?.spaceAfter?.length ?: 0, "")
        forget()
        chosenShift = draft.shift
        last = Last.Deleted(swipe?.rejected.orEmpty())
    }

    private fun revise(revision: Correction) {
        val (old, new) = listOf(revision.typed, revision.written).map { it.substringBefore(' ') }
        swiped.remember(new, swiped.candidatesFor(old))
        last = lastSwipe()?.run { Last.Swipe(word, spaceAfter, rejected, shift) }
        text.replace(revision.typed.length, 0, revision.written)
    }

    private fun replace(old: WordAtCursor, new: String) {
        val candidates = swiped.candidatesFor(old.text)
        lastSwipe()?.takeIf { it.spaceBefore != null && text.before.endsWith(it.spaceBefore + it.word) }?.let {
            text.replace((it.spaceBefore + it.word).length, it.spaceAfter.length, "")
            return write(listOf(new) + candidates)
        }
        swiped.remember(new, candidates)
        last = lastSwipe()?.run { Last.Swipe(new, spaceAfter, rejected + word, shift) }
        lastDraft = draft?.copy(text = new, isDeliberate = true)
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
        lastDraft = null
        if (chosenShift != Shift.LOCKED) chosenShift = null
    }

    // Not a part of an address or a code, nothing that was only pasted or passed over, and no misread handwriting.
    private fun endWord() {
        val isTyped = last == Last.Tap || (last as? Last.Swipe)?.run { spaceBefore == null } == true
        val word = wordAtCursor()?.takeIf { it.tail.isEmpty() && isTyped } ?: return
        if (startsWord(text.before.dropLast(word.head.length))) onWord(word.text, draft)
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

    private fun mayCorrect() = options.corrects && field.isProse && !text.isSilent &&
        (last == Last.Tap || (last as? Last.Corrected)?.correction?.word != null) &&
        text.after.firstOrNull()?.isLetter() != true

    /** Writes [next] and puts the last tap right, if there is a correction for the two. */
    private fun correct(next: String): Correction? {
        if (!mayCorrect()) return null
        return Correction.find(text.before, next, options.languages.first() == Assets.ENGLISH)?.also {
            text.replace(1, 0, it.written)
        }
    }
}
