package org.glissando.keyboard.view

import android.content.Context
import android.graphics.Canvas
import android.graphics.Paint
import android.graphics.RectF
import android.os.SystemClock
import android.view.View
import org.glissando.engine.Keyboard
import org.glissando.engine.keys.Key
import org.glissando.engine.keys.Role
import org.glissando.engine.touch.Finger
import org.glissando.engine.touch.Finger.Mode
import org.glissando.engine.touch.Point
import org.glissando.keyboard.Settings

/** Draws over the keys and the strip what the fingers are doing: trails, key previews and popups. */
internal class TouchOverlay(
    context: Context,
    private val keys: KeysView,
    private val keyboard: Keyboard,
    private val settings: Settings,
    private val palette: Palette,
) : View(context) {
    // Kept after their fingers lift, until they have faded.
    private val trails = HashSet<Finger>()
    private val pen = Paint(Paint.ANTI_ALIAS_FLAG).apply {
        color = palette.accent
        strokeCap = Paint.Cap.ROUND
    }

    fun refresh() {
        val now = SystemClock.uptimeMillis()
        trails.removeAll { now - it.points.last().t > FADE_MS }
        keyboard.touches.fingers.filterTo(trails) { it.mode == Mode.SWIPING && now - it.points.last().t <= FADE_MS }
        invalidate()
    }

    override fun onDraw(canvas: Canvas) {
        canvas.translate(0f, keys.top.toFloat())
        if (trails.isNotEmpty()) {
            // One layer, so that the segments do not darken each other where they meet.
            val layer = canvas.saveLayerAlpha(null, TRAIL_ALPHA)
            trails.forEach { drawTrail(canvas, it.points) }
            canvas.restoreToCount(layer)
            postOnAnimation(::refresh)
        }
        for (finger in keyboard.touches.fingers) {
            val key = finger.key ?: continue
            if (finger.mode == Mode.CHOOSING) drawPopup(canvas, finger.popup, key)
            if (finger.mode == Mode.PRESSING && hasPreview(key)) drawPopup(canvas, listOf(key.above()), null)
        }
    }

    private fun hasPreview(key: Key) =
        settings.previewsKeys && key.role == Role.TEXT && !keyboard.input.isSecret && !keyboard.isNumberPad

    private fun drawTrail(canvas: Canvas, points: List<Point>) {
        val now = SystemClock.uptimeMillis()
        for (i in points.lastIndex downTo 1) {
            val (from, to) = points[i - 1] to points[i]
            val life = 1 - (now - to.t).toFloat() / FADE_MS
            if (life <= 0) break
            pen.strokeWidth = 9 * palette.dp * life
            canvas.drawLine(keys.pixelX(from.x), keys.pixelY(from.y), keys.pixelX(to.x), keys.pixelY(to.y), pen)
        }
    }

    private fun drawPopup(canvas: Canvas, row: List<Key>, chosen: Key?) {
        val dp = palette.dp
        // Above the first row there is only the strip's height.
        val boxes = row.map { keys.boxOf(it).apply { top = maxOf(top, 2 * dp - keys.top) } }
        palette.drawCap(canvas, RectF(boxes.first()).apply { union(boxes.last()) }, palette.popup, lift = 5f)
        for ((key, box) in row.zip(boxes)) {
            box.inset(2 * dp, 2 * dp)
            if (key == chosen) palette.drawCap(canvas, box, palette.accent, lift = 0f)
            val ink = if (key == chosen) palette.onAccent else palette.ink
            palette.drawLabel(canvas, box, keyboard.shift.letter(key.label), if (chosen == null) 28f else 23f, ink)
        }
    }

    private companion object {
        const val FADE_MS = 600
        const val TRAIL_ALPHA = 200
    }
}
