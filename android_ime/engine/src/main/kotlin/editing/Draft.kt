package org.glissando.engine.editing

import org.glissando.engine.keys.Key
import org.glissando.engine.touch.Piece

/** The word before the cursor with the touches that made it, for as long as more may join it or put it right. */
data class Draft(
    val pieces: List<Piece>,
    val text: String,
    val context: String?,
    val shift: Shift,
    /** The user has picked it, or given it capitals. */
    val isDeliberate: Boolean,
    /** The word one space before it, which the next piece may yet show to be a part of the same word. */
    val earlier: Draft? = null,
) {
    val withEarlier get() = earlier?.run {
        copy(pieces = pieces + this@Draft.pieces, text = "$text ${this@Draft.text}")
    }
    val isTapped get() = pieces.none { it.isSwipe }

    /** Null if the touches do not allow one word for this and [next]. Taps alone are written as they come. */
    fun bondWith(next: Piece, unit: Key, usesTwoThumbs: Boolean): Bond? {
        val pause = next.start.t - pieces.maxOf { it.end.t }
        return when {
            (isTapped && !next.isSwipe) || (isDeliberate && !isTapped) || pieces.size >= MOST_PIECES -> null
            (!isTapped || pieces.size == 1) && next.resumes(pieces.last(), unit) -> Bond.SLIP
            !usesTwoThumbs || pause > LONGEST_PAUSE_MS -> null
            pause < -ROLLOVER_MS -> Bond.OVERLAP
            else -> Bond.PAUSE
        }
    }

    companion object {
        /** As many as a word may have letters. */
        const val MOST_PIECES = 64
        private const val LONGEST_PAUSE_MS = 500

        /** A quick thumb begins the next word this long before the other has left the last. */
        private const val ROLLOVER_MS = 150
    }
}

/**
 * Why two pieces may be one word, and by how much that word must then outscore them apart. Two everyday words in turn
 * are seldom one: in to. The margins were chosen on pieces constructed from real swipes.
 */
enum class Bond(val margin: Double, val marginForEverydayWords: Double? = null) {
    SLIP(3.0),
    OVERLAP(-5.0),
    PAUSE(2.0, 7.0),
}
