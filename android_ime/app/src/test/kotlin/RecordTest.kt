package org.glissando.keyboard

import android.app.AlertDialog
import android.os.Bundle
import android.os.Looper
import android.text.Spanned
import android.text.style.StyleSpan
import android.widget.TextView
import org.glissando.keyboard.files.recordingsFile
import org.glissando.keyboard.screens.RecordActivity
import org.glissando.keyboard.view.KeyboardView
import org.json.JSONObject
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadows.ShadowAlertDialog
import java.time.Duration
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNotEquals
import kotlin.test.assertTrue

@RunWith(RobolectricTestRunner::class)
class RecordTest {
    private val app = RuntimeEnvironment.getApplication()
    private val seeded = Bundle().apply { putInt("seed", 7) }
    private val controller by lazy { Robolectric.buildActivity(RecordActivity::class.java).setup(seeded) }
    private val keys get() = controller.get().window.decorView.descendants().filterIsInstance<KeyboardView>().single()
    private val hand = Hand({ keys }) { shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(20)) }

    private val prompted get() = (text(R.id.prompt).text as Spanned).run {
        val span = getSpans(0, length, StyleSpan::class.java).single()
        substring(getSpanStart(span), getSpanEnd(span))
    }
    private val saved get() = app.recordingsFile.readLines().map { JSONObject(it).getString("text") }

    private fun text(id: Int) = controller.get().findViewById<TextView>(id)

    private fun answer() = prompted.also { hand.swipe(it.lowercase().replace("'", "")) }

    @Test
    fun `prompted swipes make a recording that Python reads right, on the user's own layout`() {
        Settings(app).layouts = listOf("dvorak")
        assertEquals(List(25) { answer() }, saved)
        val report =
            JSONObject(glissando("evaluate", app.recordingsFile, "--layout", "dvorak", "--json").lines().first())
        assertTrue(report.getJSONObject("all").getJSONObject("top").getJSONObject("3").getDouble("value") > 0.7)
        assertContains(app.recordingsFile.readText(), "\"layout\":\"dvorak\"")
    }

    @Test
    fun `opening the screen, tapping and skipping save nothing`() {
        val first = "${text(R.id.prompt).text}" to prompted
        hand.type("secret")
        text(R.id.skip).performClick()
        assertNotEquals(first, "${text(R.id.prompt).text}" to prompted)
        assertFalse(app.recordingsFile.exists())
    }

    @Test
    fun `undo takes a swipe back and prompts its word again`() {
        val words = List(2) { answer() }
        text(R.id.skip).performClick()
        text(R.id.undo).performClick()
        assertEquals(words.take(1) to words[1], saved to prompted)
        text(R.id.undo).performClick()
        assertFalse(text(R.id.undo).isEnabled)
    }

    @Test
    fun `deleting all asks first`() {
        answer()
        val counts = listOf(AlertDialog.BUTTON_NEGATIVE, AlertDialog.BUTTON_POSITIVE).map { button ->
            text(R.id.delete_all).performClick()
            ShadowAlertDialog.getLatestAlertDialog().getButton(button).performClick()
            shadowOf(Looper.getMainLooper()).idle()
            saved.size
        }
        assertEquals(listOf(1, 0), counts)
    }

    @Test
    fun `a rotation keeps the prompt`() {
        val words = listOf(answer(), prompted)
        controller.recreate()
        answer()
        assertEquals(words, saved)
    }

    @Test
    fun `a swipe that cannot be saved says so, and is prompted again`() {
        val word = prompted
        app.recordingsFile.mkdirs()
        answer()
        assertContains(text(R.id.saved).text, "not saved")
        assertEquals(word, prompted)
    }

    @Test
    fun `English words are not prompted on Russian keys`() {
        Settings(app).layouts = listOf("azerty", "russian")
        Settings(app).layout = "russian"
        answer()
        assertContains(app.recordingsFile.readText(), "\"layout\":\"azerty\"")
    }
}
