package org.glissando.engine.decoding

import org.glissando.engine.Assets
import org.glissando.engine.Assets.Companion.LEXICON
import org.glissando.engine.Assets.Companion.MODEL
import org.glissando.engine.Threads
import org.glissando.engine.keys.Layout

/** Keeps a [Recognizer] on the decoder's thread. Calls and answers are on the main one, in order. */
class BackgroundRecognizer(private val assets: Assets, private val threads: Threads) {
    class Decoded(val words: List<String>, val timing: Timing?)

    // Only the decoder's thread touches this.
    private var recognizer: Result<Recognizer>? = null

    fun load(layout: Layout, allowOffensive: Boolean, onFailure: (Throwable) -> Unit) {
        close()
        threads.decoder.execute {
            // This also catches a native library that does not load. Tapping needs none.
            recognizer = runCatching { Recognizer(assets.map(MODEL), assets.map(LEXICON), layout, allowOffensive) }
                .onFailure { threads.post { onFailure(it) } }
        }
    }

    fun decode(ink: Ink, onResult: (Result<Decoded>) -> Unit) = threads.decoder.execute {
        val result = runCatching {
            with(checkNotNull(recognizer).getOrThrow()) { Decoded(decode(ink, TOP).map { it.text }, timing) }
        }
        threads.post { onResult(result) }
    }

    fun close() = threads.decoder.execute {
        recognizer?.getOrNull()?.close()
        recognizer = null
    }

    private companion object {
        /** More than the strip shows, since forms that differ only in case may become one. */
        const val TOP = 8
    }
}
