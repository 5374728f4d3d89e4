package org.glissando.testpad

import android.graphics.PointF
import android.view.InputDevice
import android.view.MotionEvent
import android.view.MotionEvent.ACTION_POINTER_INDEX_SHIFT

/** The fingers on the glass. Each change gives the event that a touchscreen would send. Times are uptime, in ms. */
class Fingers {
    private val points = sortedMapOf<Int, PointF>()
    private var downTime = 0L

    operator fun get(id: Int): PointF = points.getValue(id)

    fun down(id: Int, point: PointF, time: Long): MotionEvent {
        if (points.isEmpty()) downTime = time
        points[id] = point
        val action = if (points.size == 1) MotionEvent.ACTION_DOWN else ofOne(id, MotionEvent.ACTION_POINTER_DOWN)
        return event(action, time)
    }

    fun move(id: Int, point: PointF, time: Long): MotionEvent {
        points[id] = point
        return event(MotionEvent.ACTION_MOVE, time)
    }

    fun up(id: Int, point: PointF, time: Long, flags: Int = 0): MotionEvent {
        points[id] = point
        val action = if (points.size == 1) MotionEvent.ACTION_UP else ofOne(id, MotionEvent.ACTION_POINTER_UP)
        return event(action, time, flags).also { points.remove(id) }
    }

    fun cancel(time: Long) = event(MotionEvent.ACTION_CANCEL, time).also { points.clear() }

    private fun ofOne(id: Int, action: Int) = action or (points.keys.indexOf(id) shl ACTION_POINTER_INDEX_SHIFT)

    private fun event(action: Int, time: Long, flags: Int = 0): MotionEvent {
        val properties = points.keys.map { finger ->
            MotionEvent.PointerProperties().apply {
                id = finger
                toolType = MotionEvent.TOOL_TYPE_FINGER
            }
        }
        return MotionEvent.obtain(
            downTime, time, action, points.size, properties.toTypedArray(),
            points.values.map(::coordinatesOf).toTypedArray(),
            0, 0, 1f, 1f, 0, 0, InputDevice.SOURCE_TOUCHSCREEN, flags,
        )
    }
}

fun coordinatesOf(point: PointF) = MotionEvent.PointerCoords().apply {
    x = point.x
    y = point.y
    pressure = 1f
}
