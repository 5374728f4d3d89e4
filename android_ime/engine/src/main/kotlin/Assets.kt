package org.glissando.engine

import java.nio.ByteBuffer

/** The files that the keyboard comes with, by their paths under `models/` or the app's `assets/`. */
fun interface Assets {
    fun map(path: String): ByteBuffer

    fun text(path: String): String = Charsets.UTF_8.decode(map(path)).toString()

    companion object {
        const val MODEL = "swipe.tflite"
        const val WRITING_MODEL = "handwriting.tflite"
        const val ENGLISH = "en"

        fun lexicon(language: String) = "lexicons/$language.lexicon"

        fun grammar(name: String) = "grammars/$name.automaton"

        fun layout(name: String) = "layouts/$name.json"
    }
}
