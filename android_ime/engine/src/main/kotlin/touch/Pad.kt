package org.glissando.engine.touch

import org.glissando.engine.Threads
import org.glissando.engine.decoding.Guide
import org.glissando.engine.decoding.Ink

/** Gathers handwriting, and hands it on after a pause. Both x and y are in heights of the pad, from its top left. */
class Pad(private val threads: Threads, private val onChange: () -> Unit, private val onInk: (Ink) -> Unit) :
    Pointers {
    private class Pointer(val id: Int, val isPen: Boolean, val points: MutableList<Point>)

    private val finished = ArrayList<Pointer>()
    private var writer: Pointer? = null
    private var lifts = 0

    /** What has not been handed on yet, with the stroke that is under way. */
    val strokes: List<List<Point>> get() = (finished + listOfNotNull(writer)).map { it.points }

    /** One pointer writes at a time. Once a pen is at work, a finger is only the hand that holds it. */
    override fun down(id: Int, isPen: Boolean, locate: () -> Point) {
        val isTaken = if (isPen) writer?.isPen == true else writer != null || finished.any { it.isPen }
        if (isTaken) return
        writer = Pointer(id, isPen, arrayListOf(locate()))
        onChange()
    }

    override fun move(id: Int, point: Point) {
        val points = writer?.takeIf { it.id == id }?.points ?: return
        if (points.size < MAX_POINTS) points += point
        onChange()
    }

    override fun up(id: Int, point: Point) {
        move(id, point)
        writer?.takeIf { it.id == id }?.let { finished += it }
        cancel(id)
    }

    override fun cancel(id: Int) {
        if (writer?.id == id) cancel()
    }

    /** The strokes before it stay. */
    override fun cancel() {
        if (writer == null) return
        writer = null
        val lift = ++lifts
        threads.post(PAUSE_MS) { if (lift == lifts && writer == null) flush() }
        onChange()
    }

    /** Hands on the finished strokes now, since something else is about to be typed. */
    fun flush() {
        if (finished.isEmpty()) return
        val ink = inkOf(finished.map { Piece(it.points, isSwipe = true) })
        finished.clear()
        onChange()
        onInk(ink)
    }

    /** Tells whether there was any ink to drop. */
    fun clear() = strokes.isNotEmpty().also {
        finished.clear()
        writer = null
        onChange()
    }

    companion object {
        /** It leaves room below for descenders. */
        val GUIDE = Guide(baseline = 0.66, height = 0.4)

        /** Longer than a finger takes from one printed letter to the next, or back to a dot. */
        const val PAUSE_MS = 700L
    }
}
