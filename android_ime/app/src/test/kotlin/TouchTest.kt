package org.glissando.keyboard

import android.view.HapticFeedbackConstants
import android.view.MotionEvent
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue

class TouchTest : Phone() {
    @Test
    fun `a tap that slides a little stays a tap, even over the key's edge`() {
        hand.down(hand.at("t", across = 0.2))
        hand.moveTo(hand.at("t", across = 0.75))
        hand.up()
        assertText("t|")
    }

    @Test
    fun `a short swipe right after a tap is a swipe`() {
        hand.tap("a")
        hand.swipe("we")
        assertText("a we|")
    }

    @Test
    fun `historical samples are part of the ink`() {
        hand.down(hand.at("w"))
        hand.moveAtOnce("wonderful".map { hand.at("$it") })
        hand.up()
        assertText("wonderful|")
    }

    @Test
    fun `overlapping taps arrive in the order they came down`() {
        hand.down(hand.at("t"), id = 3)
        hand.down(hand.at("h"), id = 1)
        hand.up(id = 3)
        hand.down(hand.at("e"), id = 0)
        hand.up(id = 0)
        hand.up(id = 1)
        assertText("the|")
    }

    @Test
    fun `a tap by the other thumb waits for the swipe, whose pointer changes its index`() {
        hand.down(hand.at("a"), id = 1)
        hand.trace("wo")
        hand.up(id = 1)
        "rl".forEach { hand.moveTo(hand.at("$it")) }
        hand.down(hand.at(","), id = 1)
        hand.up(id = 1)
        hand.moveTo(hand.at("d"))
        hand.up()
        assertText("a world,|")
    }

    @Test
    fun `with the setting, two thumbs make one word`() {
        settings.usesTwoThumbs = true
        open(PLAIN)
        hand.down(hand.at("d"))
        "eta".forEach { hand.moveTo(hand.at("$it")) }
        hand.down(hand.at("i"), id = 1)
        hand.moveTo(hand.at("l"), id = 1)
        hand.up(id = 1)
        "ed".forEach { hand.moveTo(hand.at("$it")) }
        hand.up()
        assertText("detailed|")
    }

    @Test
    fun `taps are corrected, and delete brings them back`() {
        hand.type("teh ")
        assertText("the |")
        hand.tap("Delete")
        assertText("teh |")
    }

    @Test
    fun `shift may be held by one thumb while the other taps`() {
        hand.down(hand.at("Shift"), id = 1)
        hand.tap("h")
        hand.up(id = 1)
        hand.tap("o")
        assertText("Ho|")
    }

    @Test
    fun `a cancelled touch types nothing`() {
        hand.trace("hello")
        hand.cancel()
        hand.down(hand.at("Delete"))
        hand.cancel()
        hand.swipe("world")
        settle(1000)
        assertText("world|")
    }

    @Test
    @Config(minSdk = 33)
    fun `a palm that the system withdraws types nothing`() {
        hand.down(hand.at("p"), id = 1)
        hand.trace("hello")
        hand.up(id = 1, flags = MotionEvent.FLAG_CANCELED)
        hand.up()
        assertText("hello|")
    }

    @Test
    fun `a finger that slips onto enter sends nothing`() {
        open(MESSAGE)
        hand.down(hand.at("."))
        hand.moveTo(hand.at("Enter"))
        hand.up()
        assertText("|")
    }

    @Test
    fun `a long press offers digits and accents`() {
        for (across in listOf(0.0, 1.0)) {
            hand.down(hand.at("e"))
            settle(600)
            hand.moveTo(hand.at("e", across))
            hand.up()
        }
        hand.tap("Shift")
        hand.down(hand.at("n"))
        settle(600)
        hand.up()
        assertText("3éÑ|")
    }

    @Test
    fun `a swipe may begin with a long rest`() {
        hand.down(hand.at("e"))
        settle(2000)
        "verything".forEach { hand.moveTo(hand.at("$it")) }
        hand.up()
        assertText("everything|")
    }

    @Test
    fun `the space bar moves the cursor by whole characters, and stops at the ends`() {
        open(PLAIN, "ab😀|")
        hand.down(hand.at("Space"))
        hand.moveTo(hand.at("Space", across = -0.8))
        assertText("ab|😀")
        hand.moveTo(hand.at("Space", across = -4.0))
        assertText("|ab😀")
        hand.moveTo(hand.at("Space", across = 2.0))
        hand.up()
        assertText("ab😀|")
    }

    @Test
    fun `the word shows while it is being swiped`() {
        hand.trace("hello")
        settle(100)
        assertEquals(listOf("hello"), strip)
        assertText("|")
    }

    @Test
    fun `keys vibrate unless that is turned off`() {
        settings.vibrates = false
        hand.tap("a")
        assertEquals(-1, shadowOf(view).lastHapticFeedbackPerformed())
        settings.vibrates = true
        hand.tap("a")
        assertEquals(HapticFeedbackConstants.KEYBOARD_TAP, shadowOf(view).lastHapticFeedbackPerformed())
    }

    @Test
    @Config(minSdk = 29) // Robolectric has fonts only from there on.
    fun `symbols and emoji can be typed, and a space goes back to the letters`() {
        hand.tap("Symbols", "1", "More symbols", "€", "Space", "a", "Emoji", "👍", "Letters", "b")
        assertText("1€ a👍b|")
    }

    @Test
    fun `every Latin layout can be swiped on`() {
        for (layout in Settings.LAYOUTS.keys - "russian") {
            settings.layouts = listOf(layout)
            open(PLAIN)
            hand.swipe("quick brown keyboard")
            assertText("quick brown keyboard|")
        }
    }

    @Test
    fun `without its lexicon the Russian layout taps, and says why it cannot swipe`() {
        settings.layouts = listOf("qwerty", "russian")
        open(MESSAGE)
        hand.tap("Next layout or keyboard")
        hand.type("да ")
        hand.swipe("привет")
        assertTrue("no keys for the lexicon's letters" in strip.single())
        hand.tap("Next layout or keyboard")
        hand.swipe("hello")
        assertText("Да hello|")
    }
}
