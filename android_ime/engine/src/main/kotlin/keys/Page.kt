package org.glissando.engine.keys

import kotlin.math.abs

/** The keys that are on screen together. On a page of letters, the units are the layout's own. */
data class Page(val name: String, val keys: List<Key>, val top: Double = keys.minOf { it.top }) {
    val left = keys.minOf { it.left }
    val right = keys.maxOf { it.right }
    val bottom = keys.maxOf { it.bottom }

    /** A typical key, by which movements are measured. */
    val unit = keys.sortedBy { it.width }[keys.size / 2]

    /** The nearest key, so that no gap or margin is dead. */
    fun keyAt(x: Double, y: Double) = keys.minBy { it.distanceTo(x, y, unit) }

    /** The choices of [key] as a row above it, from left to right, with the likeliest nearest. */
    fun popupFor(key: Key): List<Key> {
        val width = minOf(key.width, (right - left) / (key.choices.size + 1))

        // Rounding in a layout file must not cost the outermost slot.
        fun slotsIn(room: Double) = (room / width - 0.49).toInt()
        val slots = -slotsIn(key.x - left)..slotsIn(right - key.x)
        return slots.sortedWith(compareBy({ abs(it) }, { -it }))
            .zip(key.choices) { slot, text -> Key(text, key.x + slot * width, key.y, width, key.height).above() }
            .sortedBy { it.x }
    }
}
