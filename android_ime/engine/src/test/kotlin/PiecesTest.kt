package org.glissando.engine

import org.glissando.engine.editing.Field
import org.glissando.engine.keys.Role
import org.glissando.engine.touch.Point
import kotlin.test.Test
import kotlin.test.assertEquals

class PiecesTest {
    private fun twoThumbs(test: Bench.() -> Unit) = bench {
        keyboard.options = Options(usesTwoThumbs = true)
        open()
        test()
    }

    /** The finger is off the glass for 60 ms before each of these points. */
    private fun Bench.slip(word: String, vararg landings: Int) {
        val points = path(word)
        val bounds = listOf(0) + landings.flatMap { listOf(it - 2, it) } + points.size
        touch(*bounds.chunked(2) { (first, end) -> points.subList(first, end) }.toTypedArray())
    }

    private fun Bench.inTurn(pieces: String, pause: Long) = pieces.split(' ').forEach {
        threads.pass(pause)
        swipe(it)
    }

    @Test
    fun `a finger that slips off the glass writes one word, wherever it slips`() = bench {
        for (landing in 5..59 step 6) {
            open("I like the|")
            slip("keyboard", landing)
            assertEquals("I like the keyboard|", settled(), "at point $landing")
        }
        open("I like the|")
        slip("keyboard", 24, 43)
        assertEquals("I like the keyboard|", settled())
    }

    @Test
    fun `a rejoined word has its capital and its spaces, and is deleted whole`() = bench {
        open("|is here", MESSAGE)
        slip("everybody", 33)
        assertEquals("Everybody| is here", settled())
        type("⌫")
        assertEquals("|is here", settled())
    }

    @Test
    fun `pieces rejoin though the decoder lags, and in a terminal`() = bench {
        for (field in listOf(Field(), Field(isTerminal = true))) {
            open(field = field)
            threads.decoder.isStalled = true
            slip("keyboard", 33)
            threads.decoder.isStalled = false
            assertEquals("keyboard|", settled())
        }
    }

    @Test
    fun `two quick whole words never fuse`() {
        for (usesTwoThumbs in listOf(false, true)) {
            bench {
                keyboard.options = Options(usesTwoThumbs = usesTwoThumbs)
                for (words in listOf("come in to", "the end", "not the", "we were", "it is so", "for real", "no one")) {
                    for (pause in listOf(0L, 60L, 200L)) {
                        open()
                        inTurn(words, pause)
                        assertEquals("$words|", settled(), "after $pause ms")
                    }
                }
            }
        }
    }

    @Test
    fun `a quick tap on a swipe's last key begins the next word`() = bench {
        swipe("the")
        tap("end")
        assertEquals("the end|", settled())
    }

    @Test
    fun `without the setting, each thumb writes its own word`() = bench {
        touch(path("fast"), path("moon", start = 200))
        assertEquals("fast moon|", settled())
    }

    @Test
    fun `swipes and taps in turn make one word`() = twoThumbs {
        for (pieces in listOf("keyb oard", "p rob lem", "bec a use", "t o morrow", "understan d")) {
            open("a|")
            type(" ")
            inTurn(pieces, pause = 150)
            assertEquals("a ${pieces.replace(" ", "")}|", settled())
        }
    }

    @Test
    fun `one thumb taps while the other swipes`() = twoThumbs {
        touch(path("detaed"), path("il", start = 520))
        assertEquals("detailed|", settled())
    }

    @Test
    fun `a thumb that waits on its key is neither a tap nor a long press`() = twoThumbs {
        val waiting = path("ion", start = 580)
        touch(path("stat"), listOf(Point(waiting[0].x, waiting[0].y, 100)) + waiting)
        assertEquals("station|", settled())
    }

    @Test
    fun `a pause or the space bar ends a word of pieces`() = twoThumbs {
        inTurn("under stand", pause = 600)
        type(" ")
        swipe("under")
        keyboard.press(Role.SPACE)
        swipe("stand")
        assertEquals("under stand under stand|", settled())
    }

    @Test
    fun `a swipe may begin with a long rest, and then run along the accents`() = bench {
        for (word in listOf("try", "are", "we")) {
            open()
            val points = path(word, start = 2000)
            touch(listOf(Point(points[0].x, points[0].y, 0)) + points)
            assertEquals("$word|", settled())
        }
    }

    @Test
    fun `the points before a touch is known to be a swipe are part of its ink`() = bench {
        keyboard.finish()
        val points = path("word")
        touch(points)
        assertEquals(points.map { it.x }, looseSwipes.single().x.take(points.size))
    }

    @Test
    fun `the preview of a piece shows the whole word`() = bench {
        val points = path("keyboard")
        touch(points.take(30))
        threads.pass(40)
        keyboard.touches.down(0) { points[31] }
        for (point in points.drop(32)) keyboard.touches.move(0, point)
        threads.pass(100)
        assertEquals(Strip.Preview("keyboard"), keyboard.strip)
    }
}
