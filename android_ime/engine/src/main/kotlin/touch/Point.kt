package org.glissando.engine.touch

/** [t] is in milliseconds. */
class Point(val x: Double, val y: Double, val t: Long)
