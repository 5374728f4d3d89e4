package org.glissando.engine.decoding

import org.glissando.engine.keys.Layout
import java.nio.ByteBuffer

/** A file, a word or an ink that the core refuses. The message names the cause, and never holds typed text. */
class DecoderException(message: String) : RuntimeException(message)

/**
 * The C++ core, through `bindings/jni`: everything on either side of the network.
 *
 * Calls that find words fill `scores`, whose size is the most that they find, and give the words a line each. A
 * tab comes before one that is not a known word.
 */
internal object Decoder {
    init {
        System.loadLibrary("glissando")
    }

    /** Five numbers a key: its code point, x, y, width and height. */
    fun keysOf(layout: Layout) = layout.letters
        .flatMap { listOf(it.label.codePointAt(0).toDouble(), it.x, it.y, it.width, it.height) }
        .toDoubleArray()

    external fun checkLexicon(file: ByteBuffer)

    external fun checkKeys(keys: DoubleArray)

    /** [files] are the model, and then the lexicons. [userWords] is their handle, or 0. */
    external fun open(files: Array<ByteBuffer>, keys: DoubleArray, userWords: Long, allowOffensive: Boolean): Long

    external fun frameWidth(): Int

    external fun habitsWidth(): Int

    external fun checkHabits(habits: FloatArray)

    /** [strokes] has three arrays a stroke: x, y and t. Gives the core's own memory, valid until the next call. */
    external fun frame(handle: Long, strokes: Array<DoubleArray>, habits: FloatArray): ByteBuffer

    /** Changes [habits] in place. */
    external fun adapt(handle: Long, strokes: Array<DoubleArray>, word: IntArray, habits: FloatArray)

    /** Searches the network's [output] for the last ink that was framed. */
    external fun decode(
        handle: Long,
        output: ByteBuffer,
        columns: Int,
        context: IntArray?,
        scores: DoubleArray,
    ): IntArray

    external fun suggest(handle: Long, context: IntArray?, prefix: IntArray, scores: DoubleArray): IntArray

    external fun revise(
        handle: Long,
        context: IntArray?,
        words: IntArray,
        following: IntArray,
        scores: DoubleArray,
    ): IntArray

    external fun couldLearn(handle: Long, word: IntArray): Boolean

    /** Tells whether the user's words have changed. */
    external fun learn(handle: Long, word: IntArray): Boolean

    external fun close(handle: Long)
}
