package org.glissando.keyboard.files

import android.content.Context
import org.glissando.engine.Assets
import org.glissando.engine.decoding.Recognizer
import org.glissando.engine.keys.Layout
import org.glissando.keyboard.Settings
import java.io.File
import java.nio.ByteBuffer

/**
 * The APK's and the imported files, with the user's own model and English lexicon in place of the built-in ones.
 *
 * Those lie in credential-protected storage. Before the first unlock they cannot be seen, and the built-in ones serve.
 */
class PushedFiles(private val context: Context) : Assets {
    private val others = ImportedFiles(context)
    private val folder get() = File(context.filesDir, "pushed")

    /** Changes with every push, and is 0 while the built-in files serve. */
    val revision get() = NAMES.values.sumOf { File(folder, it).lastModified() }

    override fun map(path: String): ByteBuffer =
        NAMES[path]?.let { File(folder, it) }?.takeIf(File::exists)?.let(::mapped) ?: others.map(path)

    /** Takes those of `model` and `lexicon` that [source] holds, or neither if the keyboard could not use them. */
    fun takeFrom(source: File) {
        val drafts = File(folder, "drafts")
        try {
            val taken = NAMES.filterValues { File(source, it).exists() }
                .mapValues { (_, name) -> File(source, name).copyTo(File(drafts, name), overwrite = true) }
            require(taken.isNotEmpty()) { "the app can read no model and no lexicon in $source" }
            tryOut { path -> taken[path]?.let(::mapped) ?: map(path) }
            // Renamed, not overwritten: the keyboard may have the old file mapped.
            for (draft in taken.values) check(draft.renameTo(File(folder, draft.name)))
        } finally {
            drafts.deleteRecursively()
        }
    }

    fun clear() {
        folder.deleteRecursively()
    }

    private fun tryOut(files: Assets) {
        val attempts = Settings(context).layouts.map { name ->
            val layout = Layout.parse(files.text(Assets.layout(name)))
            runCatching { Recognizer(files.map(Assets.MODEL), listOf(files.map(LEXICON)), layout).close() }
        }
        if (attempts.none { it.isSuccess }) attempts.first().getOrThrow()
    }

    private companion object {
        val LEXICON = Assets.lexicon(Assets.ENGLISH)
        val NAMES = mapOf(Assets.MODEL to "model", LEXICON to "lexicon")
    }
}
