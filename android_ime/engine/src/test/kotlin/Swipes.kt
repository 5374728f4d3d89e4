package org.glissando.engine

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
    private val python = glissando("decode", file, "--json", "--top", "1").map(::firstCandidateIn)
    val inks = File(file).readLines().map(::inkIn)

    val contexts = File(file).readLines().map { JSONObject(it).opt("context") as? String }

    fun assertAgreement(words: List<String?>, share: Double) {
        assertEquals(python.size, words.size)
        val same = python.zip(words).count { (a, b) -> a == b }
        println("The same word as Python for $same of ${words.size} swipes")
        assertTrue(words.isNotEmpty() && same >= share * words.size, "$same of ${words.size}")
    }
}
