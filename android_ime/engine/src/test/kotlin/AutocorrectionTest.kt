package org.glissando.engine

import org.glissando.engine.editing.Field
import org.glissando.engine.keys.Role
import org.glissando.engine.touch.Point
import org.glissando.engine.words.UserWords
import org.junit.Rule
import org.junit.rules.TemporaryFolder
import java.io.File
import kotlin.test.Test
import kotlin.test.assertEquals

class AutocorrectionTest {
    @get:Rule val folder = TemporaryFolder()

    @Test
    fun `tapped words are put right as they end`() = bench {
        open(field = MESSAGE)
        tap("teh parcel dosnt mattter, i recieve it tomorow")
        keyboard.press(Role.ENTER)
        assertEquals("The parcel doesn't matter, I receive it tomorrow\n|", settled())
    }

    @Test
    fun `words, names and swearing stay as they were tapped`() = bench {
        val text = "i think its ill form the fucking zorblat, were wont btw www."
        tap(text)
        assertEquals("I${text.drop(1)}|", settled())
    }

    @Test
    fun `a tap in a key's corner never becomes an offensive word, nor is a blocked one written`() = bench {
        val t = path("t", down = 0.45)
        touch(t.map { Point(it.x - 0.045, it.y, it.t) })
        tap("ag ")
        assertEquals("tag |", settled())
        val file = File(folder.root, "words.txt")
        UserWords.at(file).block("don't")
        keyboard.options = Options(userWords = file)
        open()
        tap("dont ")
        assertEquals("dont |", settled())
    }

    @Test
    fun `touches are not read on another layout`() = bench {
        tap("yes")
        keyboard.options = Options(layout = "dvorak")
        tap(" ")
        assertEquals("yes |", settled())
    }

    @Test
    fun `a correction can be followed by a full stop, and undone after a new line`() = bench {
        open(field = Field(action = Field.Action.NEW_LINE))
        tap("teh  teh")
        keyboard.press(Role.ENTER)
        assertEquals("the. the\n|", settled())
        tap("⌫")
        assertEquals("the. teh\n|", settled())
    }

    @Test
    fun `the strip shows the correction first`() = bench {
        tap("becuase")
        assertEquals("because", offered().first())
    }

    @Test
    fun `backspace restores what was typed, and the third time it is learnt`() = bench {
        keyboard.options = Options(userWords = File(folder.root, "words.txt"))
        repeat(3) {
            open()
            tap("thhe ")
            assertEquals("the |", settled())
            tap("⌫")
            assertEquals("thhe |", settled())
        }
        tap("thhe ")
        assertEquals("thhe thhe |", settled())
    }

    @Test
    fun `a capital by shift, an edit, an address and a cursor inside a word all keep a word`() = bench {
        keyboard.press(Role.SHIFT)
        tap("teh tex⌫h @teh x.teh ")
        assertEquals("Teh teh @teh x.teh |", settled())
        open("|ran")
        tap("teh ")
        assertEquals("teh |ran", settled())
    }

    @Test
    fun `some fields and a setting have no corrections`() = bench {
        val fields = listOf(Field.Kind.PASSWORD, Field.Kind.URL, Field.Kind.EMAIL).map(::Field) +
            listOf(Field(wantsSuggestions = false), Field(isTerminal = true), Field(capitals = Field.Capitals.WORDS))
        for (field in fields) {
            open(field = field)
            tap("teh ")
            assertEquals("teh |", settled().lowercase(), "$field")
        }
        keyboard.options = Options(corrects = false)
        open()
        tap("teh ")
        assertEquals("teh |", settled())
    }

    @Test
    fun `a space that comes down before the last letter lifts still corrects`() = bench {
        tap("te")
        threads.pass(100)
        touch(path("h"), path(" ", start = 20).take(2))
        assertEquals("the |", settled())
    }

    @Test
    fun `taps do not wait long for a decoder that hangs, and are not corrected late`() = bench {
        threads.decoder.isStalled = true
        tap("teh cat ")
        assertEquals("teh cat |", settled())
        threads.decoder.isStalled = false
        assertEquals("teh cat |", settled())
    }

    @Test
    fun `a correction for text that has changed is dropped, and the space is not`() = bench {
        open("so |")
        tap("teh")
        settled()
        threads.decoder.isStalled = true
        type(" ")
        editor.moveCursor(2)
        threads.pass(50)
        threads.decoder.isStalled = false
        assertEquals("so | teh", settled())
    }
}
