package org.glissando.engine.decoding

import org.glissando.engine.replaceWith
import java.io.File

/** How one person types: the core's sums, which hold nothing of their words. Any thread may call. */
class Habits internal constructor(private val file: File? = null) {
    private var sums = file?.let(::read) ?: FloatArray(Decoder.habitsWidth())
    private var unsaved = 0

    @Synchronized
    internal fun <T> use(call: (FloatArray) -> T) = call(sums)

    /** Words are saved many at a time, since the sums of one alone could give its keys away. */
    @Synchronized
    internal fun change(call: (FloatArray) -> Unit) {
        call(sums)
        if (++unsaved < WORDS_A_SAVE) return
        unsaved = 0
        file?.replaceWith("$HEADER\n${sums.joinToString(" ")}\n".toByteArray())
    }

    @Synchronized
    private fun clear() {
        sums = FloatArray(sums.size)
        unsaved = 0
    }

    companion object {
        private const val HEADER = "glissando habits 1"
        private const val WORDS_A_SAVE = 25
        private val opened = HashMap<File, Habits>()

        /** One for each file, for as long as the process lives, so that it outlasts a change of layout. */
        @Synchronized
        fun at(file: File) = opened.getOrPut(file) { Habits(file) }

        @Synchronized
        fun forget(file: File) {
            opened[file]?.clear()
            file.delete()
        }

        // Habits that cannot be read are soon learnt again.
        private fun read(file: File) = runCatching {
            val (header, numbers) = file.readLines()
            check(header == HEADER)
            numbers.split(' ').map(String::toFloat).toFloatArray().also(Decoder::checkHabits)
        }.getOrNull()
    }
}
