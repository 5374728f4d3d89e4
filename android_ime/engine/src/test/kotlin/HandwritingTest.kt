package org.glissando.engine

import org.glissando.engine.decoding.HandwritingRecognizer
import org.glissando.engine.editing.Field
import org.glissando.engine.editing.Field.Capitals
import org.glissando.engine.editing.Field.Kind
import org.glissando.engine.keys.Pages
import org.glissando.engine.keys.Role
import org.glissando.engine.touch.Pad
import org.glissando.engine.touch.Point
import java.io.File
import kotlin.io.path.createTempDirectory
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertIs
import kotlin.test.assertTrue

private val TEXTS = "hello|world|see you|john smith|Anna|Zorblat|.|,|O|c|C|12|\$5".split('|') +
    "S55-O1O|-4821|1O/2|1/2O15|1O:3O|Ann@mail.com|www.bbc.com/news".split('|')
private val PRINTED = TEXTS.zip(
    glissando("synthesize", "--handwriting", "--", *TEXTS.toTypedArray()).map(::inkIn),
).toMap()

/** On the pad's guide. */
private fun strokesOf(text: String) = PRINTED.getValue(text).map { stroke ->
    val (baseline, height) = Pad.GUIDE
    stroke.x.zip(stroke.y) { x, y -> Point(0.1 + height * x, baseline + height * y, 0) }
}

private fun Bench.draw(stroke: List<Point>, id: Int = 0, isPen: Boolean = false) {
    keyboard.pad.down(id, isPen, stroke::first)
    stroke.forEach { keyboard.pad.move(id, it) }
    keyboard.pad.up(id, stroke.last())
}

/** The last stroke has just ended. */
private fun Bench.write(text: String, gapMs: Long = 100) = strokesOf(text).forEach {
    threads.pass(gapMs)
    draw(it)
}

private fun Bench.written(vararg texts: String) = texts.map {
    write(it)
    settled()
}.last()

private fun onPad(shown: String = "|", field: Field = Field(), test: Bench.() -> Unit) = bench {
    open(shown, field)
    keyboard.press(Role.HANDWRITING)
    test()
}

class HandwritingTest {
    @Test
    fun `ink is read after a pause, and not between its strokes`() = onPad {
        write("Anna", gapMs = Pad.PAUSE_MS - 50)
        threads.pass(Pad.PAUSE_MS - 50)
        assertEquals("|", "$editor")
        threads.pass(100)
        assertEquals("Anna|", "$editor")
        assertTrue(keyboard.pad.strokes.isEmpty())
    }

    @Test
    fun `words get their spaces and a sentence its capital`() = onPad(field = Field(capitals = Capitals.SENTENCES)) {
        assertEquals("Hello, Anna. See you|", written("hello", ",", "Anna", ".", "see you"))
    }

    @Test
    fun `the guide tells a small letter from its capital`() = onPad {
        assertEquals("c C|", written("c", "C"))
    }

    @Test
    fun `an alternative replaces it, and backspace takes it whole`() = onPad("so |") {
        written("see you")
        val other = offered().first()
        pick(other)
        assertEquals("so $other|", settled())
        type("⌫")
        assertEquals("so |", settled())
        assertEquals("so see you|", written("see you"))
    }

    @Test
    fun `a key comes after the ink that was waiting, but backspace drops that ink`() = onPad {
        write("hello")
        type("!")
        write("world")
        type("⌫")
        assertEquals("hello!|", settled())
        write("world")
        keyboard.press(Role.LETTERS)
        swipe("people")
        assertEquals("hello! world people|", settled())
    }

    @Test
    fun `ink never reaches another field`() = onPad {
        write("hello")
        val first = editor
        open()
        assertEquals("|" to "|", settled() to "$first")
    }

    @Test
    fun `ink does not follow a cursor that someone else has moved`() = onPad("so far|") {
        write("hello")
        editor.moveCursor(2)
        assertEquals("so| far", settled())
    }

