package org.glissando.engine.decoding

import org.glissando.engine.touch.Piece

/** Which words might go on from [prefix], which may be empty, after [context], and which its [taps] may have meant. */
data class Question(val context: String?, val prefix: String, val taps: List<Piece>? = null)

/** [isNew] says that the prefix is itself a word that could be added. */
class Guesses(val question: Question, val words: List<String>, val isNew: Boolean)

/** Keeps the guesses for the latest question: one at a time, so that none piles up in front of a swipe. */
class Guesser(private val recognizer: BackgroundRecognizer<Recognizer>, private val onChange: () -> Unit) {
    private var wanted: Question? = null
    private var answered: Guesses? = null
    private var isBusy = false

    val guesses get() = answered?.takeIf { it.question == wanted }

    fun ask(question: Question?) {
        wanted = question
        if (guesses == null) answered = null
        if (question == null || isBusy || answered != null) return
        isBusy = true
        val (context, prefix, taps) = question
        recognizer.ask({
            val correction = taps?.let { correct(prefix, it, context) }
            val completions = suggest(context, prefix, TOP).map { it.text }
            Guesses(question, listOfNotNull(correction) + completions, couldLearn(prefix))
        }) {
            isBusy = false
            answered = it.getOrElse { Guesses(question, emptyList(), isNew = false) }
            ask(wanted)
            onChange()
        }
    }

    /** The same question may now have another answer. */
    fun forget() {
        answered = null
        ask(wanted)
    }
}
