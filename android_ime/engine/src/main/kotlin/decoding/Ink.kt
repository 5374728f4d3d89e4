package org.glissando.engine.decoding

/** One finger's points from down to up, in the layout's units. [t] is in ms, and may be empty. */
class Stroke(val x: DoubleArray, val y: DoubleArray, val t: DoubleArray)

typealias Ink = List<Stroke>
