package org.glissando.engine.touch

/** [t] is in milliseconds. */
class Point(val x: Double, val y: Double, val t: Long)

/** Of one touch: over a minute at 240 points a second. */
internal const val MAX_POINTS = 16_384
