package org.glissando.engine

import org.glissando.engine.decoding.DecoderException
import org.glissando.engine.decoding.Recognizer
import org.glissando.engine.decoding.Stroke
import org.glissando.engine.keys.Key
import org.glissando.engine.keys.Layout
import java.io.File
import java.nio.ByteBuffer
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertTrue

val QWERTY = Layout.parse(SHIPPED.text("layouts/qwerty.json"))

fun recognizer(layout: Layout = QWERTY, lexicon: ByteBuffer = SHIPPED.map("lexicons/en.lexicon")) =
    Recognizer(SHIPPED.map("swipe.tflite"), listOf(lexicon), layout)

class RecognizerTest {
    private val you =
        Stroke(doubleArrayOf(0.55, 0.85, 0.65), doubleArrayOf(0.17, 0.15, 0.18), doubleArrayOf(0.0, 180.0, 330.0))

    private fun zigzag(points: Int) = Stroke(
        DoubleArray(points) {
            0.1 + 0.8 * (it % 2)
        },
        DoubleArray(points) { 0.5 },
        DoubleArray(0),
    )

    @Test
    fun `one ink leaves no trace in the next`() = recognizer().use {
        val first = it.decode(listOf(you), top = 3)
        it.decode(listOf(zigzag(9)))
        assertEquals(first, it.decode(listOf(you), top = 3))
        assertEquals("you", first[0].text)
        assertEquals(first.sortedByDescending { candidate -> candidate.score }, first)
    }

    @Test
    fun `bad ink is refused with its cause, and the next ink still decodes`() = recognizer().use { recognizer ->
        val inks = listOf(
            emptyList(),
            listOf(Stroke(doubleArrayOf(0.5, Double.NaN), doubleArrayOf(0.5, 0.5), DoubleArray(0))),
            listOf(Stroke(doubleArrayOf(0.5, 0.6), doubleArrayOf(0.5), DoubleArray(0))),
            listOf(zigzag(5000)),
        )
        val causes = inks.map { assertFailsWith<DecoderException> { recognizer.decode(it) }.message }
        assertEquals(inks.size, causes.distinct().size)
        assertEquals("you", recognizer.decode(listOf(you))[0].text)
    }

    @Test
    fun `bad files and layouts are refused`() {
        assertFailsWith<DecoderException> { recognizer(lexicon = direct(ByteArray(0))) }
        assertFailsWith<DecoderException> { recognizer(lexicon = SHIPPED.map("swipe.tflite")) }
        assertFailsWith<IllegalArgumentException> { recognizer(lexicon = ByteBuffer.allocate(64)) }
        val noLetters = Layout(listOf(Key(",", 0.0, 0.0, 1.0, 1.0)))
        assertContains(assertFailsWith<DecoderException> { recognizer(noLetters) }.message!!, "no letter keys")
    }

    @Test
    fun `a closed recognizer says so`() {
        val recognizer = recognizer().apply { close() }
        assertFailsWith<IllegalStateException> { recognizer.decode(listOf(you)) }
        recognizer.close()
    }

    @Test
    fun `memory stays flat over many swipes and reloads`() = Bench().use { bench ->
        // Anonymous memory outside the Java heap, which the build gives a fixed size and touches in advance.
        fun megabytes() =
            File("/proc/self/status").readLines().first { "RssAnon" in it }.filter(Char::isDigit).toInt() / 1024.0
        fun javaMegabytes() = Runtime.getRuntime().run {
            gc()
            (totalMemory() - freeMemory()) / 1e6
        }
        fun work() = repeat(100) { round ->
            bench.keyboard.options = Options(allowsOffensive = round % 2 == 0)
            repeat(5) { listOf("we", "extraordinary", "hello").forEach(bench::swipe) }
            bench.editor.text.setLength(0)
            bench.editor.moveCursor(0)
            bench.settled()
        }
        work()
        val (native, java) = megabytes() to javaMegabytes()
        work()
        assertTrue(megabytes() - native < 8, "grew from $native to ${megabytes()} MB")
        assertTrue(javaMegabytes() - java < 1.5, "the heap grew from $java to ${javaMegabytes()} MB")
    }
}
