package org.glissando.keyboard.files

import android.content.Context
import org.glissando.engine.Assets
import org.glissando.engine.decoding.Recognizer
import org.glissando.engine.keys.Layout
import org.glissando.engine.replaceWith
import org.glissando.keyboard.Settings
import org.json.JSONException
import java.io.File
import java.nio.ByteBuffer

/**
 * The APK's files, and the lexicons and layouts that the user has imported. An imported lexicon takes the place of a
 * built-in one of the same name.
 */
class ImportedFiles(private val context: Context) : Assets {
    enum class Kind { LEXICON, LAYOUT }

    private val builtIn = ApkAssets(context.assets)
    private val folder get() = File(context.filesDir, "imported")
    private val builtInLanguages by lazy {
        context.assets.list(LEXICONS).orEmpty().filter { it.endsWith(".lexicon") }.map { it.substringBeforeLast('.') }
    }

    val all get() = filesIn(LEXICONS) + filesIn(LAYOUTS)
    val languages get() = (listOf(Assets.ENGLISH) + builtInLanguages + namesIn(LEXICONS)).distinct()
    val importedLayouts get() = namesIn(LAYOUTS)

    /** Changes with every import. */
    val revision get() = all.sumOf(File::lastModified)

    override fun map(path: String): ByteBuffer =
        File(folder, path).takeIf(File::exists)?.let(::mapped) ?: builtIn.map(path)

    /** Takes a file, or throws if the keyboard could not use it. Gives what it is, and the name that it now has. */
    fun add(fileName: String, bytes: ByteArray): Pair<Kind, String> {
        val kind = if (bytes.decodeToString(0, minOf(bytes.size, 4)) == "GLEX") Kind.LEXICON else Kind.LAYOUT
        val stem = fileName.substringBeforeLast('.').filter { it.isLetterOrDigit() || it in " -_" }.trim()
        val wanted = stem.take(LONGEST_NAME).ifEmpty { "imported" }
        val name = if (kind == Kind.LAYOUT && wanted in Settings.LAYOUTS) "$wanted 2" else wanted
        val target = File(folder, if (kind == Kind.LEXICON) Assets.lexicon(name) else Assets.layout(name))
        target.parentFile?.mkdirs()
        // The draft lies outside the folders that are listed.
        target.replaceWith(bytes, File(folder, "draft")) { draft ->
            if (kind == Kind.LEXICON) Recognizer.check(mapped(draft)) else Recognizer.check(layoutOf(bytes))
        }
        return kind to name
    }

    private fun layoutOf(bytes: ByteArray): Layout {
        require(bytes.size <= LARGEST_LAYOUT) { NEITHER }
        val layout = try {
            Layout.parse(bytes.decodeToString())
        } catch (_: JSONException) {
            throw IllegalArgumentException(NEITHER)
        }
        require(layout.keys.size <= MOST_KEYS) { "the layout has more than $MOST_KEYS keys" }
        val isDrawable = layout.keys.all { it.label.isNotEmpty() && it.width > 0 && it.height > 0 }
        require(isDrawable) { "a key has no label or no size" }
        return layout
    }

    private fun filesIn(name: String) = File(folder, name).listFiles().orEmpty().sorted()

    private fun namesIn(name: String) = filesIn(name).map { it.nameWithoutExtension }

    private companion object {
        const val LEXICONS = "lexicons"
        const val LAYOUTS = "layouts"
        const val LONGEST_NAME = 40
        const val LARGEST_LAYOUT = 1 shl 20
        const val MOST_KEYS = 300
        const val NEITHER = "it is neither a lexicon from `glissando lexicon build` nor a layout " +
            "with a label, x, y, width and height for each key"
    }
}
