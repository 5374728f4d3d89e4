package org.glissando.keyboard.view

import android.content.Context
import android.graphics.Paint
import android.view.View
import android.view.ViewGroup
import android.widget.ArrayAdapter
import android.widget.GridView
import org.glissando.engine.Keyboard
import org.glissando.keyboard.R

/** A scrolling grid over the empty rows of the emoji page. */
internal class EmojiView(context: Context, private val keyboard: Keyboard, palette: Palette) : GridView(context) {
    init {
        numColumns = AUTO_FIT
        columnWidth = (48 * palette.dp).toInt()
    }

    fun show(isOpen: Boolean) {
        visibility = if (isOpen) VISIBLE else GONE
        // Asking the font about each takes a moment, which can wait until the page is opened.
        if (isOpen && adapter == null) adapter = Cells(all().filter(Paint()::hasGlyph))
    }

    private fun all() = context.getString(R.string.emoji).trim().split(' ').flatMap { entry ->
        val ends = entry.split('-').map { it.codePointAt(0) }
        if (ends.size == 1) listOf(entry) else (ends[0]..ends[1]).map { String(Character.toChars(it)) }
    }.distinct()

    // Each cell takes its own click. The grid's would come late enough for the next key to overtake it.
    private inner class Cells(private val emoji: List<String>) : ArrayAdapter<String>(context, R.layout.emoji, emoji) {
        override fun getView(
            position: Int,
            old: View?,
            parent: ViewGroup,
        ) = super.getView(position, old, parent).apply {
            setOnClickListener {
                keyboard.onPress()
                keyboard.type(emoji[position])
            }
        }
    }
}
