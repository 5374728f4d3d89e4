package org.glissando.engine

import org.glissando.engine.decoding.Stroke
import org.glissando.engine.touch.Point
import org.json.JSONArray
import org.json.JSONObject
import java.io.File
import kotlin.system.measureNanoTime
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue

/** Kotlin against Python, on synthetic swipes, or with `-Precordings=FILE` on those of a plain recording file. */
class AgreementTest {
    private companion object {
        fun glissando(vararg arguments: String): List<String> {
            val process = ProcessBuilder("glissando", *arguments).redirectError(ProcessBuilder.Redirect.INHERIT).start()
            return process.inputStream.reader().readLines().also { assertEquals(0, process.waitFor()) }
        }

        fun JSONArray.objects() = List(length(), ::getJSONObject)

        fun JSONObject.numbers(name: String) = optJSONArray(name, JSONArray()).run {
            DoubleArray(length(), ::getDouble)
        }

        val file = System.getProperty("recordings") ?: File.createTempFile("swipes", ".jsonl").apply {
            deleteOnExit()
            glissando("synthesize", "--count", "1000", "--output", path)
        }.path
        val inks = File(file).readLines().map { line ->
            JSONObject(line).getJSONArray("strokes").objects().map {
                Stroke(it.numbers("x"), it.numbers("y"), it.numbers("t"))
            }
        }
        val python = glissando("decode", file, "--json", "--top", "1").map { line ->
            JSONObject(line).getJSONArray("candidates").objects().firstOrNull()?.getString("text")
        }
    }

    private fun assertAgrees(what: String, words: List<String?>, share: Double) {
        assertEquals(python.size, words.size)
        val same = python.zip(words).count { (a, b) -> a == b }
        println("$what: the same word as Python for $same of ${words.size} swipes")
        assertTrue(words.isNotEmpty() && same >= share * words.size, "$same of ${words.size}")
    }

    @Test
    fun `the recognizer gives Python's first word`() = recognizer().use { recognizer ->
        val words = inks.map { recognizer.decode(it).firstOrNull()?.text }
        val ms = inks.map { measureNanoTime { recognizer.decode(it) } / 1e6 }.sorted()
        println("Recognizer: mean %.2f ms, p99 %.2f ms".format(ms.average(), ms[ms.size * 99 / 100]))
        assertAgrees("Recognizer", words, 0.999)
    }

    // Here an ink may also be taken for a tap or a long press.
    @Test
    fun `touches on the keyboard write Python's first word`() = Bench().use { bench ->
        val words = inks.map { (stroke) ->
            bench.open()
            bench.touch(stroke.x.indices.map { Point(stroke.x[it], stroke.y[it], stroke.t[it].toLong()) })
            bench.settled().removeSuffix("|")
        }
        assertAgrees("Keyboard", words, 0.98)
    }
}
