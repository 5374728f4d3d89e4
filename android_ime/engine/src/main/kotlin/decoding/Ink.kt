package org.glissando.engine.decoding

/** One finger's points from down to up, y downward; a swipe's are in the layout's units. [t] is in ms, and may be empty. */
class Stroke(val x: DoubleArray, val y: DoubleArray, val t: DoubleArray)

typealias Ink = List<Stroke>

/** The lines that handwriting is to follow, in the ink's units: the y of one, and the [height] of a capital on it. */
data class Guide(val baseline: Double, val height: Double)

/** As the core takes it. */
internal fun arraysOf(ink: Ink) = ink.flatMap { listOf(it.x, it.y, it.t) }.toTypedArray()
