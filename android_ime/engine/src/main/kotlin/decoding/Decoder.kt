package org.glissando.engine.decoding

import org.glissando.engine.keys.Layout
import java.nio.ByteBuffer
import java.nio.ByteOrder

/** A file or an ink that the core refuses. The message names the cause, and never holds typed text. */
class DecoderException(message: String) : RuntimeException(message)

/** [score] is on a natural log scale; compare it only with those of the same ink. */
data class Candidate(val text: String, val score: Double)

/** The C++ core, through `bindings/jni`: everything on either side of the network. */
internal class Decoder(model: ByteBuffer, lexicon: ByteBuffer, layout: Layout, allowOffensive: Boolean) :
    AutoCloseable {
    private var handle: Long
    val frameWidth: Int

    init {
        require(model.isDirect && lexicon.isDirect) { "the model and the lexicon must be in direct or mapped buffers" }
        System.loadLibrary("glissando")
        val keys = layout.letters.flatMap {
            listOf(it.label.codePointAt(0).toDouble(), it.x, it.y, it.width, it.height)
        }
        handle = open(model, lexicon, keys.toDoubleArray(), allowOffensive)
        frameWidth = frameWidth()
    }

    /** A view of the core's own memory, valid until the next call. */
    fun frame(ink: Ink): ByteBuffer {
        check(handle != 0L) { "the recognizer is closed" }
        return frame(handle, ink.flatMap { listOf(it.x, it.y, it.t) }.toTypedArray()).order(ByteOrder.nativeOrder())
    }

    /** Searches the network's [output] for the last ink that was framed. */
    fun decode(output: ByteBuffer, rows: Int, columns: Int, top: Int): List<Candidate> {
        val scores = DoubleArray(top)
        val words = decode(handle, output, rows, columns, scores)
        return buildList {
            var at = 0
            while (at < words.size) {
                add(Candidate(String(words, at + 1, words[at]), scores[size]))
                at += 1 + words[at]
            }
        }
    }

    override fun close() {
        if (handle != 0L) close(handle)
        handle = 0
    }

    /** [keys] has five numbers a key: its code point, x, y, width and height. */
    private external fun open(model: ByteBuffer, lexicon: ByteBuffer, keys: DoubleArray, allowOffensive: Boolean): Long

    private external fun frameWidth(): Int

    /** [strokes] has three arrays a stroke: x, y and t. */
    private external fun frame(handle: Long, strokes: Array<DoubleArray>): ByteBuffer

    /** Fills [scores], and gives each word as its length and then its code points. */
    private external fun decode(
        handle: Long,
        output: ByteBuffer,
        rows: Int,
        columns: Int,
        scores: DoubleArray,
    ): IntArray

    private external fun close(handle: Long)
}
