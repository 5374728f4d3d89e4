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

        /** What a field asks for in each word of a [text] that follows [before]. */
        fun capitalised(text: String, capitals: Capitals, before: String) = text.split(' ')
            .fold(before) { soFar, word -> soFar + automatic(capitals, soFar).word(word) + " " }
            .drop(before.length).dropLast(1)

        private fun endsSentence(text: String): Boolean {
            val line = text.substringAfterLast('\n').trimEnd().trimEnd { it in CLOSERS || it in QUOTES }
            return line.isEmpty() || (line.last() in ".!?" && !ABBREVIATION.containsMatchIn(line))
        }
    }
}
