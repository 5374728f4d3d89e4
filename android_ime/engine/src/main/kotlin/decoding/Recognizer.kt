package org.glissando.engine.decoding

import org.glissando.engine.keys.Layout
import org.tensorflow.lite.Interpreter
import java.nio.ByteBuffer
import java.nio.ByteOrder

/**
 * Ink to candidates: frames from the core, output from the model, and the core's search.
 *
 * [model] and [lexicon] are whole files, mapped or direct. For one thread at a time.
 */
class Recognizer(
    model: ByteBuffer,
    lexicon: ByteBuffer,
    layout: Layout,
    allowOffensive: Boolean = false,
) : AutoCloseable {
    // The core checks the model's seal first, since LiteRT may crash on a damaged file.
    private val decoder = Decoder(model, lexicon, layout, allowOffensive)

    // XNNPACK has no LSTM, and would plan the few other operators again for every length.
    private val interpreter =
        runCatching { Interpreter(model, Interpreter.Options().setNumThreads(1).setUseXNNPACK(false)) }
            .onFailure { decoder.close() }
            .getOrThrow()
    private var output = ByteBuffer.allocateDirect(0)

    /** Of the last decode. */
    var timing: Timing? = null
        private set

    /** Up to [top] words, best first. */
    fun decode(ink: Ink, top: Int = 5): List<Candidate> {
        val began = System.nanoTime()
        val frames = decoder.frame(ink)
        val framed = System.nanoTime()
        val count = frames.capacity() / (Float.SIZE_BYTES * decoder.frameWidth)
        interpreter.resizeInput(0, intArrayOf(1, count, decoder.frameWidth))
        interpreter.allocateTensors()
        val tensor = interpreter.getOutputTensor(0)
        if (output.capacity() < tensor.numBytes()) output = ByteBuffer.allocateDirect(tensor.numBytes())
        output.clear()
        interpreter.run(frames, output.order(ByteOrder.nativeOrder()))
        val (_, rows, columns) = tensor.shape()
        val scored = System.nanoTime()
        val candidates = decoder.decode(output, rows, columns, top)
        timing = Timing(began, framed, scored, System.nanoTime())
        return candidates
    }

    override fun close() {
        interpreter.close()
        decoder.close()
    }
}
