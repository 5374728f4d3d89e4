package org.glissando.engine

import org.glissando.engine.editing.Field
import org.glissando.engine.keys.Role
import java.io.FileNotFoundException
import java.nio.ByteBuffer
import kotlin.random.Random
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertIs

/** What happens when the decoder or the editor is slow, silent or broken. */
class OrderingTest {
    @Test
    fun `swipes made while the model loads all arrive, in order, once`() = bench {
        threads.decoder.isStalled = true
        open(field = Field(capitals = Field.Capitals.SENTENCES))
        swipe("hello")
        type(",")
        swipe("wrong")
        type("⌫")
        swipe("world")
        type(".")
        swipe("again")
        assertEquals("|", settled())
        threads.decoder.isStalled = false
        assertEquals("Hello, world. Again|", settled())
    }

    @Test
    fun `taps do not wait for the model`() = bench {
        threads.decoder.isStalled = true
        type("hi")
        assertEquals("hi|", settled())
    }

    @Test
    fun `previews do not pile up behind a slow decoder`() = bench {
        settled()
        threads.decoder.isStalled = true
        swipe("extraordinarily")
        assertEquals(2, threads.decoder.backlog)
    }

    @Test
    fun `a result that comes after the field changed is dropped`() = bench {
        val first = editor
        threads.decoder.isStalled = true
        swipe("secret")
        type("s")
        open()
        threads.decoder.isStalled = false
        swipe("hello")
        assertEquals("hello|", settled())
        assertEquals("|", first.toString())
    }

    @Test
    fun `a result that comes after the cursor moved is dropped`() = bench {
        open("one two|")
        threads.decoder.isStalled = true
        swipe("hello")
        type(",")
        editor.moveCursor(3)
        threads.pass(1)
        threads.decoder.isStalled = false
        assertEquals("one| two", settled())
    }

    @Test
    fun `a result that comes after the app restarted the field is dropped`() = bench {
        threads.decoder.isStalled = true
        swipe("hello")
        keyboard.start(Field(), editor, 0, 0, isRestart = true)
        threads.decoder.isStalled = false
        assertEquals("|", settled())
    }

    @Test
    fun `a restart that changes nothing keeps the swiped word's space and its backspace`() = bench {
        for (next in listOf("a", "⌫")) {
            swipe("hello")
            settled()
            keyboard.start(Field(), editor, editor.cursor, editor.cursor, isRestart = true)
            type(next)
        }
        assertEquals("hello a |", settled())
    }

    @Test
    fun `late reports of our own edits are not taken for the user's moves`() = Bench(reportDelayMs = 1500).use {
        listOf("hello", "beautiful", "wrong").forEach(it::swipe)
        it.threads.pass(5000)
        it.type("⌫")
        assertEquals("hello beautiful |", it.settled())
    }

    @Test
    fun `an editor that never answers holds input up for a moment, once`() = bench {
        threads.pass(0)
        threads.reader.isStalled = true
        open("Dear|")
        type(",")
        threads.pass(200)
        assertEquals("Dear,|", editor.toString())
        swipe("hello")
        swipe("wrong")
        threads.pass(0)
        type("⌫a")
        assertEquals("Dear, hello a|", editor.toString())
        assertEquals(1, threads.reader.backlog)
        threads.reader.isStalled = false
        assertEquals("Dear, hello a|", settled())
    }

    @Test
    fun `an editor that answers null and hides its cursor can be typed in`() = bench {
        open("one|", claimedCursor = -1).answer = { null }
        swipe("hello")
        swipe("wrong")
        settled()
        type("⌫" + "⌫".repeat(8))
        assertEquals("on|", settled())
    }

    @Test
    fun `an editor that always claims to be empty still gets its spaces`() = Bench(
        reportDelayMs = 99_999,
    ).use { bench ->
        bench.open().answer = { "" to "" }
        for (word in listOf("hello", "world")) {
            bench.swipe(word)
            bench.settled()
        }
        assertEquals("hello world|", bench.settled())
    }

    @Test
    fun `an editor that reports during the edit is understood`() = Bench(reportDelayMs = null).use { bench ->
        bench.open("|end")
        listOf("hello", "wrong").forEach(bench::swipe)
        bench.type("⌫")
        assertEquals("hello | end", bench.settled())
    }

    @Test
    fun `a wrong first position never makes the cursor jump`() = bench {
        open("one two |end", claimedCursor = 0)
        swipe("hello")
        assertEquals("one two hello| end", settled())
    }

    @Test
    fun `taps survive an app that rewrites the text after each`() = bench {
        threads.pass(0)
        threads.reader.isStalled = true
        for (digit in "12345") {
            type("$digit")
            editor.replace(0, 0, "-")
            threads.pass(10)
        }
        threads.reader.isStalled = false
        assertEquals("12345", settled().filter(Char::isDigit))
    }

    @Test
    fun `a model or lexicon that fails to load leaves tapping, and says what is wrong`() {
        fun broken(name: String, map: (String) -> ByteBuffer) = Assets { if (name in it) map(it) else SHIPPED.map(it) }
        fun damage(path: String) = direct(ROOT.resolve("models/$path").readBytes().also { it[5000]++ })
        val cases = mapOf(
            broken("tflite", ::damage) to "damaged",
            broken("lexicon", ::damage) to "damaged",
            broken("lexicon") { throw FileNotFoundException(it) } to "en.lexicon",
            broken("tflite") { throw UnsatisfiedLinkError("no library") } to "no library",
        )
        for ((assets, cause) in cases) {
            Bench(assets).use { bench ->
                bench.settled()
                assertContains(assertIs<Strip.Failure>(bench.keyboard.strip).cause, cause)
                bench.type("a")
                bench.swipe("hello")
                assertEquals("a|", bench.settled())
                assertContains(assertIs<Strip.Failure>(bench.keyboard.strip).cause, cause)
                bench.type("b")
                assertEquals("ab|", bench.settled())
            }
        }
    }

    @Test
    fun `the text does not depend on how slow the decoder and the editor are`() {
        fun typed(seed: Int, delays: Random?) = Bench(reportDelayMs = delays?.nextLong(900) ?: 0).use { bench ->
            val script = Random(seed)
            bench.open(field = Field(capitals = Field.Capitals.SENTENCES, action = Field.Action.NEW_LINE))
            bench.settled()
            repeat(40) {
                bench.threads.decoder.isStalled = delays?.nextBoolean() == true
                bench.threads.reader.isStalled = delays?.nextBoolean() == true
                when (script.nextInt(8)) {
                    0, 1 -> bench.swipe(listOf("hello", "we", "dont").random(script))
                    2 -> bench.keyboard.press(Role.ENTER)
                    3 -> bench.keyboard.onSlide(script.nextInt(-3, 4))
                    else -> bench.type("ai ,.(⌫⌫".random(script).toString())
                }
                bench.threads.pass(delays?.nextLong(100) ?: 1000)
            }
            bench.threads.decoder.isStalled = false
            bench.settled()
        }
        for (seed in 1..60) assertEquals(typed(seed, null), typed(seed, Random(-seed)), "seed $seed")
    }
}
