package org.glissando.engine.editing

import org.glissando.engine.editing.Field.Capitals

enum class Shift {
    OFF,
    ONCE,
    LOCKED,
    ;

    fun letter(text: String) = if (this == OFF) text else text.map(Char::uppercaseChar).joinToString("")

    /** A word with capitals of its own, such as iPhone, begins a sentence as it is. */
    fun word(text: String) = when (this) {
        OFF -> text
        ONCE -> if (text.any(Char::isUpperCase)) text else text.replaceFirstChar(Char::titlecaseChar)
        LOCKED -> text.uppercase()
    }

    /** For text that may be several words. */
    fun phrase(text: String) =
        if (this == LOCKED) word(text) else word(text.substringBefore(' ')) + text.dropWhile { it != ' ' }

    companion object {
        /** What the capitals of a word's first letters ask of the rest. */
        fun of(prefix: String) = when {
            prefix.firstOrNull()?.isUpperCase() != true -> OFF
            prefix.count(Char::isLetter) > 1 && prefix.none(Char::isLowerCase) -> LOCKED
            else -> ONCE
        }

        private val ABBREVIATION = Regex("""\.\p{L}\.$""")

        /** What a field asks for in a word that follows [before]. */
        fun automatic(capitals: Capitals, before: String): Shift {
            val text = before.trimEnd { it in OPENERS || it in QUOTES }
            val startsWord = text.isEmpty() || text.last().isWhitespace()
            return when (capitals) {
                Capitals.NONE -> OFF
                Capitals.ALL -> LOCKED
                Capitals.WORDS -> if (startsWord) ONCE else OFF
                Capitals.SENTENCES -> if (startsWord && endsSentence(text)) ONCE else OFF
            }
        }

        private fun endsSentence(text: String): Boolean {
            val line = text.substringAfterLast('\n').trimEnd().trimEnd { it in CLOSERS || it in QUOTES }
            return line.isEmpty() || (line.last() in ".!?" && !ABBREVIATION.containsMatchIn(line))
        }
    }
}
