package org.glissando.keyboard

import android.text.InputType
import android.view.KeyEvent
import android.view.inputmethod.BaseInputConnection
import android.view.inputmethod.EditorInfo
import org.robolectric.shadows.ShadowLog
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNull

class FieldsTest : Phone() {
    @Test
    fun `passwords get no swiping, suggestions, capitals or corrections`() {
        val variations = listOf(
            InputType.TYPE_TEXT_VARIATION_PASSWORD,
            InputType.TYPE_TEXT_VARIATION_VISIBLE_PASSWORD,
            InputType.TYPE_TEXT_VARIATION_WEB_PASSWORD,
        )
        for (variation in variations) {
            open(PLAIN or variation or InputType.TYPE_TEXT_FLAG_CAP_SENTENCES)
            hand.type("i  ")
            hand.trace("hello")
            assertEquals(emptyList(), strip)
            hand.up()
            assertText("i  o|")
            assertEquals(emptyList(), strip)
        }
    }

    @Test
    fun `a numeric password gets the number pad, and no swiping on the letters either`() {
        open(InputType.TYPE_CLASS_NUMBER or InputType.TYPE_NUMBER_VARIATION_PASSWORD)
        hand.type("42")
        hand.tap("Letters")
        hand.trace("hello")
        assertEquals(emptyList(), strip)
        hand.up()
        assertText("42|")
    }

    @Test
    fun `a word typed once reaches neither storage nor the log`() {
        for (options in listOf(0, EditorInfo.IME_FLAG_NO_PERSONALIZED_LEARNING)) {
            open(PLAIN, options = options)
            hand.swipe("confidential")
            hand.type("xyzzy ")
            assertText("confidential xyzzy |")
        }
        service.onFinishInput()
        val folders = listOf(service, service.createDeviceProtectedStorageContext()).map { it.dataDir }
        assertEquals(emptyList(), folders.flatMap { folder -> folder.walk().filter { it.isFile } })
        assertFalse(ShadowLog.getLogs().any { "confidential" in "$it" || "xyzzy" in "$it" })
    }

    @Test
    fun `one field's alternatives do not show in the next`() {
        hand.swipe("hello")
        val alternatives = strip
        open(PLAIN, "hello|")
        assertEquals(emptyList(), strip.filter { it in alternatives && !it.startsWith("hello", ignoreCase = true) })
        assertFalse(alternatives.all { it.startsWith("hello", ignoreCase = true) })
    }

    @Test
    fun `addresses get no spaces or capitals, and a key of their own`() {
        val variations = mapOf(
            InputType.TYPE_TEXT_VARIATION_URI to "/",
            InputType.TYPE_TEXT_VARIATION_EMAIL_ADDRESS to "@",
            InputType.TYPE_TEXT_VARIATION_WEB_EMAIL_ADDRESS to "@",
        )
        for ((variation, key) in variations) {
            open(PLAIN or variation or InputType.TYPE_TEXT_FLAG_CAP_SENTENCES)
            hand.swipe("hello london")
            hand.type(key)
            hand.swipe("example")
            hand.type(".org")
            assertText("hellolondon${key}example.org|")
        }
    }

    @Test
    fun `numbers, phone numbers and dates get a number pad`() {
        val signedDecimal = InputType.TYPE_NUMBER_FLAG_SIGNED or InputType.TYPE_NUMBER_FLAG_DECIMAL
        val samples = mapOf(
            InputType.TYPE_CLASS_NUMBER or signedDecimal to "-10.25",
            InputType.TYPE_CLASS_PHONE to "+1 (555) 346-7890#*",
            InputType.TYPE_CLASS_DATETIME to "1/2/2027 9:30",
        )
        for ((type, text) in samples) {
            open(type)
            assertNull(hand.find("q"))
            hand.type(text)
            assertText("$text|")
        }
    }

    @Test
    fun `names and codes get the capitals that their fields ask for`() {
        open(PLAIN or InputType.TYPE_TEXT_FLAG_CAP_WORDS)
        hand.swipe("green street")
        hand.type("no")
        assertText("Green Street No|")
        open(PLAIN or InputType.TYPE_TEXT_FLAG_CAP_CHARACTERS)
        hand.swipe("green")
        settle(120)
        hand.type("no")
        assertText("GREEN NO|")
    }

    /** A view that keeps no text, and the keys that it has been sent. */
    private fun openBareView(type: Int): StringBuilder {
        val keys = StringBuilder()
        val signs = mapOf(KeyEvent.KEYCODE_DEL to '⌫', KeyEvent.KEYCODE_DPAD_LEFT to '←')
        val connection = object : BaseInputConnection(field, false) {
            override fun sendKeyEvent(event: KeyEvent) = true.also {
                if (event.action == KeyEvent.ACTION_DOWN && !KeyEvent.isModifierKey(event.keyCode)) {
                    keys.append(signs[event.keyCode] ?: event.unicodeChar.toChar())
                }
            }

            override fun commitText(text: CharSequence, cursor: Int) = true.also { keys.append("[$text]") }

            override fun setComposingText(text: CharSequence, cursor: Int) = error("no composing")
        }
        connect(connection, EditorInfo().apply { inputType = type })
        return keys
    }

    @Test
    fun `a terminal gets key events, and swiped words too`() {
        val keys = openBareView(InputType.TYPE_NULL)
        hand.swipe("echo hello")
        hand.tap("Delete", "Shift", "a", "Symbols", "More symbols", "€", "Delete", "Letters", "Enter")
        hand.swipe("history")
        assertEquals("echo hello⌫⌫⌫⌫⌫A[€]⌫\nhistory", keys.toString())
    }

    @Test
    fun `a terminal that asks for secrecy still gets key events, and arrows from the space bar`() {
        val keys = openBareView(InputType.TYPE_NULL or InputType.TYPE_TEXT_VARIATION_VISIBLE_PASSWORD)
        hand.swipe("hello")
        hand.down(hand.at("Space"))
        hand.moveTo(hand.at("Space", across = -1.3))
        assertEquals("o←←←", keys.toString())
    }

    @Test
    fun `a game that claims to be a text field can still delete`() {
        val keys = openBareView(PLAIN)
        hand.type("i ")
        hand.tap("Delete")
        hand.swipe("we go")
        hand.tap("Delete")
        assertEquals("[i][ ]⌫[ we][ go]⌫⌫", keys.toString())
    }

    @Test
    fun `enter shows and performs the field's action`() {
        val actions = mapOf(
            "Go" to EditorInfo.IME_ACTION_GO,
            "Search" to EditorInfo.IME_ACTION_SEARCH,
            "Send" to EditorInfo.IME_ACTION_SEND,
            "Next" to EditorInfo.IME_ACTION_NEXT,
            "Previous" to EditorInfo.IME_ACTION_PREVIOUS,
            "Done" to EditorInfo.IME_ACTION_DONE,
            "Post" to 77,
        )
        val performed = mutableListOf<Int>()
        for ((name, action) in actions) {
            open(PLAIN, options = if (name == "Post") 0 else action) {
                if (name == "Post") setImeActionLabel(name, action)
                setOnEditorActionListener { _, id, _ -> performed.add(id) }
            }
            hand.tap(name)
            assertText("|")
        }
        assertEquals(actions.values.toList(), performed)
    }

    @Test
    fun `in a field of several lines enter begins a new one, whatever the action`() {
        open(MESSAGE, "One|", EditorInfo.IME_ACTION_SEND)
        hand.tap("Enter", "t")
        assertText("One\nT|")
    }
}
