package org.glissando.engine.decoding

import org.glissando.engine.Threads

/** Decodes a swipe while it grows: one decode at a time, so that none piles up in front of the finished swipe. */
class LivePreview(
    private val recognizer: BackgroundRecognizer<Recognizer>,
    private val threads: Threads,
    private val onChange: () -> Unit,
) {
    var candidates = emptyList<String>()
        private set

    private var pending: (() -> Recognizer.() -> Reading)? = null
    private var isBusy = false
    private var swipeNumber = 0

    /** [question] is called only when the decoder is free for it. */
    fun update(question: () -> Recognizer.() -> Reading) {
        pending = question
        if (!isBusy) decode()
    }

    fun clear() {
        pending = null
        candidates = emptyList()
        swipeNumber++
    }

    private fun decode() {
        isBusy = pending != null
        val question = pending?.invoke() ?: return
        pending = null
        val asked = swipeNumber
        recognizer.ask(question) { result ->
            if (swipeNumber == asked) candidates = result.getOrNull()?.words.orEmpty()
            onChange()
            threads.post(PAUSE_MS, ::decode)
        }
    }

    private companion object {
        /** Any faster, and the word would flicker. */
        const val PAUSE_MS = 50L
    }
}
