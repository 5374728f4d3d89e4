package org.glissando.engine

import org.glissando.engine.editing.Field.Capitals
import org.glissando.engine.editing.Shift
import kotlin.test.Test
import kotlin.test.assertEquals

class ShiftTest {
    @Test
    fun `sentences begin after a stop and a space`() {
        val starts = listOf("", "  ", "One\n", "One. ", "One?! ", "\"One.\" ", "One. (", "One. \"", "¿")
        val others = listOf("One ", "One.", "One, ", "e.g. ", "3.5 ", "One (", "One.\"", "don'", "\uFFFC ")
        assertEquals(starts, (starts + others).filter { Shift.automatic(Capitals.SENTENCES, it) == Shift.ONCE })
    }

    @Test
    fun `a word keeps capitals of its own, and a letter stays one letter`() {
        assertEquals(listOf("iPhone", "Don't", "Über"), listOf("iPhone", "don't", "über").map(Shift.ONCE::word))
        assertEquals(listOf("ß", "Ё", "👍"), listOf("ß", "ё", "👍").map(Shift.LOCKED::letter))
    }
}
