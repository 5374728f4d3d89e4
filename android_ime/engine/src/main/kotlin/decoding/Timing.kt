package org.glissando.engine.decoding

/** When one decode began and when each of its stages ended, by `System.nanoTime`. */
data class Timing(val began: Long, val framed: Long, val scored: Long, val searched: Long)
