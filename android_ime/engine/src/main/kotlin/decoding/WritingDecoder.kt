package org.glissando.engine.decoding

import java.nio.ByteBuffer

/** The core's decoder for handwriting. Its calls are as those of [Decoder]. */
internal object WritingDecoder {
    init {
        System.loadLibrary("glissando")
    }

    /** [grammar] is a compiled one, or null for general text. */
    external fun open(files: Array<ByteBuffer>, grammar: ByteBuffer?, userWords: Long, allowOffensive: Boolean): Long

    external fun frameWidth(): Int

    /** [guide] has its baseline and its height, or nothing. */
    external fun frame(handle: Long, strokes: Array<DoubleArray>, guide: DoubleArray): ByteBuffer

    external fun decode(
        handle: Long,
        output: ByteBuffer,
        columns: Int,
        context: IntArray?,
        scores: DoubleArray,
    ): IntArray

    external fun close(handle: Long)
}
