package org.glissando.keyboard.view

import android.content.Context
import android.graphics.Rect
import android.graphics.RectF
import android.view.MotionEvent
import android.view.ViewGroup
import org.glissando.engine.Keyboard
import org.glissando.engine.keys.Key
import org.glissando.engine.touch.Point

/** Lays the page's keys out, and gives the engine every touch in the page's own units, whatever the screen. */
internal class KeysView(context: Context, private val keyboard: Keyboard, private val palette: Palette) :
    ViewGroup(context) {
    private var page = keyboard.page
    var keys = emptyList<KeyView>()
        private set

    init {
        val margin = (2 * palette.dp).toInt()
        setPadding(margin, 0, margin, 2 * margin)
    }

    fun refresh() {
        if (keys.isEmpty() || page != keyboard.page) {
            page = keyboard.page
            removeAllViews()
            keys = page.keys.sortedWith(compareBy({ it.y }, { it.x })).map { KeyView(context, it, keyboard, palette) }
            keys.forEach(::addView)
        }
        val shift = keyboard.shift
        keys.forEach { it.refresh(shift) }
    }

    fun refreshFingers() {
        for (view in keys) view.isActivated = keyboard.touches.fingers.any { it.isPressing(view.key) }
    }

    fun pixelX(x: Double) = (paddingLeft + (x - page.left) * scaleAcross).toFloat()

    fun pixelY(y: Double) = (paddingTop + (y - page.top) * scaleDown).toFloat()

    fun boxOf(key: Key) = RectF(pixelX(key.left), pixelY(key.top), pixelX(key.right), pixelY(key.bottom))

    private val scaleAcross get() = (width - paddingLeft - paddingRight) / (page.right - page.left)
    private val scaleDown get() = (height - paddingTop - paddingBottom) / (page.bottom - page.top)

    override fun onLayout(changed: Boolean, left: Int, top: Int, right: Int, bottom: Int) {
        for (view in keys) Rect().also(boxOf(view.key)::round).let { view.layout(it.left, it.top, it.right, it.bottom) }
    }

    override fun onInterceptTouchEvent(event: MotionEvent) = true

    override fun onTouchEvent(event: MotionEvent): Boolean {
        event.sendTo(keyboard.touches) { x, y, t ->
            Point(page.left + (x - paddingLeft) / scaleAcross, page.top + (y - paddingTop) / scaleDown, t)
        }
        return true
    }
}
