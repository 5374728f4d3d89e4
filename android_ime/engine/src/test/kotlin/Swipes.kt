package org.glissando.engine

import org.glissando.engine.decoding.Stroke
import org.json.JSONArray
import org.json.JSONObject
import java.io.File
import kotlin.test.assertEquals
import kotlin.test.assertTrue

/** Synthetic swipes, or with `-Precordings=FILE` those of a plain recording file, and Python's word for each. */
object Swipes {
    private val file = System.getProperty("recordings") ?: File.createTempFile("swipes", ".jsonl").run {
        deleteOnExit()
        val records = glissando("synthesize", "--count", "1000").map(::JSONObject)
        for ((earlier, record) in records.chunked(2)) record.put("context", earlier.getString("text"))
        writeText(records.joinToString("\n"))
        path
    }
    private val python = glissando("decode", file, "--json", "--top", "1").map { line ->
        objects(line, "candidates").firstOrNull()?.getString("text")
    }
    val inks = File(file).readLines().map { line ->
        objects(line, "strokes").map { Stroke(it.numbers("x"), it.numbers("y"), it.numbers("t")) }
    }

    val contexts = File(file).readLines().map { JSONObject(it).opt("context") as? String }

    fun assertAgreement(words: List<String?>, share: Double) {
        assertEquals(python.size, words.size)
        val same = python.zip(words).count { (a, b) -> a == b }
        println("The same word as Python for $same of ${words.size} swipes")
        assertTrue(words.isNotEmpty() && same >= share * words.size, "$same of ${words.size}")
    }

    private fun glissando(vararg arguments: String): List<String> {
        val process = ProcessBuilder("glissando", *arguments).redirectError(ProcessBuilder.Redirect.INHERIT).start()
        return process.inputStream.reader().readLines().also { assertEquals(0, process.waitFor()) }
    }

    private fun objects(line: String, name: String) =
        JSONObject(line).getJSONArray(name).run { List(length(), ::getJSONObject) }

    private fun JSONObject.numbers(name: String) =
        optJSONArray(name, JSONArray()).run { DoubleArray(length(), ::getDouble) }
}
