package org.glissando.engine.words

import org.glissando.engine.decoding.DecoderException
import org.glissando.engine.decoding.codePointsOf
import org.glissando.engine.decoding.textOf
import org.glissando.engine.replaceWith
import java.io.File

/** In the core's order. */
enum class Standing { ADDED, LEARNT, BLOCKED }

data class UserWord(val text: String, val standing: Standing)

/**
 * The words that a user has added, taught by typing them, or blocked. The core holds them, and any thread may call.
 *
 * Every change is saved to [file] at once. If that fails, the call throws, the file stays as it was, and the change is
 * saved with the next one.
 */
class UserWords internal constructor(private val file: File) {
    init {
        System.loadLibrary("glissando")
    }

    internal val handle = create()

    init {
        if (file.exists()) merge(file.readBytes())
    }

    val all: List<UserWord>
        get() = export().split('\n').dropLast(1).map {
            UserWord(it.substringBefore('\t'), Standing.valueOf(it.substringAfter('\t', "added").uppercase()))
        }

    fun add(word: String) = change { put(handle, codePointsOf(word.trim()), Standing.ADDED.ordinal) }

    fun block(word: String) = change { put(handle, codePointsOf(word.trim()), Standing.BLOCKED.ordinal) }

    /** Forgets that the word was added, learnt or blocked. */
    fun remove(word: String) = change { erase(handle, codePointsOf(word.trim())) }

    /** Adds all of a file's words, or on an error none. */
    fun import(bytes: ByteArray) = change { merge(bytes) }

    @Synchronized
    fun export() = textOf(write(handle))

    @Synchronized
    internal fun save() = file.replaceWith(export().toByteArray())

    @Synchronized
    private fun change(action: () -> Unit) {
        action()
        save()
    }

    private fun merge(bytes: ByteArray) {
        val line = IntArray(1)
        try {
            read(handle, codePointsOf(bytes.decodeToString(throwOnInvalidSequence = true)), line)
        } catch (_: CharacterCodingException) {
            throw DecoderException("the file is not UTF-8 text")
        } catch (refusal: DecoderException) {
            throw DecoderException("line ${line[0]}: ${refusal.message}")
        }
    }

    private external fun create(): Long

    private external fun put(handle: Long, word: IntArray, standing: Int)

    private external fun erase(handle: Long, word: IntArray)

    /** Sets [line] to the number of the one at fault. */
    private external fun read(handle: Long, file: IntArray, line: IntArray)

    private external fun write(handle: Long): IntArray

    companion object {
        private val opened = HashMap<File, UserWords>()

        /** One for each file, for as long as the process lives, so that no copy saves over another's changes. */
        @Synchronized
        fun at(file: File) = opened.getOrPut(file) { UserWords(file) }
    }
}
