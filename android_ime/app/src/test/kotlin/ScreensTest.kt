package org.glissando.keyboard

import android.provider.Settings.ACTION_INPUT_METHOD_SETTINGS
import android.provider.Settings.Secure
import android.view.View
import android.view.inputmethod.InputMethodInfo
import android.view.inputmethod.InputMethodManager
import android.widget.SeekBar
import org.glissando.keyboard.screens.SettingsActivity
import org.glissando.keyboard.screens.SetupActivity
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadows.ShadowAlertDialog
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals

@RunWith(RobolectricTestRunner::class)
class ScreensTest {
    @Test
    fun `the first-run screen leads from one step to the next`() {
        val screen = Robolectric.buildActivity(SetupActivity::class.java).setup().get()
        fun stepsOnOffer(): List<Boolean> {
            screen.onWindowFocusChanged(true)
            return listOf(R.id.enable, R.id.select).map { screen.findViewById<View>(it).isEnabled }
        }
        assertEquals(listOf(true, false), stepsOnOffer())
        screen.click("1.")
        assertEquals(ACTION_INPUT_METHOD_SETTINGS, shadowOf(screen).nextStartedActivity.action)

        val keyboard = InputMethodInfo(screen.packageName, KeyboardService::class.java.name, "Glissando", null)
        shadowOf(
            screen.getSystemService(InputMethodManager::class.java),
        ).setEnabledInputMethodInfoList(listOf(keyboard))
        assertEquals(listOf(false, true), stepsOnOffer())
        Secure.putString(screen.contentResolver, Secure.DEFAULT_INPUT_METHOD, keyboard.id)
        assertEquals(listOf(false, false), stepsOnOffer())
    }

    @Test
    fun `every control is stored under its released name`() {
        val screen = Robolectric.buildActivity(SettingsActivity::class.java).setup().get()
        val switches = listOf("Show suggestions", "Correct", "Swipe a", "Adapt", "Offer", "Show the key", "Vibrate")
        (listOf("Dvorak", "QWERTY") + switches).forEach(screen::click)
        screen.findViewById<SeekBar>(R.id.height).progress = 90
        Settings(screen).layout = "dvorak"
        val expected = mapOf(
            "layouts" to setOf("dvorak"),
            "layout" to "dvorak",
            "height" to 90,
            "suggestions" to false,
            "corrections" to false,
            "thumbs" to true,
            "adaptation" to false,
            "offensive" to true,
            "previews" to false,
            "haptics" to false,
        )
        assertEquals(expected, screen.createDeviceProtectedStorageContext().getSharedPreferences("settings", 0).all)
    }

    @Test
    fun `a Latin layout always stays`() {
        val screen = Robolectric.buildActivity(SettingsActivity::class.java).setup().get()
        listOf("Русская", "QWERTY").forEach { screen.click(it) }
        assertEquals(listOf("qwerty", "russian"), Settings(screen).layouts)
    }

    @Test
    fun `the credits name the lexicon's sources`() {
        Robolectric.buildActivity(SettingsActivity::class.java).setup().get().click("Credits")
        assertContains(shadowOf(ShadowAlertDialog.getLatestAlertDialog()).message, "Kevin Atkinson")
    }
}
