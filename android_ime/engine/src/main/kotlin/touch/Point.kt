package org.glissando.engine.touch

import org.glissando.engine.decoding.Stroke

/** [t] is in milliseconds. */
class Point(val x: Double, val y: Double, val t: Long)

fun strokeOf(points: List<Point>) = Stroke(
    DoubleArray(points.size) { points[it].x },
    DoubleArray(points.size) { points[it].y },
    DoubleArray(points.size) { (points[it].t - points[0].t).toDouble() },
)
