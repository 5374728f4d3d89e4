package org.glissando.engine.decoding

import org.glissando.engine.keys.Layout
import org.glissando.engine.words.UserWords
import org.tensorflow.lite.Interpreter
import java.nio.ByteBuffer
import java.nio.ByteOrder

/** [score] is on a natural log scale; compare it only with those of the same call. A known word [fits]. */
data class Candidate(val text: String, val score: Double, val fits: Boolean = true)

/**
 * Ink to candidates: frames from the core, output from the model, and the core's search.
 *
 * [model] and [lexicons] are whole files, mapped or direct. A `context` is the text before a word: "" starts a
 * sentence, and null means unknown. For one thread at a time.
 */
class Recognizer(
    model: ByteBuffer,
    lexicons: List<ByteBuffer>,
    layout: Layout,
    private val userWords: UserWords? = null,
    allowOffensive: Boolean = false,
    private val habits: Habits = Habits(),
) : AutoCloseable {
    // The core checks the model's seal first, since LiteRT may crash on a damaged file.
    private var handle = (listOf(model) + lexicons).let { files ->
        require(files.all { it.isDirect }) { "the model and the lexicons must be in direct or mapped buffers" }
        Decoder.open(files.toTypedArray(), Decoder.keysOf(layout), userWords?.handle ?: 0, allowOffensive)
    }

    // XNNPACK has no LSTM, and would plan the few other operators again for every length.
    private val interpreter =
        runCatching { Interpreter(model, Interpreter.Options().setNumThreads(1).setUseXNNPACK(false)) }
            .onFailure { Decoder.close(handle) }
            .getOrThrow()
    private val frameWidth = Decoder.frameWidth()
    private var output = ByteBuffer.allocateDirect(0)

    /** Of the last decode. */
    var timing: Timing? = null
        private set

    /** Up to [top] words, best first. */
    fun decode(ink: Ink, context: String? = null, top: Int = 5): List<Candidate> {
        val began = System.nanoTime()
        val frames = habits.use { inCore { Decoder.frame(handle, arraysOf(ink), it) } }
        val framed = System.nanoTime()
        val count = frames.capacity() / (Float.SIZE_BYTES * frameWidth)
        interpreter.resizeInput(0, intArrayOf(1, count, frameWidth))
        interpreter.allocateTensors()
        val tensor = interpreter.getOutputTensor(0)
        if (output.capacity() < tensor.numBytes()) output = ByteBuffer.allocateDirect(tensor.numBytes())
        output.clear()
        interpreter.run(frames.order(ByteOrder.nativeOrder()), output.order(ByteOrder.nativeOrder()))
        val (_, rows, columns) = tensor.shape()
        check(rows == count) { "the model's output has the wrong shape" }
        val scored = System.nanoTime()
        val candidates =
            search(DoubleArray(top)) { Decoder.decode(handle, output, columns, context?.let(::codePointsOf), it) }
        timing = Timing(began, framed, scored, System.nanoTime())
        return candidates
    }

    /** The likeliest next words, or with a [prefix], the likeliest that begin with it. */
    fun suggest(context: String?, prefix: String = "", top: Int = 3) =
        search(DoubleArray(top)) { Decoder.suggest(handle, context?.let(::codePointsOf), codePointsOf(prefix), it) }

    /** Ranks what [decode] gave for this [context] again, now that the next word is known. */
    fun revise(candidates: List<Candidate>, following: String, context: String? = null): List<Candidate> {
        val words = codePointsOf(candidates.joinToString("\n") { it.text })
        return search(candidates.map { it.score }.toDoubleArray()) {
            Decoder.revise(handle, context?.let(::codePointsOf), words, codePointsOf(following), it)
        }
    }

    /** Whether it is neither a known word nor a known misspelling. */
    fun couldLearn(word: String) = inCore { Decoder.couldLearn(handle, codePointsOf(word)) }

    /** Counts one use of a word. One that no lexicon has joins the user's words at the third. */
    fun learn(word: String) {
        if (inCore { Decoder.learn(handle, codePointsOf(word)) }) userWords?.save()
    }

    /** Teaches the [habits] that this ink was meant as this word. */
    fun adapt(ink: Ink, word: String) =
        habits.change { inCore { Decoder.adapt(handle, arraysOf(ink), codePointsOf(word), it) } }

    override fun close() {
        interpreter.close()
        if (handle != 0L) Decoder.close(handle)
        handle = 0
    }

    private fun arraysOf(ink: Ink) = ink.flatMap { listOf(it.x, it.y, it.t) }.toTypedArray()

    private fun search(scores: DoubleArray, call: (DoubleArray) -> IntArray) =
        textOf(inCore { call(scores) }).split('\n').filter { it.isNotEmpty() }.zip(scores.asList()) { line, score ->
            Candidate(line.removePrefix("\t"), score, fits = line[0] != '\t')
        }

    // Another thread may be changing the user's words, which the core reads in place.
    private fun <T> inCore(call: () -> T): T {
        check(handle != 0L) { "the recognizer is closed" }
        return synchronized(userWords ?: this, call)
    }

    /** These throw a [DecoderException] for what no recognizer could use. */
    companion object {
        fun check(lexicon: ByteBuffer) = Decoder.checkLexicon(lexicon)

        fun check(layout: Layout) = Decoder.checkKeys(Decoder.keysOf(layout))
    }
}
