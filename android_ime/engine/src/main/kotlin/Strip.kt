package org.glissando.engine

/** What the strip above the keys shows. */
sealed interface Strip {
    /** Words to pick from, best first. There may be none. A [newWord] has been tapped out, and could be added. */
    data class Suggestions(val words: List<String>, val newWord: String? = null) : Strip

    /** Asks whether a suggestion that the user held is to be blocked. */
    data class Blocking(val word: String) : Strip

    /** The word that a swipe would give if it ended now. */
    data class Preview(val word: String) : Strip

    /** Why ink gives no word, or why a change to the user's words was not saved. */
    data class Failure(val cause: String, val task: Task = Task.SWIPING) : Strip

    enum class Task { SWIPING, HANDWRITING, SAVING }
}
