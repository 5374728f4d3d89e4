package org.glissando.keyboard

import android.os.Handler
import android.os.Looper
import org.glissando.engine.Threads
import java.util.concurrent.ExecutorService
import java.util.concurrent.Executors

class ServiceThreads : Threads {
    private val main = Handler(Looper.getMainLooper())
    private var isClosed = false

    override val decoder: ExecutorService = Executors.newSingleThreadExecutor { Thread(it, "decoder") }
    override val reader: ExecutorService = Executors.newSingleThreadExecutor { Thread(it, "reader") }

    override fun post(delayMs: Long, task: () -> Unit) {
        main.postDelayed({ if (!isClosed) task() }, delayMs)
    }

    /** The two threads finish what they were given. Their answers are dropped. */
    fun close() {
        isClosed = true
        decoder.shutdown()
        reader.shutdown()
    }
}
