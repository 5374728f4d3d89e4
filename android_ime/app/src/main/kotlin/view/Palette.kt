package org.glissando.keyboard.view

import android.content.Context
import android.graphics.Canvas
import android.graphics.Paint
import android.graphics.RectF
import org.glissando.keyboard.R

/** The theme's colours, and the two shapes that the keyboard is drawn with. */
internal class Palette(context: Context) {
    val board = context.getColor(R.color.board)
    val key = context.getColor(R.color.key)
    val modifier = context.getColor(R.color.modifier)
    val pressed = context.getColor(R.color.pressed)
    val shadow = context.getColor(R.color.shadow)
    val ink = context.getColor(R.color.ink)
    val faint = context.getColor(R.color.faint)
    val accent = context.getColor(R.color.accent)
    val onAccent = context.getColor(R.color.on_accent)
    val popup = context.getColor(R.color.popup)

    /** In pixels. */
    val dp = context.resources.displayMetrics.density
    private val paint = Paint(Paint.ANTI_ALIAS_FLAG).apply { textAlign = Paint.Align.CENTER }

    /** A rounded box that stands [lift] dp above the board. */
    fun drawCap(canvas: Canvas, box: RectF, color: Int, lift: Float) {
        paint.color = color
        if (lift > 0) paint.setShadowLayer(lift * dp, 0f, (0.5f + lift / 3) * dp, shadow)
        canvas.drawRoundRect(box, 8 * dp, 8 * dp, paint)
        paint.clearShadowLayer()
    }

    /** In the middle of [box], and smaller than [size] dp if it would not fit. */
    fun drawLabel(canvas: Canvas, box: RectF, text: String, size: Float, color: Int) {
        paint.color = color
        paint.textSize = size * dp
        paint.textSize *= minOf(1f, (box.width() - 4 * dp) / paint.measureText(text))
        canvas.drawText(text, box.centerX(), box.centerY() - (paint.ascent() + paint.descent()) / 2, paint)
    }
}
