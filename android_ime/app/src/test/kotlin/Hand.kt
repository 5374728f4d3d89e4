package org.glissando.keyboard

import android.graphics.PointF
import android.os.SystemClock
import android.view.MotionEvent
import android.view.View
import android.widget.TextView
import org.glissando.engine.touch.Pad
import org.glissando.keyboard.view.KeyboardView
import org.glissando.testpad.Fingers
import org.glissando.testpad.coordinatesOf
import org.json.JSONObject
import kotlin.math.cos
import kotlin.math.hypot

/** Touches the keyboard's window with real MotionEvents. It finds keys as a screen reader would, by name. */
class Hand internal constructor(private val view: () -> KeyboardView, private val settle: () -> Unit) {
    private val fingers = Fingers()
    private val now get() = SystemClock.uptimeMillis()

    fun find(name: String): View? = view().descendants().find {
        it.isShown && name.equals((it.contentDescription ?: (it as? TextView)?.text)?.toString(), ignoreCase = true)
    }

    /** In the window, [across] and [down] keys away from the middle of one. */
    fun at(name: String, across: Double = 0.0, down: Double = 0.0): PointF {
        val found = checkNotNull(find(name)) { "nothing is called $name" }
        val (x, y) = IntArray(2).also(found::getLocationInWindow)
        val keyWidth = view().keys.width / 10
        return PointF((x + found.width / 2 + across * keyWidth).toFloat(), (y + found.height * (0.5 + down)).toFloat())
    }

    // No time passes in it: under Robolectric a ripple's frames run the clock on, which would make it a long press.
    fun tap(vararg names: String) = names.forEach {
        view().rootView.dispatchTouchEvent(fingers.down(0, at(it), now))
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

    /** Prints on the pad, as large as fits its guide. */
    fun write(text: String) {
        val pad = view().pad
        val (left, top) = IntArray(2).also(pad::getLocationInWindow)
        val strokes = JSONObject(glissando("synthesize", "--handwriting", text)).getJSONArray("strokes")
        val ink = List(strokes.length()) { stroke ->
            val (x, y) = listOf("x", "y").map(strokes.getJSONObject(stroke)::getJSONArray)
            List(x.length()) { x.getDouble(it) + 0.5 to y.getDouble(it) }
        }
        val scale = minOf(Pad.GUIDE.height * pad.height, pad.width / (ink.flatten().maxOf { it.first } + 0.5))
        val baseline = top + Pad.GUIDE.baseline * pad.height
        for (stroke in ink) {
            val points = stroke.map { (x, y) -> PointF((left + scale * x).toFloat(), (baseline + scale * y).toFloat()) }
            down(points.first())
            points.forEach { view().rootView.dispatchTouchEvent(fingers.move(0, it, now)) }
            up()
        }
    }

    fun down(point: PointF, id: Int = 0) = send(fingers.down(id, point, now))

    fun up(id: Int = 0, flags: Int = 0) = send(fingers.up(id, fingers[id], now, flags))

    fun cancel() = send(fingers.cancel(now))

    /** Speeds up and slows down, an event a frame. A [bow] bends the way by that share of its length. */
    fun moveTo(target: PointF, id: Int = 0, bow: Float = 0f) {
        val from = fingers[id]
        val (dx, dy) = target.x - from.x to target.y - from.y
        val steps = 6 + (8 * hypot(dx, dy) / view().width).toInt()
        for (step in 1..steps) {
            val share = (1 - cos(Math.PI * step / steps).toFloat()) / 2
            val aside = 4 * bow * share * (1 - share)
            send(fingers.move(id, PointF(from.x + share * dx - aside * dy, from.y + share * dy + aside * dx), now))
        }
    }

    /** One event for the whole way, as a busy main thread gets it: all but the last point are history. */
    fun moveAtOnce(points: List<PointF>) {
        val event = fingers.move(0, points.first(), now)
        for (point in points.drop(1)) event.addBatch(event.eventTime + 100, arrayOf(coordinatesOf(point)), 0)
        fingers.move(0, points.last(), now)
        SystemClock.sleep(100L * points.size)
        send(event)
    }

    private fun send(event: MotionEvent) {
        view().rootView.dispatchTouchEvent(event)
        settle()
    }
}
