package org.glissando.engine

import org.glissando.engine.decoding.BackgroundRecognizer
import org.glissando.engine.decoding.Reading
import org.glissando.engine.decoding.Recognizer
import org.glissando.engine.decoding.correct
import org.glissando.engine.decoding.read
import org.glissando.engine.editing.Bond
import org.glissando.engine.editing.Draft
import org.glissando.engine.editing.Fill
import org.glissando.engine.editing.Session
import org.glissando.engine.editing.Typist
import org.glissando.engine.touch.Piece

/** Makes words of touches: it asks the decoder about each input that needs it, once all before that is written. */
internal class Composer(
    private val recognizer: BackgroundRecognizer<Recognizer>,
    private val threads: Threads,
    private val bondBetween: (Draft, Piece) -> Bond?,
    /** An input that waited has been written. A swipe comes with what the decoder made of it. */
    private val onWritten: (Result<Reading>?) -> Unit,
) {
    /** The question for the decoder about a swipe that would be written next, as a word or as more of the draft. */
    fun reading(typist: Typist?, piece: Piece, earlier: Reading? = null): Recognizer.() -> Reading {
        val context = typist?.context
        val joints = jointsWith(typist, piece)
        return {
            val alone = read(listOf(piece), context, earlier)
            // Joined ink may be too long to read.
            runCatching { join(joints, alone) }.getOrNull() ?: alone
        }
    }

    fun swipe(session: Session, piece: Piece) = session.queue.reserve(isSwipe = true) { fill ->
        val typist = session.typist
        recognizer.ask(reading(typist, piece, typist.revisable)) { result ->
            fill {
                result.onSuccess(typist::swipe)
                onWritten(result)
            }
        }
    }

    fun tapLetter(session: Session, letter: String, piece: Piece) = session.queue.reserve(isSwipe = false) { fill ->
        val typist = session.typist
        val context = typist.context
        val joints = jointsWith(typist, piece).ifEmpty { return@reserve fill { typist.tap(letter, piece) } }
        askBriefly(fill, { join(joints, read(listOf(piece), context)) }) { joined ->
            if (joined != null && typist.draft == joints[0].draft) typist.swipe(joined) else typist.tap(letter, piece)
        }
    }

    /** For an input that ends a word. [action] gets the word that should take the place of a tapped one. */
    fun endWord(session: Session, action: Typist.(String?) -> Unit) = session.queue.reserve(isSwipe = false) { fill ->
        val typist = session.typist
        val draft = typist.correctable ?: return@reserve fill { typist.action(null) }
        askBriefly(fill, { correct(draft.text, draft.pieces, draft.context) }) { word ->
            typist.action(word.takeIf { typist.correctable == draft })
        }
    }

    private class Joint(val draft: Draft, val bond: Bond)

    /** The drafts that a piece could join, the latest first. */
    private fun jointsWith(typist: Typist?, piece: Piece) = buildList {
        var next = piece
        for (draft in generateSequence(typist?.draft) { it.earlier }) {
            add(Joint(draft, bondBetween(draft, next) ?: break))
            next = draft.pieces.first()
        }
    }

    /** The one word that gains most by taking in drafts, if any reads better than the words apart. */
    private fun Recognizer.join(joints: List<Joint>, next: Reading): Reading? {
        var pieces = next.pieces
        var apart = next.score
        return joints.map { joint ->
            pieces = joint.draft.pieces + pieces
            val before = read(joint.draft.pieces, joint.draft.context)
            val forWords = joint.bond.marginForEverydayWords?.takeIf { isEveryday(before) && isEveryday(next) }
            apart += before.score + (forWords ?: joint.bond.margin)
            read(pieces, joint.draft.context).let { it to it.score - apart }
        }.filter { (_, gain) -> gain > 0 }.maxByOrNull { (_, gain) -> gain }?.first
    }

    private fun Recognizer.isEveryday(reading: Reading) = reading.words.take(1).any { word ->
        suggest(null, word).any { it.text == word && it.score > EVERYDAY_SCORE }
    }

    // A tap is written even if the decoder has failed, or is still loading.
    private fun <T> askBriefly(fill: Fill, question: Recognizer.() -> T?, write: (T?) -> Unit) {
        fun answer(found: T?) = fill {
            write(found)
            onWritten(null)
        }
        recognizer.ask(question) { answer(it.getOrNull()) }
        threads.post(PATIENCE_MS) { answer(null) }
    }

    private companion object {
        const val PATIENCE_MS = 150L

        /** About the 1,000th commonest word's. */
        const val EVERYDAY_SCORE = -9.2
    }
}
