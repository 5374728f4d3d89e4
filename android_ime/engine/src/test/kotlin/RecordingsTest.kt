package org.glissando.engine

import org.glissando.engine.decoding.Stroke
import org.glissando.engine.recording.Prompt
import org.glissando.engine.recording.Recordings
import org.glissando.engine.recording.promptsOf
import org.json.JSONObject
import java.io.File
import kotlin.test.Test
import kotlin.test.assertEquals

class RecordingsTest {
    private val file = File.createTempFile("recordings", ".jsonl").apply { deleteOnExit() }
    private val stroke = Stroke(doubleArrayOf(0.123456, 0.5), doubleArrayOf(0.25, 0.75), doubleArrayOf(0.0, 16.0))

    private fun Recordings.add(word: String) = add(Prompt("I see ", word, " now"), "dvorak", stroke)

    private fun saved(name: String) = file.readLines().map { JSONObject(it).getString(name) }

    @Test
    fun `a record has its released fields`() {
        Recordings(file).add("you")
        val expected = """{"text": "you", "context": "I see", "writer": "${saved("writer")[0]}", "layout": "dvorak",
            "strokes": [{"x": [0.1235, 0.5], "y": [0.25, 0.75], "t": [0, 16]}]}"""
        assertEquals(JSONObject(expected).toMap(), JSONObject(file.readText()).toMap())
    }

    @Test
    fun `a line that was cut off anywhere costs no other record`() {
        Recordings(file).apply { listOf("über", "naïve").forEach { add(it) } }
        val whole = file.readBytes()
        val firstEnd = whole.indexOf('\n'.code.toByte()) + 1
        for (length in whole.indices) {
            file.writeBytes(whole.copyOf(length))
            Recordings(file).add("next")
            assertEquals(listOfNotNull("über".takeIf { length >= firstEnd }, "next"), saved("text"))
            assertEquals(1, saved("writer").distinct().size)
        }
    }

    @Test
    fun `records can be taken back`() {
        val recordings = Recordings(file).apply { listOf("one", "two").forEach { add(it) } }
        recordings.removeLast()
        recordings.add("three")
        assertEquals(listOf("one", "three"), saved("text"))
        recordings.clear()
        assertEquals(0 to 0L, recordings.count to file.length())
    }

    @Test
    fun `single letters are not prompted`() = assertEquals(
        listOf(Prompt("I ", "don't", " a bit"), Prompt("I don't a ", "bit", "")),
        promptsOf("I don't a bit"),
    )
}
