package org.glissando.engine.editing

/** What else the last swipes could have been, by the word that stands in the text. It lasts as long as the field. */
internal class Alternatives {
    private val byWord = LinkedHashMap<String, List<String>>()

    fun remember(word: String, candidates: List<String>) {
        byWord.remove(word)
        byWord[word] = candidates
        if (byWord.size > CAPACITY) byWord.remove(byWord.keys.first())
    }

    fun drop(word: String) = byWord.replaceAll { _, candidates -> candidates - word }

    fun candidatesFor(word: String) = byWord[word].orEmpty()

    private companion object {
        const val CAPACITY = 200
    }
}

/** A word in the text, as its parts on either side of the cursor. */
internal class WordAtCursor(val head: String, val tail: String) {
    val text get() = head + tail

    companion object {
        private val WORD = Regex("""[\p{L}\p{M}\p{N}]+(?:['’-][\p{L}\p{M}\p{N}]+)*""")

        fun find(before: String, after: String): WordAtCursor? {
            val cursor = before.length
            val word = WORD.findAll(before + after).find { cursor in it.range.first..it.range.last + 1 } ?: return null
            return WordAtCursor(before.drop(word.range.first), after.take(word.range.last + 1 - cursor))
        }
    }
}
