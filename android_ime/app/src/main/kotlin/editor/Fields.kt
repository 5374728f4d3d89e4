package org.glissando.keyboard.editor

import android.text.InputType
import android.view.inputmethod.EditorInfo
import org.glissando.engine.editing.Field
import org.glissando.engine.editing.Field.Action
import org.glissando.engine.editing.Field.Capitals
import org.glissando.engine.editing.Field.Kind

fun fieldOf(info: EditorInfo): Field {
    // The other classes give the same bits other meanings.
    val isText = info.inputType and InputType.TYPE_MASK_CLASS == InputType.TYPE_CLASS_TEXT
    fun has(flag: Int) = isText && info.inputType and flag != 0

    val capitals = when {
        has(InputType.TYPE_TEXT_FLAG_CAP_CHARACTERS) -> Capitals.ALL
        has(InputType.TYPE_TEXT_FLAG_CAP_WORDS) -> Capitals.WORDS
        has(InputType.TYPE_TEXT_FLAG_CAP_SENTENCES) -> Capitals.SENTENCES
        else -> Capitals.NONE
    }
    val isTerminal = info.inputType and InputType.TYPE_MASK_CLASS == InputType.TYPE_NULL
    val action = actionOf(info)
    return Field(
        kind = kindOf(info.inputType),
        capitals = capitals,
        action = action ?: if (has(InputType.TYPE_TEXT_FLAG_MULTI_LINE)) Action.NEW_LINE else Action.ENTER,
        actionLabel = info.actionLabel?.toString().takeIf { action != null },
        // In a terminal, nothing tells whether a word still stands where it could be replaced.
        wantsSuggestions = !isTerminal && !has(InputType.TYPE_TEXT_FLAG_NO_SUGGESTIONS),
        isTerminal = isTerminal,
        isIncognito = info.imeOptions and EditorInfo.IME_FLAG_NO_PERSONALIZED_LEARNING != 0,
    )
}

/** What `performEditorAction` takes. An app that names its action also numbers it. */
internal fun actionIdOf(info: EditorInfo) =
    info.actionId.takeIf { it != 0 && info.actionLabel != null } ?: (info.imeOptions and EditorInfo.IME_MASK_ACTION)

private fun actionOf(info: EditorInfo): Action? {
    if (info.imeOptions and EditorInfo.IME_FLAG_NO_ENTER_ACTION != 0) return null
    return when (info.imeOptions and EditorInfo.IME_MASK_ACTION) {
        EditorInfo.IME_ACTION_GO -> Action.GO
        EditorInfo.IME_ACTION_SEARCH -> Action.SEARCH
        EditorInfo.IME_ACTION_SEND -> Action.SEND
        EditorInfo.IME_ACTION_NEXT -> Action.NEXT
        EditorInfo.IME_ACTION_PREVIOUS -> Action.PREVIOUS
        EditorInfo.IME_ACTION_DONE -> Action.DONE
        else -> Action.GO.takeIf { info.actionLabel != null }
    }
}

private fun kindOf(type: Int): Kind {
    val variation = type and InputType.TYPE_MASK_VARIATION
    return when (type and InputType.TYPE_MASK_CLASS) {
        InputType.TYPE_CLASS_NUMBER ->
            if (variation == InputType.TYPE_NUMBER_VARIATION_PASSWORD) Kind.PIN else Kind.NUMBER

        InputType.TYPE_CLASS_DATETIME -> when (variation) {
            InputType.TYPE_DATETIME_VARIATION_DATE -> Kind.DATE
            InputType.TYPE_DATETIME_VARIATION_TIME -> Kind.TIME
            else -> Kind.DATE_AND_TIME
        }

        InputType.TYPE_CLASS_PHONE -> Kind.PHONE

        // Apps often give a variation and forget its class.
        else -> when (variation) {
            InputType.TYPE_TEXT_VARIATION_PASSWORD,
            InputType.TYPE_TEXT_VARIATION_VISIBLE_PASSWORD,
            InputType.TYPE_TEXT_VARIATION_WEB_PASSWORD,
            -> Kind.PASSWORD

            InputType.TYPE_TEXT_VARIATION_EMAIL_ADDRESS, InputType.TYPE_TEXT_VARIATION_WEB_EMAIL_ADDRESS -> Kind.EMAIL

            InputType.TYPE_TEXT_VARIATION_URI -> Kind.URL

            else -> Kind.TEXT
        }
    }
}
