package org.glissando.engine.decoding

import org.glissando.engine.Assets
import org.glissando.engine.Options
import org.glissando.engine.Threads
import org.glissando.engine.keys.Layout
import org.glissando.engine.words.UserWords

/** Keeps a [Recognizer] on the decoder's thread. Calls and answers are on the main one, in order. */
class BackgroundRecognizer(private val assets: Assets, private val threads: Threads) {
    // Only the decoder's thread touches this.
    private var recognizer: Result<Recognizer>? = null

    fun load(layout: Layout, options: Options, onFailure: (Throwable) -> Unit) {
        close()
        threads.decoder.execute {
            // Words that cannot be read are no reason to stop swiping. Their own screen tells the cause.
            val userWords = runCatching { options.userWords?.let(UserWords::at) }.getOrNull()
            // This also catches a native library that does not load. Tapping needs none.
            recognizer = runCatching {
                val lexicons = options.languages.map { assets.map(Assets.lexicon(it)) }
                val habits = options.habits?.let(Habits::at) ?: Habits()
                Recognizer(assets.map(Assets.MODEL), lexicons, layout, userWords, options.allowsOffensive, habits)
            }.onFailure { threads.post { onFailure(it) } }
        }
    }

    fun <T> ask(question: Recognizer.() -> T, onResult: (Result<T>) -> Unit = {}) = threads.decoder.execute {
        val result = runCatching { checkNotNull(recognizer).getOrThrow().question() }
        threads.post { onResult(result) }
    }

    fun close() = threads.decoder.execute {
        recognizer?.getOrNull()?.close()
        recognizer = null
    }
}
