package org.glissando.engine

import org.glissando.engine.decoding.BackgroundRecognizer
import org.glissando.engine.decoding.HandwritingRecognizer
import org.glissando.engine.decoding.Ink
import org.glissando.engine.decoding.TOP
import org.glissando.engine.decoding.Timing
import org.glissando.engine.decoding.handwritingRecognizerFor
import org.glissando.engine.editing.Field
import org.glissando.engine.editing.Session
import org.glissando.engine.touch.Pad

/** Makes text of the pad's ink. Its model is loaded only once someone turns to the pad. */
internal class Scribe(
    private val assets: Assets,
    threads: Threads,
    /** Ink has been written, or the model has failed. */
    private val onResult: (Result<Timing?>) -> Unit,
) {
    private val recognizer = BackgroundRecognizer<HandwritingRecognizer>(threads)
    private var loadedFor: List<Any?>? = null

    fun prepare(field: Field, options: Options) {
        val wanted = options.recognition + field.grammar
        if (wanted == loadedFor) return
        loadedFor = wanted
        recognizer.load({ assets.handwritingRecognizerFor(field.grammar, options) }) { onResult(Result.failure(it)) }
    }

    fun write(session: Session, ink: Ink) = session.queue.reserve(isSwipe = true) { fill ->
        val context = session.typist.writingContext
        recognizer.ask({ decode(ink, Pad.GUIDE, context, TOP) to timing }) { result ->
            fill {
                result.onSuccess { (candidates, _) -> session.typist.write(candidates.map { it.text }) }
                onResult(result.map { (_, timing) -> timing })
            }
        }
    }

    fun close() = recognizer.close()
}
