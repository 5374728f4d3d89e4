package org.glissando.engine.editing

import org.glissando.engine.decoding.Reading

/** The last input, for as long as the next one may build on it. */
internal sealed interface Last {
    data object Tap : Last

    /** A next word or a completion, from the strip. */
    data object Guess : Last

    /** A word, or any handwriting. It has its [reading] for as long as the word is the decoder's choice rather than the user's. */
    class Swipe(
        val word: String,
        val spaceAfter: String,
        val rejected: Set<String>,
        val shift: Shift,
        val reading: Reading? = null,
        val revision: Correction? = null,
        /** Only handwriting has one, since its alternatives may need another. */
        val spaceBefore: String? = null,
    ) : Last

    class Deleted(val rejected: Set<String>) : Last

    class Corrected(val correction: Correction) : Last
}
