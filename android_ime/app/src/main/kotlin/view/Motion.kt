package org.glissando.keyboard.view

import android.view.MotionEvent
import org.glissando.engine.touch.Point
import org.glissando.engine.touch.Pointers

/** Tells [pointers] all that this event holds. [locate] turns a view's pixels into their units. */
internal fun MotionEvent.sendTo(pointers: Pointers, locate: (x: Float, y: Float, t: Long) -> Point) {
    // An event holds the samples since the last one; `historySize` stands for the newest.
    fun pointOf(index: Int, sample: Int = historySize) = if (sample < historySize) {
        locate(getHistoricalX(index, sample), getHistoricalY(index, sample), getHistoricalEventTime(sample))
    } else {
        locate(getX(index), getY(index), eventTime)
    }

    val id = getPointerId(actionIndex)
    // From Android 13 on, the system ends a palm's touch in this way.
    val isWithdrawn = flags and MotionEvent.FLAG_CANCELED != 0
    if (actionMasked == MotionEvent.ACTION_DOWN) pointers.cancel() // in case an up was lost
    when (actionMasked) {
        MotionEvent.ACTION_DOWN, MotionEvent.ACTION_POINTER_DOWN ->
            pointers.down(id, isPen = getToolType(actionIndex) == MotionEvent.TOOL_TYPE_STYLUS) { pointOf(actionIndex) }

        MotionEvent.ACTION_MOVE -> for (sample in 0..historySize) {
            repeat(pointerCount) { pointers.move(getPointerId(it), pointOf(it, sample)) }
        }

        MotionEvent.ACTION_UP, MotionEvent.ACTION_POINTER_UP ->
            if (isWithdrawn) pointers.cancel(id) else pointers.up(id, pointOf(actionIndex))

        MotionEvent.ACTION_CANCEL -> pointers.cancel()
    }
}
