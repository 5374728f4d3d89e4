package org.glissando.keyboard

import android.text.InputFilter
import android.text.InputType
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertNotEquals
import kotlin.test.assertTrue

class EditingTest : Phone() {
    @Test
    fun `a message can be swiped and tapped`() {
        open(MESSAGE)
        hand.swipe("hello")
        hand.type(",i")
        hand.swipe("dont think london")
        hand.type("is ")
        hand.swipe("that far")
        hand.type(".")
        hand.swipe("thanks")
        assertText("Hello, I don't think London is that far. Thanks|")
    }

    @Test
    fun `swipes get one space between them and none before a comma`() {
        hand.swipe("hello world")
        hand.type(",")
        hand.swipe("again")
        assertText("hello world, again|")
    }

    @Test
    fun `no space is added after a space or an opening mark`() {
        for (before in listOf("see ", "(", "see \"", "line\n", "well-", "@")) {
            open(PLAIN or InputType.TYPE_TEXT_FLAG_MULTI_LINE, "$before|")
            hand.swipe("hello")
            assertText("${before}hello|")
        }
    }

    @Test
    fun `quotation marks open and close around a swiped word`() {
        hand.swipe("said")
        hand.tap("Symbols", "\"", "Letters")
        hand.swipe("hello")
        hand.tap("Symbols", "\"", "Letters")
        hand.swipe("again")
        assertText("said \"hello\" again|")
    }

    @Test
    fun `a swipe in front of a word is spaced from it, and leaves no trace when deleted`() {
        open(PLAIN, "the |world")
        hand.swipe("whole")
        assertText("the whole| world")
        hand.tap("Delete")
        assertText("the |world")
    }

    @Test
    fun `a swipe and a backspace each replace the selection`() {
        open(PLAIN, "one two three|")
        select(7, 4)
        hand.swipe("hello")
        assertText("one hello| three")
        select(0, 4)
        hand.tap("Delete")
        assertText("|hello three")
    }

    @Test
    fun `shift applies to one swiped word and its alternatives`() {
        hand.tap("Shift")
        hand.swipe("hello")
        assertEquals(List(3) { true }, strip.map { it[0].isUpperCase() && it[1].isLowerCase() })
        hand.swipe("world")
        assertText("Hello world|")
    }

    @Test
    fun `a double tap or a long press locks capitals`() {
        hand.tap("Shift", "Shift, on")
        hand.swipe("hello world")
        assertEquals(List(3) { true }, strip.map { it == it.uppercase() })
        hand.tap("Caps lock, on")
        hand.type("a ")
        hand.down(hand.at("Shift"))
        settle(600)
        hand.up()
        hand.type("ok")
        assertText("HELLO WORLD a OK|")
    }

    @Test
    fun `a sentence starts with a capital, also in the alternatives, unless shift says no`() {
        open(MESSAGE, "Done. |")
        hand.swipe("hello")
        assertEquals(List(3) { true }, strip.map { it[0].isUpperCase() })
        hand.tap("Enter", "Shift, on")
        hand.swipe("world")
        assertText("Done. Hello\nworld|")
    }

    @Test
    fun `backspace takes a whole swiped word, and then characters`() {
        hand.swipe("hello world")
        hand.tap("Delete")
        assertText("hello |")
        hand.tap("Delete", "Delete")
        assertText("hell|")
    }

    @Test
    fun `after a cursor move backspace takes one character`() {
        hand.swipe("hello")
        select(2)
        select(5)
        hand.tap("Delete")
        assertText("hell|")
    }

    @Test
    fun `backspace takes one whole emoji`() {
        open(PLAIN, "a😀🇩🇪🇫🇷👍🏽👨‍👩‍👧❤️|")
        for (left in listOf("a😀🇩🇪🇫🇷👍🏽👨‍👩‍👧", "a😀🇩🇪🇫🇷👍🏽", "a😀🇩🇪🇫🇷", "a😀🇩🇪", "a😀", "a")) {
            hand.tap("Delete")
            assertText("$left|")
        }
    }

    @Test
    fun `a held backspace deletes past what the keyboard has read, and stops when lifted`() {
        open(PLAIN, "😀".repeat(200) + "|")
        hand.down(hand.at("Delete"))
        repeat(170) { settle(50) }
        hand.up()
        val left = field.text.toString()
        settle(500)
        assertText("😀".repeat(left.length / 2) + "|")
        assertTrue(left.length / 2 in 30..45, "${left.length / 2} are left")
    }

    @Test
    fun `a rejected word drops behind the runner-up`() {
        hand.swipe("hello")
        val (second, third) = strip
        hand.tap("Delete")
        hand.swipe("hello")
        assertText("$second|")
        assertEquals("hello", strip.first())
        hand.tap("Delete")
        hand.swipe("hello hello")
        assertText("$third hello|")
    }

    @Test
    fun `an alternative replaces the word, and can be taken back`() {
        hand.swipe("say hello")
        val other = strip.first()
        hand.tap(other)
        assertText("say $other|")
        hand.tap("hello")
        hand.swipe("world")
        assertText("say hello world|")
    }

    @Test
    fun `an alternative replaces just the word that the cursor went back into`() {
        hand.swipe("say hello")
        val alternatives = strip
        hand.swipe("again")
        assertNotEquals(alternatives, strip)
        select(6)
        assertEquals(alternatives, strip)
        hand.tap(alternatives[1])
        assertText("say ${alternatives[1]}| again")
    }

    @Test
    fun `backspace right after a correction restores what was typed`() {
        hand.type("i ")
        assertText("I |")
        hand.tap("Delete")
        assertText("i |")
        hand.type("go  ")
        assertText("i go. |")
        hand.tap("Delete")
        assertText("i go  |")
    }

    @Test
    fun `corrections can be turned off`() {
        settings.corrects = false
        open(PLAIN)
        hand.type("i go  ")
        assertText("i go  |")
    }

    @Test
    fun `backspace after a word that the field cut short spares the text before it`() {
        open(PLAIN, "keep |") { filters = arrayOf(InputFilter.LengthFilter(5)) }
        hand.swipe("hello")
        settle(50)
        hand.tap("Delete")
        assertText("keep|")
    }

    @Test
    fun `swiping works while suggestions are hidden`() {
        open(PLAIN or InputType.TYPE_TEXT_FLAG_NO_SUGGESTIONS)
        hand.swipe("hello world")
        assertText("hello world|")
        assertEquals(emptyList(), strip)

        settings.suggests = false
        open(PLAIN)
        hand.swipe("hello world")
        assertText("hello world|")
        assertEquals(emptyList(), strip)
    }
}
