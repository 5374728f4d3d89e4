package org.glissando.engine.keys

import kotlin.math.abs
import kotlin.math.hypot
import kotlin.math.max

/** What a key does. The last five turn to the page of that name. */
enum class Role { TEXT, SPACE, SHIFT, DELETE, ENTER, SWITCH, LETTERS, SYMBOLS, MORE, EMOJI, HANDWRITING }

/** A key by its centre, in its layout's units. [choices] are what a long press offers, likeliest first. */
data class Key(
    val label: String,
    val x: Double,
    val y: Double,
    val width: Double,
    val height: Double,
    val role: Role = Role.TEXT,
    val choices: List<String> = emptyList(),
) {
    val left get() = x - width / 2
    val right get() = x + width / 2
    val top get() = y - height / 2
    val bottom get() = y + height / 2

    val isLetter = label.codePointCount(0, label.length) == 1 && Character.isLetter(label.codePointAt(0))

    fun above() = copy(y = y - height)

    /** From the key's edge, measured in keys of the size of [unit]; 0 inside it. */
    fun distanceTo(x: Double, y: Double, unit: Key) = hypot(
        max(0.0, abs(x - this.x) - width / 2) / unit.width,
        max(0.0, abs(y - this.y) - height / 2) / unit.height,
    )
}
