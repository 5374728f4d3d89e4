package org.glissando.engine.decoding

import org.glissando.engine.touch.Piece
import org.glissando.engine.touch.inkOf

/** More than the strip shows, since forms that differ only in case may become one. */
internal const val TOP = 8

/** What some [pieces] were read as. [revised] is the word that the swipe before them now seems to have been. */
class Reading(
    val pieces: List<Piece>,
    val context: String?,
    val candidates: List<Candidate>,
    val revised: String?,
    val timing: Timing?,
) {
    val words get() = candidates.map { it.text }
    val score get() = candidates.firstOrNull()?.score ?: Double.NEGATIVE_INFINITY
}

internal fun Recognizer.read(pieces: List<Piece>, context: String?, earlier: Reading? = null): Reading {
    val candidates = decode(inkOf(pieces), context, TOP)
    val revised = candidates.firstOrNull()?.let { following ->
        earlier?.let { revise(it.candidates, following.text, it.context) }
    }
    return Reading(pieces, context, candidates, revised?.firstOrNull()?.text, timing)
}

/** The known word that these [taps] meant, if it differs by more than capitals from the one that they [typed]. */
internal fun Recognizer.correct(typed: String, taps: List<Piece>, context: String?) =
    decode(inkOf(taps), context, top = 1).firstOrNull()?.takeIf {
        it.fits && !it.text.equals(typed, ignoreCase = true)
    }?.text
