package org.glissando.keyboard

import android.content.Context
import android.content.SharedPreferences
import org.glissando.engine.Assets
import org.glissando.keyboard.files.ImportedFiles
import java.util.Locale
import kotlin.properties.ReadWriteProperty
import kotlin.reflect.KProperty

/**
 * The user's choices. They lie in device-protected storage, so that the keyboard looks the same before the first
 * unlock; nothing typed may ever go there. The stored names are a format (docs/formats.md).
 */
class Settings(context: Context) {
    private val store =
        context.createDeviceProtectedStorageContext().getSharedPreferences("settings", Context.MODE_PRIVATE)

    private val files = ImportedFiles(context)

    var suggests by flag("suggestions", true)
    var corrects by flag("corrections", true)
    var usesTwoThumbs by flag("thumbs", false)
    var adapts by flag("adaptation", true)
    var allowsOffensive by flag("offensive", false)
    var previewsKeys by flag("previews", true)
    var vibrates by flag("haptics", true)

    var heightPercent
        get() = store.getInt("height", 100)
        set(value) = edit { putInt("height", value) }

    val allLayouts get() = LAYOUTS.keys + files.importedLayouts
    val allLanguages get() = files.languages

    /** Never none. The first is a little favoured, so it is the phone's own if that is among them. */
    var languages: List<String>
        get() = chosen("languages", allLanguages)
            .sortedBy { it != Locale.getDefault().language }
            .ifEmpty { listOf(Assets.ENGLISH) }
        set(value) = choose("languages", allLanguages, value)

    /** Always with a built-in Latin one, without which a password could not be typed. */
    var layouts: List<String>
        get() {
            val chosen = chosen("layouts", allLayouts)
            return if (chosen.none(::isLatin)) listOf("qwerty") + chosen else chosen
        }
        set(value) = choose("layouts", allLayouts, value)

    var layout: String
        get() = layouts.run { find { it == store.getString("layout", null) } ?: first() }
        set(value) = edit { putString("layout", value) }

    private fun stored(name: String) = store.getStringSet(name, null).orEmpty()

    private fun chosen(name: String, offered: Collection<String>) = offered.filter(stored(name)::contains)

    // What is not on offer stays chosen: before the first unlock, imported files cannot be seen.
    private fun choose(name: String, offered: Collection<String>, value: List<String>) =
        edit { putStringSet(name, stored(name) - offered.toSet() + value) }

    private fun edit(change: SharedPreferences.Editor.() -> Unit) = store.edit().apply(change).apply()

    private fun flag(name: String, default: Boolean) = object : ReadWriteProperty<Settings, Boolean> {
        override fun getValue(thisRef: Settings, property: KProperty<*>) = store.getBoolean(name, default)

        override fun setValue(thisRef: Settings, property: KProperty<*>, value: Boolean) = edit {
            putBoolean(name, value)
        }
    }

    companion object {
        /** The built-in layouts, each with its title in its own language. */
        val LAYOUTS = mapOf(
            "qwerty" to "QWERTY",
            "qwertz" to "QWERTZ",
            "azerty" to "AZERTY",
            "spanish" to "Español (ñ)",
            "dvorak" to "Dvorak",
            "colemak" to "Colemak",
            "russian" to "Русская",
        )

        fun isLatin(layout: String) = layout in LAYOUTS && layout != "russian"

        fun layoutTitle(name: String) = LAYOUTS[name] ?: name

        /** In that language, if the name is a language's code. */
        fun languageTitle(name: String): String {
            if (name !in Locale.getISOLanguages()) return name
            return Locale.forLanguageTag(name).let { it.getDisplayLanguage(it) }.replaceFirstChar(Char::titlecaseChar)
        }
    }
}
