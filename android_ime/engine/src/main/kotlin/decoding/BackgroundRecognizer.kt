package org.glissando.engine.decoding

import org.glissando.engine.Assets
import org.glissando.engine.Options
import org.glissando.engine.Threads
import org.glissando.engine.keys.Layout
import org.glissando.engine.words.UserWords

/** Keeps a recognizer on the decoder's thread. Calls and answers are on the main one, in order. */
class BackgroundRecognizer<R : AutoCloseable>(private val threads: Threads) {
    // Only the decoder's thread touches this.
    private var recognizer: Result<R>? = null

    fun load(open: () -> R, onFailure: (Throwable) -> Unit) {
        close()
        // This also catches a native library that does not load. Tapping needs none.
        threads.decoder.execute { recognizer = runCatching(open).onFailure { threads.post { onFailure(it) } } }
    }

    fun <T> ask(question: R.() -> T, onResult: (Result<T>) -> Unit = {}) = threads.decoder.execute {
        val result = runCatching { checkNotNull(recognizer).getOrThrow().question() }
        threads.post { onResult(result) }
    }

    fun close() = threads.decoder.execute {
        recognizer?.getOrNull()?.close()
        recognizer = null
    }
}

internal fun Assets.recognizerFor(layout: Layout, options: Options): Recognizer {
    val lexicons = options.languages.map { map(Assets.lexicon(it)) }
    val habits = options.habits?.let(Habits::at) ?: Habits()
    return Recognizer(map(Assets.MODEL), lexicons, layout, userWordsOf(options), options.allowsOffensive, habits)
}

/** English comes last if it is not among the languages, since they may all be of another alphabet than the model's. */
internal fun Assets.handwritingRecognizerFor(grammar: String?, options: Options) = HandwritingRecognizer(
    map(Assets.WRITING_MODEL),
    (options.languages + Assets.ENGLISH).distinct().map { map(Assets.lexicon(it)) },
    grammar?.let { map(Assets.grammar(it)) },
    userWordsOf(options),
    options.allowsOffensive,
)

// Words that cannot be read are no reason to stop decoding. Their own screen tells the cause.
private fun userWordsOf(options: Options) = runCatching { options.userWords?.let(UserWords::at) }.getOrNull()
