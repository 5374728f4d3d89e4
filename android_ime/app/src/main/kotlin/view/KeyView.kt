package org.glissando.keyboard.view

import android.content.Context
import android.graphics.Canvas
import android.graphics.RectF
import android.os.Build
import android.os.Bundle
import android.view.View
import android.view.accessibility.AccessibilityNodeInfo
import android.view.accessibility.AccessibilityNodeInfo.AccessibilityAction
import org.glissando.engine.Keyboard
import org.glissando.engine.editing.Shift
import org.glissando.engine.keys.Key
import org.glissando.engine.keys.Role

/** Draws one key, and stands for it to a screen reader. Touches go to its parent, which activates it. */
internal class KeyView(context: Context, val key: Key, private val keyboard: Keyboard, private val palette: Palette) :
    View(context) {
    private var face = KeyFace("")
    private val cap = RectF()

    init {
        setOnClickListener { keyboard.onTap(key) }
        if (key.role == Role.SHIFT || key.role == Role.SWITCH) {
            setOnLongClickListener {
                keyboard.onHold(key)
                true
            }
        }
        isFocusable = false
    }

    fun refresh(shift: Shift) {
        val new = faceOf(key, shift, keyboard, context)
        if (new == face) return
        face = new
        contentDescription = new.spoken
        invalidate()
    }

    override fun onDraw(canvas: Canvas) {
        val dp = palette.dp
        cap.set(0f, 0f, width.toFloat(), height.toFloat())
        cap.inset(2.5f * dp, height * 0.085f)
        val isAction = key.role == Role.ENTER && !isActivated
        val isNarrow = key.width < keyboard.page.unit.width * 0.9
        val isPlain = key.role in setOf(Role.TEXT, Role.SPACE) && !(keyboard.isNumberPad && isNarrow)
        val color = when {
            isActivated -> palette.pressed
            isAction -> palette.accent
            isPlain -> palette.key
            else -> palette.modifier
        }
        palette.drawCap(canvas, cap, color, lift = 0.6f)

        val ink = if (isAction) palette.onAccent else palette.ink
        val size = minOf(cap.height() / dp * 0.56f, 24f)
        when {
            face.icon != 0 -> drawIcon(canvas, ink, (minOf(size * 1.1f, 24f) * dp / 2).toInt())
            key.role == Role.TEXT -> palette.drawLabel(canvas, cap, face.text, size, ink)
            key.role == Role.SPACE -> palette.drawLabel(canvas, cap, face.text, 13f, palette.faint)
            else -> palette.drawLabel(canvas, cap, face.text, 15f, ink)
        }
        key.choices.firstOrNull()?.takeIf { it[0].isDigit() }?.let { digit ->
            cap.set(cap.right - 12 * dp, cap.top, cap.right, cap.top + 15 * dp)
            palette.drawLabel(canvas, cap, digit, 10f, palette.faint)
        }
    }

    private fun drawIcon(canvas: Canvas, color: Int, radius: Int) {
        val icon = checkNotNull(context.getDrawable(face.icon)).mutate()
        icon.setTint(color)
        icon.setBounds(width / 2 - radius, height / 2 - radius, width / 2 + radius, height / 2 + radius)
        icon.draw(canvas)
    }

    // A text entry key types when an exploring finger lifts. Its accents are among its actions.
    override fun onInitializeAccessibilityNodeInfo(info: AccessibilityNodeInfo) {
        super.onInitializeAccessibilityNodeInfo(info)
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.Q) info.isTextEntryKey = true
        key.choices.forEachIndexed { i, text ->
            info.addAction(AccessibilityAction(FIRST_CHOICE + i, keyboard.shift.letter(text)))
        }
    }

    override fun performAccessibilityAction(action: Int, arguments: Bundle?): Boolean {
        val choice =
            key.choices.getOrNull(action - FIRST_CHOICE) ?: return super.performAccessibilityAction(action, arguments)
        keyboard.type(choice)
        return true
    }

    private companion object {
        /** Custom actions need ids in the range of an app's resources. */
        const val FIRST_CHOICE = 0x7FFF0000
    }
}
