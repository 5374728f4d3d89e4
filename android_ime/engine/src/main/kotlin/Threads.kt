package org.glissando.engine

import java.util.concurrent.Executor

/** The engine lives on the main thread, and hands what may take long to two others. */
interface Threads {
    /** Loads the model and decodes, one task at a time and in order. */
    val decoder: Executor

    /** Asks the editor for its text, which blocks for as long as the other app likes. */
    val reader: Executor

    /** Runs [task] on the main thread. Any thread may call this. */
    fun post(delayMs: Long = 0, task: () -> Unit)
}
