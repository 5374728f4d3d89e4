package org.glissando.engine.editing

// Where the keyboard puts spaces by itself.

internal const val OPENERS = "([{¿¡“‘«„"
internal const val CLOSERS = ")]}”’»"
internal const val QUOTES = "\"'"
private const val JOINERS = "-/@#_"
private const val STOPS = ".,;:!?…&"
private const val SIGNS = "$#@+=<>*~"
private val UNFINISHED_NUMBER = Regex("""(\d[.,:]|\p{Sc})\z""")
private val ELISION = Regex("""(^|[\s(«])([cdjlmnst]|\p{L}*qu)['’]\z""", RegexOption.IGNORE_CASE) // French: l'eau

/** Whether a word that follows [before] needs a space. */
internal fun needsSpace(before: String): Boolean {
    val last = before.trimEnd { it in QUOTES }.lastOrNull() ?: return false
    return !last.isWhitespace() && last !in OPENERS && last !in JOINERS && !ELISION.containsMatchIn(before)
}

/** Whether a letter that follows [before] begins a word, rather than a part of an address or a code. */
internal fun startsWord(before: String): Boolean {
    val last = before.trimEnd { it in QUOTES }.lastOrNull() ?: return true
    return last.isWhitespace() || last in OPENERS
}

/** Whether tapped [text] begins something new after a swiped word, rather than clinging to it. */
internal fun standsApart(text: String, before: String): Boolean = when (val first = text[0]) {
    '"' -> before.substringAfterLast('\n').count { it == '"' } % 2 == 0
    else -> first.isLetterOrDigit() || first in OPENERS || first == '&' || isEmoji(text)
}

/** Whether handwritten [text] begins something new. Unlike a tap, it shows what follows its first character. */
internal fun writingStandsApart(text: String, before: String) = when {
    text[0].isDigit() -> !UNFINISHED_NUMBER.containsMatchIn(before)
    text[0] == '-' -> text.length > 1 && before.lastOrNull()?.isDigit() != true
    else -> text[0] in SIGNS || standsApart(text, before)
}

/** Whether, after a swiped word and then [text], the next tapped word still gets its space. */
internal fun keepsSpaceOwed(text: String) = text[0] in STOPS || text[0] in CLOSERS || text == "\"" || isEmoji(text)

/** Whether tapped [text] ends the word before it, rather than joining it to more. */
internal fun endsWord(text: String) = text[0].isWhitespace() || (text[0] != '’' && keepsSpaceOwed(text))

private fun isEmoji(text: String) = text[0].isSurrogate() || text[0] in '\u2600'..'\u2BFF'
