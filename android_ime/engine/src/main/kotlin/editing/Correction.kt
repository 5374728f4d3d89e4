package org.glissando.engine.editing

/** The keyboard writes one thing where the user [typed] another. Both end at the cursor. */
internal class Correction(
    val typed: String,
    val written: String,
    /** The tapped word in it, if the decoder made the change. */
    val word: String? = null,
) {
    operator fun plus(next: String) = Correction(typed + next, written + next, word)

    companion object {
        private val LONE_I = Regex("""(^|[\s("“])i\z""")
        private val WORD_AND_SPACE = Regex("""[\p{L}\p{N})"”] \z""")

        /** What becomes of the tapped character that ends [before], when [next] follows it. */
        fun find(before: String, next: String, isEnglish: Boolean): Correction? = when {
            // Not before a full stop, which may be that of "i.e.".
            isEnglish && next[0] in " ,'’!?" && LONE_I.containsMatchIn(before) -> Correction("i$next", "I$next")

            next == " " && WORD_AND_SPACE.containsMatchIn(before) -> Correction("  ", ". ")

            else -> null
        }
    }
}
