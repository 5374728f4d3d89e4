package org.glissando.keyboard

import android.net.Uri
import android.view.View
import org.glissando.keyboard.files.AdbProvider
import org.glissando.keyboard.screens.SettingsActivity
import org.junit.Rule
import org.junit.rules.TemporaryFolder
import org.robolectric.Robolectric
import org.robolectric.shadows.ShadowBinder
import java.io.File
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith

class PushTest : Phone() {
    @get:Rule val source = TemporaryFolder()
    private val provider by lazy { Robolectric.setupContentProvider(AdbProvider::class.java) }

    /** The error, if any. */
    private fun call(method: String): String? {
        ShadowBinder.setCallingUid(2000)
        return provider.call(method, source.root.path, null).getString("error")
    }

    private fun pushWords(vararg words: String): String? {
        val list = File(source.root, "words.txt").apply { writeText(words.joinToString("\n")) }
        glissando("lexicon", "build", list, "--output", File(source.root, "lexicon"))
        return call("push")
    }

    private fun assertSwipeOfHello(expected: String) {
        open(PLAIN)
        hand.swipe("hello")
        assertText("$expected|")
    }

    @Test
    fun `a pushed lexicon serves from the next field on, until it is reset`() {
        assertSwipeOfHello("hello")
        assertEquals(null, pushWords("hellow", "zebra"))
        assertSwipeOfHello("hellow")
        assertEquals(null, call("reset"))
        assertSwipeOfHello("hello")
    }

    @Test
    fun `the settings offer the way back`() {
        fun button() =
            Robolectric.buildActivity(SettingsActivity::class.java).setup().get().findViewById<View>(R.id.built_in)
        assertEquals(View.GONE, button().visibility)
        pushWords("hellow", "zebra")
        assertEquals(View.VISIBLE, button().visibility)
        button().performClick()
        assertSwipeOfHello("hello")
    }

    @Test
    fun `files that the keyboard could not use change nothing`() {
        pushWords("hellow", "zebra")
        assertContains(pushWords("привет", "мир").orEmpty(), "same alphabet")
        File(source.root, "model").writeText("not a model")
        assertContains(pushWords("hullo", "zebra").orEmpty(), "truncated")
        assertSwipeOfHello("hellow")
    }

    @Test
    fun `a pushed Russian lexicon makes the Russian layout swipe`() {
        settings.layouts = listOf("qwerty", "russian")
        settings.layout = "russian"
        assertEquals(null, pushWords("привет", "мир"))
        open(PLAIN)
        hand.swipe("привет")
        assertText("привет|")
    }

    @Test
    fun `another app is refused`() {
        ShadowBinder.setCallingUid(10_123)
        assertFailsWith<SecurityException> { provider.call("count", null, null) }
        assertFailsWith<SecurityException> { provider.openFile(Uri.EMPTY, "r") }
    }
}
