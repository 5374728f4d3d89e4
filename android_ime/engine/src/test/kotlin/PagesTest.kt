package org.glissando.engine

import org.glissando.engine.keys.Layout
import org.glissando.engine.keys.Pages
import org.glissando.engine.keys.Role
import org.glissando.engine.touch.Point
import kotlin.math.abs
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue

class PagesTest {
    private val pages = Pages(SHIPPED.text("pages.json"))
    private val layouts = ROOT.resolve("models/layouts").walk().filter {
        it.isFile
    }.map { Layout.parse(it.readText()) }.toList()
    private val all = layouts.map { pages.letters(it, emptyMap()) } +
        listOf("symbols", "more", "numbers", "phone", "emoji").map { pages.named(it, emptyMap()) }

    @Test
    fun `no two keys overlap, and each page can delete, space and enter`() {
        assertEquals(12, all.size)
        for (page in all) {
            for ((i, a) in page.keys.withIndex()) {
                for (b in page.keys.take(i)) {
                    val overlaps = abs(a.x - b.x) < (a.width + b.width) / 2 - 1e-3 && abs(a.y - b.y) < a.height / 2
                    assertFalse(overlaps, "$a and $b")
                }
            }
            assertTrue(page.keys.map { it.role }.containsAll(listOf(Role.DELETE, Role.SPACE, Role.ENTER)))
        }
    }

    @Test
    fun `a popup holds every choice, on the screen, with the first above its key`() {
        for (page in all) {
            for (key in page.keys.filter { it.choices.isNotEmpty() }) {
                val popup = page.popupFor(key)
                assertEquals(key.choices.sorted(), popup.map { it.label }.sorted())
                assertTrue(popup.first().left > page.left - 0.01 && popup.last().right < page.right + 0.01, "$key")
                assertEquals(key.x, popup.single { it.label == key.choices.first() }.x)
            }
        }
    }

    @Test
    fun `every printable ASCII character has a key`() {
        val labels = (
            listOf(
                all.first { page ->
                    page.keys.any { it.label == "q" }
                },
            ) + all.takeLast(5)
            ).flatMap { it.keys }.map { it.label }
        assertEquals(emptyList(), ('!'..'~').filter { it.lowercase() !in labels })
    }

    @Test
    fun `the switch key goes to the next keyboard, and offers a choice when held`() = Bench().use { bench ->
        assertFalse(bench.keyboard.page.keys.any { it.role == Role.SWITCH })
        bench.keyboard.options = Options(showsSwitchKey = true)
        val key = bench.keyboard.page.keys.single { it.role == Role.SWITCH }
        for (heldMs in listOf(50L, 900L)) bench.touch(listOf(Point(key.x, key.y, 0), Point(key.x, key.y, heldMs)))
        assertEquals(listOf(false, true), bench.switches)
    }
}
