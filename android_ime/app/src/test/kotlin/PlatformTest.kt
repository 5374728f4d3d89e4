package org.glissando.keyboard

import android.content.ComponentName
import android.content.Intent
import android.content.pm.PackageManager
import android.graphics.Insets
import android.view.WindowInsets
import android.view.inputmethod.InputMethodInfo
import org.robolectric.RuntimeEnvironment
import org.robolectric.annotation.Config
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertNotSame
import kotlin.test.assertTrue

class PlatformTest : Phone() {
    @Test
    fun `Android reads the service as a keyboard with an ASCII subtype and settings`() {
        val intent = Intent("android.view.InputMethod").setPackage(service.packageName)
        val found = service.packageManager.queryIntentServices(intent, PackageManager.GET_META_DATA).single()
        val info = InputMethodInfo(service, found)
        assertTrue(info.getSubtypeAt(0).isAsciiCapable)
        assertTrue(service.packageManager.getActivityInfo(ComponentName(service, info.settingsActivity), 0).exported)
    }

    @Test
    fun `settings lie where they can be read before the first unlock`() {
        settings.heightPercent = 120
        val stored = service.createDeviceProtectedStorageContext().getSharedPreferences("settings", 0)
        assertEquals(mapOf("height" to 120), stored.all)
        assertEquals(emptyMap(), service.getSharedPreferences("settings", 0).all)
    }

    @Test
    fun `a rotation in the middle of a message loses nothing`() {
        hand.swipe("quick")
        val upright = view
        RuntimeEnvironment.setQualifiers("w891dp-h411dp-land")
        service.onConfigurationChanged(service.resources.configuration)
        service.showWindow(true)
        settle()
        assertNotSame(upright, view)
        hand.swipe("wrong")
        hand.tap("Delete")
        hand.swipe("brown keyboard")
        assertText("quick brown keyboard|")
    }

    @Test
    fun `a changed height applies when the keyboard next shows`() {
        val heights = listOf(80, 130).map {
            settings.heightPercent = it
            open(PLAIN)
            hand.swipe("quick brown keyboard")
            assertText("quick brown keyboard|")
            hand.find("q")!!.height
        }
        assertEquals(130.0 / 80, heights[1].toDouble() / heights[0], 0.03)
    }

    @Test
    @Config(qualifiers = "sw800dp-w1280dp-h800dp-land-xhdpi")
    fun `a tablet can be swiped on`() {
        hand.swipe("quick brown keyboard")
        assertText("quick brown keyboard|")
        assertEquals(5, strip.size)
    }

    @Test
    @Config(minSdk = 35)
    fun `the keys keep clear of the navigation bar and a cutout`() {
        val insets = WindowInsets.Builder()
            .setInsets(WindowInsets.Type.navigationBars(), Insets.of(0, 0, 0, 126))
            .setInsets(WindowInsets.Type.displayCutout(), Insets.of(90, 0, 0, 0))
        val height = view.height
        view.dispatchApplyWindowInsets(insets.build())
        settle()
        assertEquals(listOf(90, height, height + 126), listOf(view.keys.left, view.keys.bottom, view.height))
        hand.swipe("hello")
        assertText("hello|")
    }

    @Test
    fun `a screen reader can name and press every key, and reach accents`() {
        val nodes = view.keys.descendants().drop(1).map { it.createAccessibilityNodeInfo() }
        assertEquals(26 + 7, nodes.count { it.isClickable && it.contentDescription.isNotBlank() })

        val key = hand.find("e")!!
        val actions = key.createAccessibilityNodeInfo().actionList
        key.performAccessibilityAction(android.view.accessibility.AccessibilityNodeInfo.ACTION_CLICK, null)
        key.performAccessibilityAction(actions.single { it.label == "é" }.id, null)
        assertText("eé|")
    }
}
