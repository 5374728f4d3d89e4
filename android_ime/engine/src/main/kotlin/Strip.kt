package org.glissando.engine

/** What the strip above the keys shows. */
sealed interface Strip {
    /** Words to pick from, best first. There may be none. */
    data class Suggestions(val words: List<String>) : Strip

    /** The word that a swipe would give if it ended now. */
    data class Preview(val word: String) : Strip

    /** Why swiping gives no word. */
    data class Failure(val cause: String) : Strip
}
