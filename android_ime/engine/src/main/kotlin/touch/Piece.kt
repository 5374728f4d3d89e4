package org.glissando.engine.touch

import org.glissando.engine.decoding.Ink
import org.glissando.engine.decoding.Stroke
import org.glissando.engine.keys.Key
import kotlin.math.hypot

/** A swipe, or a tap on a letter: a whole word, or a part of one. */
class Piece(val points: List<Point>, val isSwipe: Boolean) {
    val start get() = points.first()
    val end get() = points.last()

    /** Whether this could be the finger of [before], back on the glass after a slip. [unit] is a typical key. */
    fun resumes(before: Piece, unit: Key): Boolean {
        fun keysBetween(a: Point, b: Point) = hypot((a.x - b.x) / unit.width, (a.y - b.y) / unit.height)
        fun speed(a: Point, b: Point) = keysBetween(a, b) / maxOf(b.t - a.t, 1)
        val away = start.t - before.end.t
        val leaving = speed(before.points.findLast { before.end.t - it.t >= SPEED_MS } ?: before.start, before.end)
        val landing = speed(start, points.find { it.t - start.t >= SPEED_MS } ?: end)
        val longest = if (isSwipe) SLIP_MS else BOUNCE_MS
        return away in 0..longest && keysBetween(before.end, start) <= SLIP_KEYS + away * (leaving + landing)
    }

    private companion object {
        const val SLIP_MS = 150

        /** Any later, and a tap could be the next word's first letter. */
        const val BOUNCE_MS = 100
        const val SLIP_KEYS = 1.0

        /** Over which a finger's speed is taken. */
        const val SPEED_MS = 30
    }
}

/** On one clock, which starts with the first piece. */
fun inkOf(pieces: List<Piece>): Ink = pieces.map { piece ->
    fun column(value: (Point) -> Double) = DoubleArray(piece.points.size) { value(piece.points[it]) }
    Stroke(column { it.x }, column { it.y }, column { (it.t - pieces[0].start.t).toDouble() })
}
