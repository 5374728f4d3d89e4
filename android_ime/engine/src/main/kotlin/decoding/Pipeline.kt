package org.glissando.engine.decoding

import org.glissando.engine.words.UserWords
import org.tensorflow.lite.Interpreter
import java.nio.ByteBuffer
import java.nio.ByteOrder

/** [score] is on a natural log scale; compare it only with those of the same call. A known word [fits]. */
data class Candidate(val text: String, val score: Double, val fits: Boolean = true)

/**
 * Ink to candidates, whatever the ink: frames from the core, output from the model, and the core's search.
 *
 * [files] are the model and then the lexicons, mapped or direct. For one thread at a time.
 */
internal class Pipeline(
    files: List<ByteBuffer>,
    private val userWords: UserWords?,
    private val frameWidth: Int,
    private val closeCore: (handle: Long) -> Unit,
    openCore: (files: Array<ByteBuffer>, userWords: Long) -> Long,
) : AutoCloseable {
    init {
        require(files.all { it.isDirect }) { "the model and the lexicons must be in direct or mapped buffers" }
    }

    // The core checks the model's seal first, since LiteRT may crash on a damaged file.
    private var handle = openCore(files.toTypedArray(), userWords?.handle ?: 0)

    // XNNPACK has no LSTM, and would plan the few other operators again for every length.
    private val interpreter =
        runCatching { Interpreter(files[0], Interpreter.Options().setNumThreads(1).setUseXNNPACK(false)) }
            .onFailure { closeCore(handle) }
            .getOrThrow()
    private var output = ByteBuffer.allocateDirect(0)

    /** Of the last decode. */
    var timing: Timing? = null
        private set

    fun decode(
        top: Int,
        frame: () -> ByteBuffer,
        search: (handle: Long, output: ByteBuffer, columns: Int, scores: DoubleArray) -> IntArray,
    ): List<Candidate> {
        val began = System.nanoTime()
        val frames = frame()
        val framed = System.nanoTime()
        val columns = run(frames)
        val scored = System.nanoTime()
        val candidates = candidates(DoubleArray(top)) { handle, scores -> search(handle, output, columns, scores) }
        timing = Timing(began, framed, scored, System.nanoTime())
        return candidates
    }

    /** For a call that fills [scores] and gives its texts, as [Decoder] describes. */
    fun candidates(scores: DoubleArray, call: (handle: Long, scores: DoubleArray) -> IntArray) =
        textOf(inCore { call(it, scores) }).split('\n').filter { it.isNotEmpty() }.zip(scores.asList()) { line, score ->
            Candidate(line.removePrefix("\t"), score, fits = line[0] != '\t')
        }

    // Another thread may be changing the user's words, which the core reads in place.
    fun <T> inCore(call: (handle: Long) -> T): T {
        check(handle != 0L) { "the recognizer is closed" }
        return synchronized(userWords ?: this) { call(handle) }
    }

    override fun close() {
        interpreter.close()
        if (handle != 0L) closeCore(handle)
        handle = 0
    }

    /** Fills [output], and gives its number of columns. */
    private fun run(frames: ByteBuffer): Int {
        val count = frames.capacity() / (Float.SIZE_BYTES * frameWidth)
        interpreter.resizeInput(0, intArrayOf(1, count, frameWidth))
        interpreter.allocateTensors()
        val tensor = interpreter.getOutputTensor(0)
        if (output.capacity() < tensor.numBytes()) output = ByteBuffer.allocateDirect(tensor.numBytes())
        output.clear()
        interpreter.run(frames.order(ByteOrder.nativeOrder()), output.order(ByteOrder.nativeOrder()))
        val (_, rows, columns) = tensor.shape()
        check(rows == count) { "the model's output has the wrong shape" }
        return columns
    }
}
