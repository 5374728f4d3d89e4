package org.glissando.engine

import org.glissando.engine.editing.Field
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse

val MESSAGE = Field(capitals = Field.Capitals.SENTENCES)

class SuggestionsTest {
    @Test
    fun `the text before a swipe chooses its word`() = bench {
        for ((before, word) in mapOf("because of" to "its", "I think" to "it's")) {
            open("$before|")
            swipe("its")
            assertEquals("$before $word|", settled())
        }
    }

    @Test
    fun `a swipe that waits in the queue still follows those before it`() = bench {
        threads.decoder.isStalled = true
        listOf("because", "of", "its").forEach(::swipe)
        threads.decoder.isStalled = false
        assertEquals("because of its|", settled())
    }

    @Test
    fun `next words can be picked one after another`() = bench {
        open(field = MESSAGE)
        pick("I")
        type("live in New ")
        pick("York")
        pick("City")
        type(".")
        assertEquals("I live in New York City.|", settled())
        assertEquals(emptyList(), offered().filter { it[0].isLowerCase() })
    }

    @Test
    fun `a completion replaces the letters, and keeps their capitals`() = bench {
        for (word in listOf("tomorrow", "Tomorrow", "TOMORROW")) {
            open("see you ${word.take(3)}|")
            pick(word)
            swipe("morning")
            assertEquals("see you $word morning|", settled())
        }
    }

    @Test
    fun `a completion follows the caps lock, and leaves what stands before a hyphen`() = bench {
        open("A WELL-K|", Field(capitals = Field.Capitals.ALL))
        pick("KNOWN")
        assertEquals("A WELL-KNOWN|", settled())
    }

    @Test
    fun `a lone i gets its capital only in English`() = bench {
        keyboard.options = Options(languages = listOf("es", "en"))
        open()
        type("i ")
        assertEquals("i |", settled())
    }

    @Test
    fun `a guess for text that has changed writes nothing`() = bench {
        open("see you tom|")
        assertContains(offered(), "tomorrow")
        type("b")
        keyboard.pick("tomorrow")
        assertEquals("see you tomb|", settled())
    }

    @Test
    fun `nothing is guessed inside a word, in an address, or where suggestions are not wanted`() = bench {
        for (text in listOf("see you to|m", "I don|'t", "see you |tom")) {
            open(text)
            assertEquals(emptyList(), offered())
        }
        for (field in listOf(Field(Field.Kind.EMAIL), Field(Field.Kind.PASSWORD), Field(wantsSuggestions = false))) {
            open("see you tom|", field)
            assertEquals(emptyList(), offered())
        }
    }

    @Test
    fun `a following word offers to put the last one right`() = bench {
        open(field = MESSAGE)
        listOf("its", "own").forEach(::swipe)
        assertEquals("It's own|", settled())
        assertEquals("Its own", offered().first())
        pick("Its own")
        assertEquals("Its own|", settled())
        type("⌫")
        assertEquals("Its |", settled())
    }

    @Test
    fun `a word that the user chose is not questioned`() = bench {
        open(field = MESSAGE)
        swipe("its")
        pick("Its")
        pick("It's")
        swipe("own")
        assertFalse(offered().any { ' ' in it })
    }

    @Test
    fun `two languages, and no space after a French elision`() = bench {
        keyboard.options = Options(languages = listOf("en", "fr", "ru"))
        swipe("although")
        type(" l'")
        swipe("ordinateur")
        assertEquals("although l'ordinateur|", settled())
    }
}
