package org.glissando.engine

import org.glissando.engine.decoding.DecoderException
import org.glissando.engine.editing.Field
import org.glissando.engine.words.Standing
import org.glissando.engine.words.UserWord
import org.glissando.engine.words.UserWords
import org.junit.Rule
import org.junit.rules.TemporaryFolder
import java.io.File
import java.io.IOException
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse
import kotlin.test.assertIs
import kotlin.test.assertNotEquals
import kotlin.test.assertTrue

class UserWordsTest {
    @get:Rule val folder = TemporaryFolder()
    private val file get() = File(folder.root, "words.txt")

    private fun keeping(test: Bench.() -> Unit) = bench {
        keyboard.options = Options(userWords = file)
        test()
    }

    private fun Bench.swiped(word: String): String {
        open()
        swipe(word.lowercase())
        return settled().removeSuffix("|")
    }

    /** A folder in the draft's place fails the write, as a full disk would. */
    private fun fillDisk() = File("$file.new/full").apply { mkdirs() }.parentFile

    @Test
    fun `a word typed three times can be swiped, also by the next process`() = keeping {
        assertNotEquals("Kubxctl", swiped("Kubxctl"))
        open()
        type("Kubxctl (Kubxctl), ")
        settled()
        assertFalse(file.exists())
        type("Kubxctl.")
        settled()
        assertEquals("Kubxctl", swiped("Kubxctl"))
        assertEquals(listOf(UserWord("Kubxctl", Standing.LEARNT)), UserWords(file).all)
    }

    @Test
    fun `secret, incognito and address fields teach nothing, and offer to keep nothing`() = keeping {
        val kinds = listOf(Field.Kind.PASSWORD, Field.Kind.URL, Field.Kind.EMAIL).map(::Field)
        for (field in kinds + Field(isIncognito = true) + Field(wantsSuggestions = false)) {
            open(field = field)
            type("Kubxctl Kubxctl Kubxctl Kubxctl")
            settled()
            keyboard.hold("word")
            assertEquals(null, assertIs<Strip.Suggestions>(keyboard.strip).newWord)
            keyboard.add("Kubxctl")
            settled()
        }
        open()
        type("Kubxctl Kubxctl ")
        settled()
        assertFalse(file.exists())
    }

    @Test
    fun `parts of addresses, and words that were only passed over, are not learnt`() = keeping {
        repeat(4) {
            open("Kubxctl|")
            type(" ⌫ zorkin@zorkmail zorkin@zorkmail ")
            settled()
        }
        assertFalse(file.exists())
    }

    @Test
    fun `the strip offers to add a new word`() = keeping {
        type("Xiomarita")
        settled()
        assertEquals("Xiomarita", assertIs<Strip.Suggestions>(keyboard.strip).newWord)
        keyboard.add("Xiomarita")
        settled()
        assertEquals(null, assertIs<Strip.Suggestions>(keyboard.strip).newWord)
        assertEquals("Xiomarita", swiped("xiomarita"))
    }

    @Test
    fun `a held suggestion is blocked only once that is confirmed`() = keeping {
        swiped("hello")
        val word = offered().first()
        keyboard.hold(word)
        assertEquals(Strip.Blocking(word), keyboard.strip)
        assertFalse(file.exists())
        keyboard.block(word)
        assertFalse(word in offered())
        swiped("hello")
        assertFalse(word in offered())
        assertEquals("$word\tblocked\n", file.readText())
    }

    @Test
    fun `a full disk loses nothing, and the strip says so`() = keeping {
        UserWords.at(file).add("first")
        val full = fillDisk()
        assertFailsWith<IOException> { UserWords.at(file).add("second") }
        keyboard.add("Kubxctl")
        settled()
        assertEquals(Strip.Task.SAVING, assertIs<Strip.Failure>(keyboard.strip).task)
        assertEquals("first\n", file.readText())
        assertEquals("Kubxctl", swiped("Kubxctl"))
        full.deleteRecursively()
        UserWords.at(file).remove("first")
        assertEquals("Kubxctl\nsecond\n", file.readText())
    }

    @Test
    fun `a file that cannot be read stops no swipe, and is never saved over`() {
        file.writeText("fine\ntwo words\n")
        keeping {
            type("Kubxctl Kubxctl Kubxctl ")
            assertEquals("hello", swiped("hello"))
        }
        assertContains(assertFailsWith<DecoderException> { UserWords.at(file) }.message!!, "line 2: ")
        assertEquals("fine\ntwo words\n", file.readText())
    }

    @Test
    fun `an import is whole or nothing`() {
        val words = UserWords(file)
        words.import("\uFEFFZoe\u0308\r\nduck, blocked\r\n".toByteArray())
        assertFailsWith<DecoderException> { words.import("café".toByteArray(Charsets.ISO_8859_1)) }
        assertFailsWith<DecoderException> { words.import("one\n--\n".toByteArray()) }
        assertEquals("duck\tblocked\nZoë\n", words.export())
    }
}
