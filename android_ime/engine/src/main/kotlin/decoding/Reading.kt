package org.glissando.engine.decoding

/** More than the strip shows, since forms that differ only in case may become one. */
internal const val TOP = 8

/** What a swipe was read as. [revised] is the word that the swipe before it now seems to have been. */
class Reading(val context: String?, val candidates: List<Candidate>, val revised: String?, val timing: Timing?) {
    val words get() = candidates.map { it.text }
}

internal fun Recognizer.read(ink: Ink, context: String?, earlier: Reading? = null): Reading {
    val candidates = decode(ink, context, TOP)
    val revised = candidates.firstOrNull()?.let { following ->
        earlier?.let { revise(it.candidates, following.text, it.context) }
    }
    return Reading(context, candidates, revised?.firstOrNull()?.text, timing)
}
