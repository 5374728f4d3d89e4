package org.glissando.engine.keys

import org.json.JSONObject

/**
 * Builds pages from a layout and from `pages.json`, which docs/formats.md describes.
 *
 * `swaps` maps a key, as that file writes it, to the one that takes its place, or to "" for none.
 */
class Pages(json: String) {
    private val file = JSONObject(json)

    fun named(name: String, swaps: Map<String, String>): Page {
        val rows = file.getJSONObject("pages").getJSONArray(name)
        val keys = (0 until rows.length()).flatMap { row(rows.getString(it), swaps, Key("", 0.5, it + 0.5, 1.0, 1.0)) }
        return Page(name, keys, top = 0.0)
    }

    /** The layout's keys, with shift and delete beside its last row, and the row of the space bar below. */
    fun letters(layout: Layout, swaps: Map<String, String>): Page {
        val body = Page(LETTERS, layout.keys)
        val lastRow = layout.keys.filter { it.bottom == body.bottom }
        val first = lastRow.minBy { it.x }
        val last = lastRow.maxBy { it.x }
        // Where the row leaves no room for them, the page grows.
        val left = minOf(body.left, first.left - first.width)
        val right = maxOf(body.right, last.right + last.width)
        val width = minOf(first.left - left, right - last.right, WIDEST_MODIFIER * first.width)

        val keys = layout.keys.map { it.copy(choices = listOfNotNull(digitOf(it, body)) + choices(it.label)) }
        val shift = Key("", left + width / 2, first.y, width, first.height, Role.SHIFT)
        val delete = Key("", right - width / 2, last.y, width, last.height, Role.DELETE)
        val below = Key("", (left + right) / 2, first.y + first.height, right - left, first.height)
        return Page(LETTERS, keys + shift + delete + row(file.getString("below_letters"), swaps, below))
    }

    private fun digitOf(key: Key, page: Page) =
        "1234567890".getOrNull(((key.x - page.left) / key.width).toInt())?.takeIf { key.top == page.top }?.toString()

    private fun choices(label: String) = words(file.getJSONObject("choices").optString(label))

    /** Divides [area] among the keys that [text] lists. */
    private fun row(text: String, swaps: Map<String, String>, area: Key): List<Key> {
        val tokens = words(text).map { swaps[it] ?: it }.filter { it.isNotEmpty() }
            .map { checkNotNull(TOKEN.matchEntire(it)).destructured }
        val given = tokens.map { (name, _, width) -> width.toDoubleOrNull() ?: 1.0.takeIf { name != "space" } }
        val shares = given.map { it ?: (ROW_WIDTH - given.filterNotNull().sum()) }
        val widths = shares.map { it / shares.sum() * area.width }
        val edges = widths.runningFold(area.left, Double::plus)
        return tokens.mapIndexed { i, (name, label) ->
            val role = if (name.isEmpty()) Role.TEXT else Role.valueOf(name.uppercase())
            Key(label, edges[i] + widths[i] / 2, area.y, widths[i], area.height, role, choices(label))
        }
    }

    private fun words(text: String) = text.split(' ').filter { it.isNotEmpty() }

    companion object {
        const val LETTERS = "letters"
        const val EMOJI = "emoji"
        const val HANDWRITING = "handwriting"
        private const val ROW_WIDTH = 10.0
        private const val WIDEST_MODIFIER = 1.5
        private val TOKEN = Regex("""(?:<([a-z]+)>|(.+?))(?::([0-9.]+))?""")
    }
}
