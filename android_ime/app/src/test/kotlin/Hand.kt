package org.glissando.keyboard

import android.graphics.PointF
import android.os.SystemClock
import android.view.InputDevice
import android.view.MotionEvent
import android.view.View
import android.widget.TextView
import kotlin.math.cos
import kotlin.math.hypot

/** Touches the keyboard's window with real MotionEvents. It finds keys as a screen reader would, by name. */
class Hand(private val phone: Phone) {
    private val fingers = LinkedHashMap<Int, PointF>()
    private var downTime = 0L

    fun find(name: String): View? = phone.view.descendants().find {
        it.isShown && name.equals((it.contentDescription ?: (it as? TextView)?.text)?.toString(), ignoreCase = true)
    }

    /** In the window, [across] and [down] keys away from the middle of one. */
    fun at(name: String, across: Double = 0.0, down: Double = 0.0): PointF {
        val view = checkNotNull(find(name)) { "nothing is called $name" }
        val (x, y) = IntArray(2).also(view::getLocationInWindow)
        val keyWidth = phone.view.keys.width / 10
        return PointF((x + view.width / 2 + across * keyWidth).toFloat(), (y + view.height * (0.5 + down)).toFloat())
    }

    fun tap(vararg names: String) = names.forEach {
        down(at(it))
        up()
    }

    fun type(text: String) = text.forEach { tap(if (it == ' ') "Space" else "$it") }

    fun swipe(words: String) = words.split(' ').forEach {
        trace(it)
        up()
    }

    /** A swipe, without lifting the finger. */
    fun trace(word: String) {
        down(at("${word[0]}"))
        word.drop(1).forEach { moveTo(at("$it"), bow = 0.08f) }
    }

    fun down(point: PointF, id: Int = 0) {
        if (fingers.isEmpty()) downTime = SystemClock.uptimeMillis()
        fingers[id] = point
        send(event(if (fingers.size == 1) MotionEvent.ACTION_DOWN else MotionEvent.ACTION_POINTER_DOWN, id))
    }

    fun up(id: Int = 0, flags: Int = 0) {
        send(event(if (fingers.size == 1) MotionEvent.ACTION_UP else MotionEvent.ACTION_POINTER_UP, id, flags))
        fingers.remove(id)
    }

    fun cancel() {
        send(event(MotionEvent.ACTION_CANCEL))
        fingers.clear()
    }

    /** Speeds up and slows down, an event a frame. A [bow] bends the way by that share of its length. */
    fun moveTo(target: PointF, id: Int = 0, bow: Float = 0f) {
        val from = fingers.getValue(id)
        val (dx, dy) = target.x - from.x to target.y - from.y
        val steps = 6 + (8 * hypot(dx, dy) / phone.view.width).toInt()
        for (step in 1..steps) {
            val share = (1 - cos(Math.PI * step / steps).toFloat()) / 2
            val aside = 4 * bow * share * (1 - share)
            fingers[id] = PointF(from.x + share * dx - aside * dy, from.y + share * dy + aside * dx)
            send(event(MotionEvent.ACTION_MOVE))
        }
    }

    /** One event for the whole way, as a busy main thread gets it: all but the last point are history. */
    fun moveAtOnce(points: List<PointF>) {
        fingers[0] = points.first()
        val event = event(MotionEvent.ACTION_MOVE)
        for (point in points.drop(1)) {
            fingers[0] = point
            event.addBatch(event.eventTime + 100, arrayOf(coordinates(point)), 0)
        }
        SystemClock.sleep(100L * points.size)
        send(event)
    }

    private fun coordinates(point: PointF) = MotionEvent.PointerCoords().apply {
        x = point.x
        y = point.y
    }

    private fun event(action: Int, id: Int? = null, flags: Int = 0) = MotionEvent.obtain(
        downTime,
        SystemClock.uptimeMillis(),
        action or (fingers.keys.indexOf(id).coerceAtLeast(0) shl MotionEvent.ACTION_POINTER_INDEX_SHIFT),
        fingers.size,
        fingers.keys.map { key -> MotionEvent.PointerProperties().also { it.id = key } }.toTypedArray(),
        fingers.values.map(::coordinates).toTypedArray(),
        0, 0, 1f, 1f, 0, 0, InputDevice.SOURCE_TOUCHSCREEN, flags,
    )

    private fun send(event: MotionEvent) {
        phone.view.rootView.dispatchTouchEvent(event)
        phone.settle()
    }
}
