package org.glissando.engine

import java.io.File

/** The settings that change what the engine does. [layout] and [languages] name files among the [Assets]. */
data class Options(
    val layout: String = "qwerty",
    val showsSwitchKey: Boolean = false,
    val suggests: Boolean = true,
    val corrects: Boolean = true,
    val allowsOffensive: Boolean = false,
    /** Lets any swipes and taps that follow each other closely make one word. */
    val usesTwoThumbs: Boolean = false,
    val holdMs: Long = 400,
    /** Changes when the model, a lexicon or a layout does. */
    val revision: Long = 0,
    val languages: List<String> = listOf(Assets.ENGLISH),
    /** Where they are kept. Without it there are none, and none is learnt. */
    val userWords: File? = null,
    /** Likewise for how the user types. */
    val habits: File? = null,
) {
    /** All that a recognizer is made from. */
    internal val recognition get() = listOf(layout, allowsOffensive, revision, languages, userWords, habits)
}
