package org.glissando.engine.recording

/** A word to swipe, with the rest of its sentence on either side. */
data class Prompt(val before: String, val word: String, val after: String)

/** The words of [sentence] that take a swipe. One of a single letter takes a tap. */
fun promptsOf(sentence: String): List<Prompt> = Regex("""\p{L}[\p{L}']+""").findAll(sentence).map {
    Prompt(sentence.take(it.range.first), it.value, sentence.drop(it.range.last + 1))
}.toList()
