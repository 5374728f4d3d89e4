package org.glissando.keyboard.view

import android.content.Context
import android.view.ViewGroup.LayoutParams.MATCH_PARENT
import android.view.WindowInsets
import android.widget.FrameLayout
import org.glissando.engine.Keyboard
import org.glissando.engine.keys.Pages
import org.glissando.keyboard.R
import org.glissando.keyboard.Settings
import org.glissando.keyboard.marginsFor

/** The input view: the strip, the keys below it, and an overlay on both. It shows the engine's state and keeps none. */
internal class KeyboardView(context: Context, private val keyboard: Keyboard, private val settings: Settings) :
    FrameLayout(context) {
    private val palette = Palette(context)
    val strip = StripView(context, keyboard, palette)
    val keys = KeysView(context, keyboard, palette)
    private val emoji = EmojiView(context, keyboard, palette)
    val pad = PadView(context, keyboard.pad, palette)
    private val fingers = TouchOverlay(context, keys, keyboard, settings, palette)
    private var rowHeight = 0

    init {
        setBackgroundColor(palette.board)
        layoutDirection = LAYOUT_DIRECTION_LTR
        listOf(strip, keys, emoji, pad, fingers).forEach(::addView)
        refresh()
    }

    fun refresh() {
        val wanted = resources.getDimensionPixelSize(R.dimen.row) * settings.heightPercent / 100
        if (wanted != rowHeight) arrange(wanted)
        emoji.show(keyboard.page.name == Pages.EMOJI)
        pad.visibility = if (keyboard.page.name == Pages.HANDWRITING) VISIBLE else GONE
        strip.refresh()
        keys.refresh()
    }

    fun refreshFingers() {
        keys.refreshFingers()
        fingers.refresh()
        pad.invalidate()
    }

    private fun arrange(row: Int) {
        rowHeight = row
        val top = resources.getDimensionPixelSize(R.dimen.strip)
        val height = ROWS * row + keys.paddingBottom
        strip.layoutParams = band(0, top)
        keys.layoutParams = band(top, height)
        emoji.layoutParams = band(top, (ROWS - 1) * row)
        pad.layoutParams = band(top, (ROWS - 1) * row)
        fingers.layoutParams = band(0, top + height)
    }

    private fun band(top: Int, height: Int) = LayoutParams(MATCH_PARENT, height).apply { topMargin = top }

    override fun onAttachedToWindow() {
        super.onAttachedToWindow()
        // A view that replaces another, as after a rotation, would otherwise not be told.
        requestApplyInsets()
    }

    override fun onApplyWindowInsets(insets: WindowInsets): WindowInsets {
        marginsFor(insets).run { setPadding(left, top, right, bottom) }
        return insets
    }

    private companion object {
        const val ROWS = 4
    }
}
