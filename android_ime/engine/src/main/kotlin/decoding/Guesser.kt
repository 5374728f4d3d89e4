package org.glissando.engine.decoding

/** Which words might go on from [prefix], which may be empty, after [context]. */
data class Question(val context: String?, val prefix: String)

/** [isNew] says that the prefix is itself a word that could be added. */
class Guesses(val question: Question, val words: List<String>, val isNew: Boolean)

/** Keeps the guesses for the latest question: one at a time, so that none piles up in front of a swipe. */
class Guesser(private val recognizer: BackgroundRecognizer, private val onChange: () -> Unit) {
    private var wanted: Question? = null
    private var answered: Guesses? = null
    private var isBusy = false

    val guesses get() = answered?.takeIf { it.question == wanted }

    fun ask(question: Question?) {
        wanted = question
        if (guesses == null) answered = null
        if (question == null || isBusy || answered != null) return
        isBusy = true
        val (context, prefix) = question
        recognizer.ask({ Guesses(question, suggest(context, prefix, TOP).map { it.text }, couldLearn(prefix)) }) {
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
