package org.glissando.keyboard

import android.text.InputType
import kotlin.test.Test
import kotlin.test.assertNotNull
import kotlin.test.assertNull

class PadTest : Phone() {
    @Test
    fun `one tap leads to the pad, and one back`() {
        open(MESSAGE)
        hand.tap("Handwriting")
        hand.write("hello")
        settle(1000)
        assertText("Hello|")
        hand.tap("Handwriting")
        assertNull(hand.find("Writing pad"))
        hand.swipe("world")
        assertText("Hello world|")
    }

    @Test
    fun `the input type chooses the grammar`() {
        hand.tap("Handwriting")
        for ((type, written, read) in listOf(
            Triple(InputType.TYPE_CLASS_PHONE, "555-O1O", "555-010"),
            Triple(InputType.TYPE_CLASS_DATETIME or InputType.TYPE_DATETIME_VARIATION_DATE, "1O/2/15", "10/2/15"),
            Triple(InputType.TYPE_CLASS_DATETIME or InputType.TYPE_DATETIME_VARIATION_TIME, "1O:3O", "10:30"),
        )) {
            open(type)
            hand.write(written)
            settle(1000)
            assertText("$read|")
        }
    }

    @Test
    fun `a password has no pad`() {
        hand.tap("Handwriting")
        assertNotNull(hand.find("Writing pad"))
        open(PLAIN or InputType.TYPE_TEXT_VARIATION_PASSWORD)
        assertNull(hand.find("Writing pad") ?: hand.find("Handwriting"))
    }
}
