package org.glissando.engine.editing

/** What the editor says about its field. */
data class Field(
    val kind: Kind = Kind.TEXT,
    val capitals: Capitals = Capitals.NONE,
    val action: Action = Action.ENTER,
    /** The app's own name for the action. */
    val actionLabel: String? = null,
    val wantsSuggestions: Boolean = true,
    /** It takes key events, and has no text to read or edit. */
    val isTerminal: Boolean = false,
    /** Its app asks that nothing be learnt from it. */
    val isIncognito: Boolean = false,
) {
    enum class Kind { TEXT, URL, EMAIL, PASSWORD, NUMBER, PHONE, PIN, DATE, TIME, DATE_AND_TIME }

    enum class Capitals { NONE, SENTENCES, WORDS, ALL }

    enum class Action { NEW_LINE, ENTER, GO, SEARCH, SEND, NEXT, PREVIOUS, DONE }

    val isSecret get() = kind == Kind.PASSWORD || kind == Kind.PIN
    val isAddress get() = kind == Kind.URL || kind == Kind.EMAIL
    val isProse get() = kind == Kind.TEXT && wantsSuggestions
    val teaches get() = isProse && !isIncognito
    val addsSpaces get() = kind == Kind.TEXT

    /** The name of the grammar that handwriting follows here, if it is not general text. */
    val grammar get() = kind.name.lowercase().takeUnless { kind == Kind.TEXT || kind == Kind.DATE_AND_TIME || isSecret }
}
