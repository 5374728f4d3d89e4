package org.glissando.keyboard.view

import android.content.Context
import android.graphics.Canvas
import android.graphics.DashPathEffect
import android.graphics.Paint
import android.graphics.Path
import android.graphics.RectF
import android.view.MotionEvent
import android.view.View
import org.glissando.engine.touch.Pad
import org.glissando.engine.touch.Point
import org.glissando.keyboard.R

/** The writing pad: its guide, and the ink that has not been read yet. */
internal class PadView(context: Context, private val pad: Pad, private val palette: Palette) : View(context) {
    private val sheet = RectF()
    private val path = Path()
    private val rule = paint(palette.faint, widthDp = 1f).apply { alpha = RULE_ALPHA }
    private val dashes = Paint(rule).apply { pathEffect = DashPathEffect(FloatArray(2) { 5 * palette.dp }, 0f) }
    private val pen = paint(palette.accent, widthDp = 3.5f)

    init {
        contentDescription = context.getString(R.string.writing_pad)
    }

    override fun onTouchEvent(event: MotionEvent): Boolean {
        event.sendTo(pad) { x, y, t -> Point(x.toDouble() / height, y.toDouble() / height, t) }
        return true
    }

    override fun onDraw(canvas: Canvas) {
        val dp = palette.dp
        sheet.set(0f, 0f, width.toFloat(), height.toFloat())
        sheet.inset(4.5f * dp, 3 * dp)
        palette.drawCap(canvas, sheet, palette.key, lift = 0.6f)
        for ((y, paint) in listOf(Pad.GUIDE.baseline to rule, Pad.GUIDE.baseline - Pad.GUIDE.height to dashes)) {
            canvas.drawLine(sheet.left + 12 * dp, pixels(y), sheet.right - 12 * dp, pixels(y), paint)
        }
        path.rewind()
        for (stroke in pad.strokes) {
            path.moveTo(pixels(stroke[0].x), pixels(stroke[0].y))
            for (point in stroke) path.lineTo(pixels(point.x), pixels(point.y))
        }
        canvas.drawPath(path, pen)
    }

    private fun pixels(length: Double) = (length * height).toFloat()

    private fun paint(ink: Int, widthDp: Float) = Paint(Paint.ANTI_ALIAS_FLAG).apply {
        color = ink
        style = Paint.Style.STROKE
        strokeWidth = widthDp * palette.dp
        strokeCap = Paint.Cap.ROUND
        strokeJoin = Paint.Join.ROUND
    }

    private companion object {
        const val RULE_ALPHA = 110
    }
}
