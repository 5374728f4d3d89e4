package org.glissando.engine.touch

/** Where a view sends its touches. */
interface Pointers {
    fun down(id: Int, isPen: Boolean = false, locate: () -> Point)

    fun move(id: Int, point: Point)

    fun up(id: Int, point: Point)

    /** The system withdrew one touch, such as a palm's. */
    fun cancel(id: Int)

    /** The system took the touches away, or the field is gone. */
    fun cancel()
}
