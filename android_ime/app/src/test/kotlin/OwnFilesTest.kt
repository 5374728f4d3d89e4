package org.glissando.keyboard

import android.app.Activity
import android.app.AlertDialog
import android.content.Intent
import android.net.Uri
import android.os.UserManager
import android.view.inputmethod.EditorInfo
import android.widget.EditText
import android.widget.ListView
import org.glissando.keyboard.screens.SettingsActivity
import org.glissando.keyboard.screens.WordsActivity
import org.glissando.keyboard.screens.documentsThread
import org.junit.Rule
import org.junit.rules.TemporaryFolder
import org.robolectric.Robolectric
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadows.ShadowAlertDialog
import java.io.File
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue

/** The user's words, lexicons and layouts, through the screens and the real service. */
class OwnFilesTest : Phone() {
    @get:Rule val documents = TemporaryFolder()
    private val models = File(System.getProperty("root"), "models")
    private val wordsFile get() = File(service.filesDir, "words.txt")
    private val dialog get() = ShadowAlertDialog.getLatestAlertDialog()

    private inline fun <reified T : Activity> screen(): T = Robolectric.buildActivity(
        T::class.java,
    ).setup().get().also {
        finishWork()
    }

    private fun finishWork() {
        settle()
        documentsThread.submit {}.get()
        settle()
    }

    private fun Activity.choose(button: String, file: File) {
        click(button)
        val request = shadowOf(this).nextStartedActivityForResult.intent
        shadowOf(this).receiveResult(request, Activity.RESULT_OK, Intent().setData(Uri.fromFile(file)))
        finishWork()
    }

    private fun Activity.rows() = findViewById<ListView>(R.id.list).adapter.run { List(count) { "${getItem(it)}" } }

    private fun swiped(word: String): String {
        open(PLAIN)
        hand.swipe(word)
        return "${field.text}"
    }

    @Test
    fun `words are added and blocked from the strip`() {
        hand.type("kubxctl")
        hand.tap("Add “kubxctl”")
        assertEquals("kubxctl", swiped("kubxctl"))
        open(PLAIN, "thank |")
        hand.down(hand.at("you"))
        settle(1000)
        hand.up()
        hand.tap("Never suggest “you”")
        assertText("thank |")
        assertFalse("you" in strip)
        assertEquals(listOf("kubxctl", "you (blocked)"), screen<WordsActivity>().rows())
    }

    @Test
    fun `a field that forbids learning teaches nothing`() {
        for (options in listOf(EditorInfo.IME_FLAG_NO_PERSONALIZED_LEARNING, 0)) {
            open(PLAIN, options = options)
            hand.type("xyzzy xyzzy xyzzy ")
            assertEquals(options == 0, wordsFile.exists())
        }
        assertEquals("xyzzy\tlearnt\n", wordsFile.readText())
        assertEquals(
            emptyList(),
            service.createDeviceProtectedStorageContext().dataDir.walk().filter {
                it.isFile
            }.toList(),
        )
    }

    @Test
    fun `before the first unlock, the stored words are left alone`() {
        shadowOf(service.getSystemService(UserManager::class.java)).setUserUnlocked(false)
        open(PLAIN)
        hand.type("xyzzy xyzzy xyzzy ")
        assertFalse(wordsFile.exists())
        assertEquals("hello", swiped("hello"))
    }

    @Test
    fun `the screen adds, imports, deletes and exports words`() {
        val screen = screen<WordsActivity>()
        screen.findViewById<EditText>(R.id.word).setText("Xiomarita ")
        screen.click("Add")
        screen.choose("Import", documents.newFile().apply { writeText("kubxctl\nhello\tblocked\n") })
        assertEquals(listOf("hello (blocked)", "kubxctl", "Xiomarita"), screen.rows())
        assertEquals("Xiomarita", swiped("xiomarita"))
        assertFalse(swiped("hello") == "hello")

        screen.findViewById<ListView>(R.id.list).performItemClick(null, 0, 0)
        dialog.getButton(AlertDialog.BUTTON_POSITIVE).performClick()
        finishWork()
        assertEquals("hello", swiped("hello"))
        screen.choose("Import", documents.newFile().apply { writeText("fine\ntwo words") })
        assertContains(shadowOf(dialog).message, "line 2")
        val exported = documents.newFile().apply { writeText("a longer file that was there before") }
        screen.choose("Export", exported)
        assertEquals("kubxctl\nXiomarita\n", exported.readText())
    }

    @Test
    fun `an imported lexicon is a second language, until it is removed`() {
        val screen = screen<SettingsActivity>()
        screen.choose("Import", File(models, "lexicons/de.lexicon"))
        assertEquals(listOf("although", "vielleicht"), listOf("although", "vielleicht").map(::swiped))
        screen.click("English")
        assertEquals(
            setOf("de"),
            service.createDeviceProtectedStorageContext().getSharedPreferences("settings", 0).all["languages"],
        )
        assertEquals("Hand", swiped("hand"))

        screen.click("Remove")
        shadowOf(dialog).clickOnItem(0)
        assertEquals("hand", swiped("hand"))
    }

    @Test
    fun `an imported layout, in pixels, can be swiped on`() {
        val keys = "абвгдежзийклмнопрстуфхцчшщыьэюя".mapIndexed { i, letter ->
            """{"label": "$letter", "x": ${50 + 100 * (i % 11)}, "y": ${80 + 160 * (i / 11)}, "width": 100, "height": 160}"""
        }
        val screen = screen<SettingsActivity>()
        screen.choose("Import", documents.newFile("Азбука.json").apply { writeText("\uFEFF{\"keys\": $keys}") })
        screen.choose("Import", File(models, "lexicons/ru.lexicon"))
        open(PLAIN)
        hand.tap("Next layout or keyboard")
        assertEquals("спасибо", swiped("спасибо"))
    }

    @Test
    fun `what the keyboard could not use is refused with its cause`() {
        val key = """{"label": "a", "x": 0, "y": 0, "width": 1, "height": 1}"""
        val causes = mapOf(
            "hello\nworld".toByteArray() to "neither a lexicon",
            """{"keys": [$key, $key]}""".toByteArray() to "same letter",
            File(models, "lexicons/de.lexicon").readBytes().copyOf(5000) to "truncated",
        )
        val screen = screen<SettingsActivity>()
        for ((bytes, cause) in causes) {
            screen.choose("Import", documents.newFile().apply { writeBytes(bytes) })
            assertContains(shadowOf(dialog).message, cause)
        }
        assertTrue(service.filesDir.walk().none { it.isFile })
    }
}
