package org.glissando.engine

import org.glissando.engine.decoding.Habits
import org.glissando.engine.editing.Field
import org.junit.Rule
import org.junit.rules.TemporaryFolder
import java.io.File
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNotEquals
import kotlin.test.assertTrue

class HabitsTest {
    @get:Rule val folder = TemporaryFolder()
    private val file by lazy { File(folder.root, "habits.txt") }

    private fun adapting(habits: File = file, test: Bench.() -> Unit) = bench {
        keyboard.options = Options(habits = habits)
        test()
    }

    private fun Bench.swipeLow(word: String, down: Double): String {
        open()
        touch(path(word, down = down))
        return settled().removeSuffix("|")
    }

    private fun Bench.practise(field: Field = Field()) {
        open(field = field)
        repeat(25) {
            for (word in listOf("keyboard", "question", "different", "probably")) {
                threads.pass(300)
                touch(path(word, down = 0.5))
            }
        }
        type(" ")
        settled()
    }

    @Test
    fun `someone who swipes low is understood better, also by the next process`() {
        adapting {
            assertNotEquals("wet", swipeLow("wet", down = 0.7))
            practise()
            assertEquals("wet", swipeLow("wet", down = 0.7))
        }
        adapting(file.copyTo(File(folder.root, "copy"))) { assertEquals("wet", swipeLow("wet", down = 0.7)) }
        assertTrue(Regex("glissando habits 1\n[-0-9.E ]+\n").matches(file.readText()))
        Habits.forget(file)
        assertFalse(file.exists())
        adapting { assertNotEquals("wet", swipeLow("wet", down = 0.7)) }
    }

    @Test
    fun `nothing is learnt incognito, or from a word that is deleted`() = adapting {
        practise(Field(isIncognito = true))
        open()
        repeat(30) {
            swipe("keyboard")
            type("⌫ ")
        }
        settled()
        assertFalse(file.exists())
    }

    @Test
    fun `a damaged file is no reason to stop swiping`() {
        val header = "glissando habits 1\n"
        for (text in listOf("", "\u0000", "${header}1 2", header + List(24) { "NaN" }.joinToString(" "))) {
            adapting(
                folder.newFile().apply {
                    writeText(text)
                },
            ) { assertEquals("keyboard", swipeLow("keyboard", down = 0.0)) }
        }
    }
}
