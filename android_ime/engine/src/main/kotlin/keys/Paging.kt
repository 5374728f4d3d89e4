package org.glissando.engine.keys

import org.glissando.engine.Options
import org.glissando.engine.editing.Field
import org.glissando.engine.editing.Field.Kind

// Which page a field begins on, and which a key turns to.

private val NUMBER_PADS = mapOf(Kind.PHONE to "phone") +
    listOf(Kind.NUMBER, Kind.PIN, Kind.DATE, Kind.TIME, Kind.DATE_AND_TIME).associateWith { "numbers" }
private val ADDRESS_KEYS = mapOf(Kind.URL to "/", Kind.EMAIL to "@")
private val SYMBOL_PAGES = setOf("symbols", "more")

internal val Page.isNumberPad get() = name in NUMBER_PADS.values

/** Whoever writes by hand goes on doing so in the next field, unless it is secret. */
internal fun Page.nameIn(field: Field) =
    if (name == Pages.HANDWRITING && !field.isSecret) name else NUMBER_PADS[field.kind] ?: Pages.LETTERS

internal fun Page.nameAfter(role: Role, field: Field): String {
    val numberPad = NUMBER_PADS[field.kind]
    return when (role) {
        Role.SPACE -> if (name in SYMBOL_PAGES && numberPad == null) Pages.LETTERS else name

        Role.SYMBOLS -> numberPad?.takeIf { name == Pages.LETTERS } ?: "symbols"

        Role.HANDWRITING ->
            if (name == Pages.HANDWRITING || field.isSecret) numberPad ?: Pages.LETTERS else Pages.HANDWRITING

        else -> role.name.lowercase()
    }
}

internal fun Pages.pageFor(name: String, field: Field, layout: Layout, options: Options): Page {
    val switch = if (options.showsSwitchKey) emptyMap() else mapOf("<switch>" to "")
    val comma = "," to ADDRESS_KEYS.getOrDefault(field.kind, ",")
    return when (name) {
        Pages.LETTERS -> letters(layout, switch + comma)
        Pages.HANDWRITING -> named(name, switch + comma)
        else -> named(name, switch)
    }
}
