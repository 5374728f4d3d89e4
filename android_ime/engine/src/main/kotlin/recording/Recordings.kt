package org.glissando.engine.recording

import org.glissando.engine.decoding.Stroke
import org.json.JSONArray
import org.json.JSONObject
import java.io.File
import java.io.RandomAccessFile
import java.util.UUID
import kotlin.math.round

/**
 * The user's prompted swipes, as a recording file (docs/formats.md).
 *
 * A record counts once its line is whole. What a killed process or a full disk left of one gives way to the next.
 */
class Recordings(private val file: File) {
    // Where each whole line ends, after a 0 for where the first begins.
    private val ends = mutableListOf(0L)

    // Drawn at random, so that it tells people's files apart and says nothing about them.
    private var writer = "${UUID.randomUUID()}".take(8)

    val count get() = ends.size - 1

    init {
        val bytes = if (file.exists()) file.readBytes() else ByteArray(0)
        for (i in bytes.indices) if (bytes[i] == '\n'.code.toByte()) ends += i + 1L
        if (count > 0) writer = JSONObject(bytes.decodeToString(0, ends[1].toInt())).getString("writer")
    }

    fun add(prompt: Prompt, layout: String, stroke: Stroke) {
        val points = JSONObject().put("x", numbers(stroke.x)).put("y", numbers(stroke.y)).put("t", numbers(stroke.t))
        val record = JSONObject()
            .put("text", prompt.word)
            .put("context", prompt.before.trim())
            .put("writer", writer)
            .put("layout", layout)
            .put("strokes", JSONArray().put(points))
        keep(count)
        file.appendText("$record\n")
        ends += file.length()
    }

    fun removeLast() = keep(count - 1)

    fun clear() = keep(0)

    private fun numbers(values: DoubleArray) = JSONArray(values.map { round(it * 1e4) / 1e4 })

    private fun keep(records: Int) {
        RandomAccessFile(file, "rw").use { it.setLength(ends[records]) }
        ends.subList(records + 1, ends.size).clear()
    }
}
