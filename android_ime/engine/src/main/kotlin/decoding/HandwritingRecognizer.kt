package org.glissando.engine.decoding

import org.glissando.engine.words.UserWords
import java.nio.ByteBuffer

/**
 * Handwriting to candidates: general text, or what a compiled [grammar] allows. The rest is as for a [Recognizer].
 *
 * Under a grammar, the context is what the field holds so far. The ink goes on from it, and need not finish the field.
 */
class HandwritingRecognizer(
    model: ByteBuffer,
    lexicons: List<ByteBuffer>,
    grammar: ByteBuffer? = null,
    userWords: UserWords? = null,
    allowOffensive: Boolean = false,
) : AutoCloseable {
    private val pipeline =
        Pipeline(listOf(model) + lexicons, userWords, WritingDecoder.frameWidth(), WritingDecoder::close) {
                files,
                words,
            ->
            WritingDecoder.open(files, grammar, words, allowOffensive)
        }

    /** Of the last decode. */
    val timing get() = pipeline.timing

    /** Up to [top] readings, best first. */
    fun decode(ink: Ink, guide: Guide? = null, context: String? = null, top: Int = 5): List<Candidate> {
        val lines = listOfNotNull(guide?.baseline, guide?.height).toDoubleArray()
        return pipeline.decode(
            top,
            frame = { pipeline.inCore { WritingDecoder.frame(it, arraysOf(ink), lines) } },
        ) { handle, output, columns, scores ->
            WritingDecoder.decode(handle, output, columns, context?.let(::codePointsOf), scores)
        }
    }

    override fun close() = pipeline.close()
}
