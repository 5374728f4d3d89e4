package org.glissando.keyboard

import android.graphics.Bitmap
import android.graphics.Canvas
import android.text.InputType
import android.view.View
import android.view.inputmethod.EditorInfo
import org.glissando.keyboard.screens.RecordActivity
import org.glissando.keyboard.screens.SettingsActivity
import org.glissando.keyboard.screens.SetupActivity
import org.glissando.keyboard.screens.WordsActivity
import org.robolectric.Robolectric
import org.robolectric.annotation.Config
import java.io.File
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue

/** Draws the keyboard into build/pictures, to be looked at, and checks what pixels can tell. */
@Config(minSdk = 35)
class PicturesTest : Phone() {
    private fun draw(name: String? = null, subject: View = view): Bitmap {
        val picture = Bitmap.createBitmap(subject.width, subject.height, Bitmap.Config.ARGB_8888)
        subject.draw(Canvas(picture))
        if (name != null) {
            val file = File(System.getProperty("root"), "build/pictures/$name.png").also { it.parentFile?.mkdirs() }
            file.outputStream().use { picture.compress(Bitmap.CompressFormat.PNG, 100, it) }
        }
        return picture
    }

    private fun brightness(picture: Bitmap) = picture.getColor(1, 1).luminance()

    private fun drawSwipe(name: String): Bitmap {
        open(PLAIN, options = EditorInfo.IME_ACTION_SEND)
        hand.trace("world")
        return draw(name).also { hand.up() }
    }

    @Test
    fun light() {
        assertTrue(brightness(drawSwipe("light")) > 0.7)
        settle(1000)
        draw("alternatives")
        hand.down(hand.at("e"))
        settle(600)
        hand.moveTo(hand.at("r"))
        draw("accents")
        hand.cancel()
        for (page in listOf("Symbols", "More symbols", "Emoji")) {
            hand.tap(page)
            draw(page.substringBefore(' ').lowercase())
        }
        open(MESSAGE, "See you in |")
        hand.type("xiom")
        draw("completions")
        open(InputType.TYPE_CLASS_PHONE, options = EditorInfo.IME_ACTION_NEXT)
        draw("phone")
    }

    @Test
    @Config(qualifiers = "+night")
    fun dark() {
        assertTrue(brightness(drawSwipe("dark")) < 0.05)
        settle(1000)
        settings.layouts = Settings.LAYOUTS.keys.toList()
        for (layout in settings.layouts) {
            settings.layout = layout
            open(PLAIN, options = EditorInfo.IME_ACTION_SEARCH)
            draw(layout)
        }
    }

    @Test
    @Config(qualifiers = "w891dp-h411dp-land-420dpi")
    fun landscape() = assertTrue(drawSwipe("landscape").height < 0.55 * service.resources.displayMetrics.heightPixels)

    @Test
    fun `the pad shows ink until it has been read`() {
        open(PLAIN or InputType.TYPE_TEXT_FLAG_NO_SUGGESTIONS)
        hand.tap("Handwriting")
        val clean = draw(subject = view.pad)
        hand.write("Hello, Ann")
        draw("pad")
        assertFalse(clean.sameAs(draw(subject = view.pad)))
        settle(1000)
        assertTrue(clean.sameAs(draw(subject = view.pad)))
    }

    @Test
    fun screens() {
        for (screen in listOf(
            SetupActivity::class,
            SettingsActivity::class,
            RecordActivity::class,
            WordsActivity::class,
        )) {
            val name = screen.java.simpleName.removeSuffix("Activity").lowercase()
            val root = Robolectric.buildActivity(screen.java).setup().get().window.decorView
            assertTrue(brightness(draw(name, root)) > 0.7)
        }
    }

    @Test
    fun `the trail fades away`() {
        open(PLAIN or InputType.TYPE_TEXT_FLAG_NO_SUGGESTIONS)
        val clean = draw()
        hand.swipe("hello")
        assertFalse(clean.sameAs(draw()))
        settle(1000)
        assertTrue(clean.sameAs(draw()))
    }

    @Test
    fun `a pressed key shows above the finger, but not in a password`() {
        val previewed = listOf(PLAIN, PLAIN or InputType.TYPE_TEXT_VARIATION_PASSWORD).map { type ->
            open(type)
            fun strip(picture: Bitmap) = Bitmap.createBitmap(picture, 0, 0, picture.width, view.keys.top)
            val clean = strip(draw())
            hand.down(hand.at("t"))
            !clean.sameAs(strip(draw("preview".takeIf { type == PLAIN }))).also { hand.cancel() }
        }
        assertEquals(listOf(true, false), previewed)
    }
}
