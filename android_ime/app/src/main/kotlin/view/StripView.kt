package org.glissando.keyboard.view

import android.content.Context
import android.content.Intent
import android.content.res.ColorStateList
import android.graphics.Typeface
import android.graphics.drawable.RippleDrawable
import android.text.TextUtils
import android.util.TypedValue
import android.view.Gravity
import android.view.View
import android.widget.ImageView
import android.widget.LinearLayout
import android.widget.TextView
import org.glissando.engine.Keyboard
import org.glissando.engine.Strip
import org.glissando.engine.keys.Pages
import org.glissando.engine.keys.Role
import org.glissando.keyboard.R
import org.glissando.keyboard.screens.SettingsActivity

/** The row above the keys: suggestions, the live preview or a message, between the buttons. */
internal class StripView(context: Context, private val keyboard: Keyboard, private val palette: Palette) :
    LinearLayout(context) {
    private var shown: Strip? = null

    private val settings = addButton(R.drawable.icon_settings, R.string.settings) {
        context.startActivity(Intent(context, SettingsActivity::class.java).addFlags(Intent.FLAG_ACTIVITY_NEW_TASK))
    }
    private val words = List(if (resources.configuration.screenWidthDp < WIDE_DP) 3 else 5) {
        addText(maxSize = 18).apply {
            background = ripple()
            setOnClickListener { tapped { keyboard.pick("$text") } }
            setOnLongClickListener {
                keyboard.hold("$text")
                true
            }
        }
    }
    private val offer = addText(maxSize = 18).apply {
        background = ripple()
        setTextColor(palette.accent)
        setOnClickListener { tapped(::takeOffer) }
    }
    private val preview = addText(maxSize = 20).apply {
        setTextColor(palette.accent)
        typeface = Typeface.create("sans-serif-medium", Typeface.NORMAL)
    }
    private val message = addText(maxSize = 13).apply {
        maxLines = 2
        accessibilityLiveRegion = ACCESSIBILITY_LIVE_REGION_POLITE
    }
    val pen = addButton(R.drawable.icon_pen, R.string.key_handwriting) { keyboard.press(Role.HANDWRITING) }
    private val emoji = addButton(R.drawable.icon_emoji, R.string.key_emoji) {
        keyboard.press(if (keyboard.page.name == Pages.EMOJI) Role.LETTERS else Role.EMOJI)
    }

    fun refresh() {
        // A lock screen has no use for them, and ink would show a password.
        val buttons = if (keyboard.input.isSecret) INVISIBLE else VISIBLE
        for (button in listOf(settings, pen, emoji)) button.visibility = buttons
        pen.isSelected = keyboard.page.name == Pages.HANDWRITING
        val strip = keyboard.strip.takeIf { it != shown } ?: return
        shown = strip
        val suggestions = (strip as? Strip.Suggestions)?.words
        val offered = when (strip) {
            is Strip.Suggestions -> strip.newWord?.let { context.getString(R.string.add_word, it) }
            is Strip.Blocking -> context.getString(R.string.block_word, strip.word)
            else -> null
        }
        words.forEachIndexed { i, view -> show(view, suggestions?.getOrElse(i) { "" }) }
        if (offered != null) show(words.last(), null)
        show(offer, offered)
        show(preview, (strip as? Strip.Preview)?.word)
        show(
            message,
            (strip as? Strip.Failure)?.let { context.getString(FAILURES.getValue(it.task), it.cause) },
        )
    }

    private fun takeOffer() {
        (shown as? Strip.Suggestions)?.newWord?.let(keyboard::add)
        (shown as? Strip.Blocking)?.word?.let(keyboard::block)
    }

    private fun show(view: TextView, text: String?) {
        view.text = text
        view.visibility = when (text) {
            null -> GONE
            "" -> INVISIBLE
            else -> VISIBLE
        }
    }

    private fun addText(maxSize: Int) = TextView(context).apply {
        gravity = Gravity.CENTER
        maxLines = 1
        ellipsize = TextUtils.TruncateAt.END
        setTextColor(palette.ink)
        setAutoSizeTextTypeUniformWithConfiguration(9, maxSize, 1, TypedValue.COMPLEX_UNIT_SP)
        this@StripView.addView(this, LayoutParams(0, LayoutParams.MATCH_PARENT, 1f))
    }

    private fun addButton(icon: Int, spoken: Int, action: () -> Unit): View = ImageView(context).apply {
        setImageResource(icon)
        imageTintList = ColorStateList(
            arrayOf(intArrayOf(android.R.attr.state_selected), intArrayOf()),
            intArrayOf(palette.accent, palette.faint),
        )
        scaleType = ImageView.ScaleType.CENTER
        contentDescription = context.getString(spoken)
        background = ripple()
        setOnClickListener { tapped(action) }
        this@StripView.addView(this, LayoutParams((48 * palette.dp).toInt(), LayoutParams.MATCH_PARENT))
    }

    private fun tapped(action: () -> Unit) {
        keyboard.onPress()
        action()
    }

    private fun ripple() =
        RippleDrawable(ColorStateList.valueOf(palette.pressed), null, context.getDrawable(R.drawable.button))

    private companion object {
        const val WIDE_DP = 600
        val FAILURES = mapOf(
            Strip.Task.SWIPING to R.string.no_swiping,
            Strip.Task.HANDWRITING to R.string.no_handwriting,
            Strip.Task.SAVING to R.string.not_saved,
        )
    }
}
