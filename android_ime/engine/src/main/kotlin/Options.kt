package org.glissando.engine

/** The settings that change what the engine does. [layout] names a file under `layouts/`. */
data class Options(
    val layout: String = "qwerty",
    val showsSwitchKey: Boolean = false,
    val suggests: Boolean = true,
    val corrects: Boolean = true,
    val allowsOffensive: Boolean = false,
    val holdMs: Long = 400,
    /** Changes when the model or the lexicon does. */
    val revision: Long = 0,
)