    @Test
    fun `a sign begins a word, and a number goes on after its point`() = onPad("only|") {
        assertEquals("only \$5.12|", written("\$5", ".", "12"))
    }

    @Test
    fun `an alternative gets the space that suits it`() = onPad("so|") {
        assertEquals("so,|", written(","))
        val word = offered().first { it[0].isLetterOrDigit() }
        pick(word)
        assertEquals("so $word|", settled())
        pick(",")
        assertEquals("so,|", settled())
    }

    @Test
    fun `each word of a name gets its capital`() = onPad(field = Field(capitals = Capitals.WORDS)) {
        assertEquals("John Smith|", written("john smith"))
    }

    @Test
    fun `a pen writes under a resting hand`() = onPad {
        keyboard.pad.down(7) { Point(1.5, 0.9, 0) }
        strokesOf("hello").forEach { draw(it, isPen = true) }
        keyboard.pad.up(7, Point(1.6, 0.9, 0))
        draw(listOf(Point(1.5, 0.3, 0), Point(1.5, 0.7, 0)), id = 8)
        assertEquals("hello|", settled())
    }

    @Test
    fun `a field's grammar reads look-alikes, and goes on from what is there`() = onPad {
        for ((kind, parts, expected) in listOf(
            Triple(Kind.PHONE, arrayOf("S55-O1O", "-4821"), "555-010-4821"),
            Triple(Kind.DATE, arrayOf("1O/2", "1/2O15"), "10/21/2015"),
            Triple(Kind.TIME, arrayOf("1O:3O"), "10:30"),
            Triple(Kind.NUMBER, arrayOf("12", "O"), "120"),
            Triple(Kind.EMAIL, arrayOf("Ann@mail.com"), "ann@mail.com"),
            Triple(Kind.URL, arrayOf("www.bbc.com/news"), "www.bbc.com/news"),
        )) {
            open(field = Field(kind))
            assertEquals("$expected|", written(*parts))
        }
    }

    @Test
    fun `the pad stays from field to field, but a password has none`() = onPad {
        open(field = Field(Kind.PHONE))
        assertEquals(Pages.HANDWRITING, keyboard.page.name)
        open(field = Field(Kind.PASSWORD))
        assertEquals(Pages.LETTERS, keyboard.page.name)
        keyboard.press(Role.HANDWRITING)
        assertEquals(Pages.LETTERS, keyboard.page.name)
    }

    @Test
    fun `handwriting teaches no words`() = onPad {
        val folder = createTempDirectory().toFile()
        keyboard.options = Options(userWords = folder.resolve("words.txt"))
        assertEquals("Zorblat ".repeat(5).trim() + "|", written(*Array(5) { "Zorblat" }))
        assertFalse(folder.resolve("words.txt").exists())
        folder.deleteRecursively()
    }

    @Test
    fun `a damaged model is named, and the keys still work`() =
        Bench({ if (it == Assets.WRITING_MODEL) direct(ByteArray(99)) else SHIPPED.map(it) }).use { bench ->
            bench.keyboard.press(Role.HANDWRITING)
            assertEquals("|", bench.written("hello"))
            assertEquals(Strip.Task.HANDWRITING, assertIs<Strip.Failure>(bench.keyboard.strip).task)
            bench.keyboard.press(Role.HANDWRITING)
            bench.swipe("hello")
            assertEquals("hello|", bench.settled())
        }

    @Test
    fun `the recognizer gives Python's first reading`() {
        val file = File.createTempFile("writing", ".jsonl").apply { deleteOnExit() }
        glissando("synthesize", "--handwriting", "--sloppiness", "3", "--output", "$file")
        val python = glissando("decode", "$file", "--handwriting", "--json").map(::firstCandidateIn)
        HandwritingRecognizer(SHIPPED.map(Assets.WRITING_MODEL), listOf(SHIPPED.map(Assets.lexicon("en")))).use {
            val own = file.readLines().map { line -> it.decode(inkIn(line)).first().text }
            assertTrue(own.size > 90 && own.zip(python).count { (a, b) -> a != b } <= 1)
        }
    }
}
