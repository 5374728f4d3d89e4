package org.glissando.keyboard.view

import android.content.Context
import org.glissando.engine.Keyboard
import org.glissando.engine.editing.Field.Action
import org.glissando.engine.editing.Shift
import org.glissando.engine.keys.Key
import org.glissando.engine.keys.Pages
import org.glissando.engine.keys.Role
import org.glissando.keyboard.R
import org.glissando.keyboard.Settings

/** What a key shows at the moment, and what a screen reader says for it. */
internal data class KeyFace(val spoken: String, val text: String = "", val icon: Int = 0)

internal fun faceOf(key: Key, shift: Shift, keyboard: Keyboard, context: Context): KeyFace {
    fun icon(spoken: Int, icon: Int) = KeyFace(context.getString(spoken), icon = icon)
    fun text(spoken: Int, text: Int) = KeyFace(context.getString(spoken), context.getString(text))

    return when (key.role) {
        Role.TEXT -> shift.letter(key.label).let { KeyFace(it, it) }

        Role.DELETE -> icon(R.string.key_delete, R.drawable.icon_delete)

        Role.SWITCH -> icon(R.string.key_switch, R.drawable.icon_globe)

        Role.EMOJI -> icon(R.string.key_emoji, R.drawable.icon_emoji)

        Role.HANDWRITING -> icon(R.string.key_handwriting, R.drawable.icon_pen)

        Role.LETTERS -> text(R.string.key_letters, R.string.label_letters)

        Role.SYMBOLS -> text(R.string.key_symbols, R.string.label_symbols)

        Role.MORE -> text(R.string.key_more, R.string.label_more)

        Role.SPACE -> when {
            key.width <= keyboard.page.unit.width -> icon(R.string.key_space, R.drawable.icon_space)
            keyboard.page.name != Pages.LETTERS -> KeyFace(context.getString(R.string.key_space))
            else -> KeyFace(context.getString(R.string.key_space), Settings.layoutTitle(keyboard.options.layout))
        }

        Role.SHIFT -> when (shift) {
            Shift.OFF -> icon(R.string.key_shift, R.drawable.icon_shift)
            Shift.ONCE -> icon(R.string.key_shift_on, R.drawable.icon_shift_on)
            Shift.LOCKED -> icon(R.string.key_shift_locked, R.drawable.icon_shift_locked)
        }

        Role.ENTER -> keyboard.input.actionLabel?.let { KeyFace(it, it) } ?: when (keyboard.input.action) {
            Action.NEW_LINE, Action.ENTER -> icon(R.string.key_enter, R.drawable.icon_enter)
            Action.GO -> icon(R.string.key_go, R.drawable.icon_go)
            Action.SEARCH -> icon(R.string.key_search, R.drawable.icon_search)
            Action.SEND -> icon(R.string.key_send, R.drawable.icon_send)
            Action.NEXT -> icon(R.string.key_next, R.drawable.icon_next)
            Action.PREVIOUS -> icon(R.string.key_previous, R.drawable.icon_previous)
            Action.DONE -> icon(R.string.key_done, R.drawable.icon_done)
        }
    }
}
