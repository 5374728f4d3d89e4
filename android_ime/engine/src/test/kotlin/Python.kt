package org.glissando.engine

import org.glissando.engine.decoding.Stroke
import org.json.JSONArray
import org.json.JSONObject
import kotlin.test.assertEquals

// Glissando's own commands, and what they print.

fun glissando(vararg arguments: String): List<String> {
    val process = ProcessBuilder("glissando", *arguments).redirectError(ProcessBuilder.Redirect.INHERIT).start()
    return process.inputStream.reader().readLines().also { assertEquals(0, process.waitFor()) }
}

fun inkIn(record: String) = objects(record, "strokes").map { Stroke(it.numbers("x"), it.numbers("y"), it.numbers("t")) }

fun firstCandidateIn(line: String) = objects(line, "candidates").firstOrNull()?.getString("text")

private fun objects(line: String, name: String) =
    JSONObject(line).getJSONArray(name).run { List(length(), ::getJSONObject) }

private fun JSONObject.numbers(name: String) = optJSONArray(name, JSONArray()).run {
    DoubleArray(length(), ::getDouble)
}
