package org.glissando.engine.editing

/** Keeps inputs in the order that they were made, though a swipe's word comes later than the taps after it. */
class InputQueue(private val isPaused: () -> Boolean) {
    private class Input(val isSwipe: Boolean, var action: (() -> Unit)?) {
        var start: (() -> Unit)? = null
    }

    private val inputs = ArrayDeque<Input>()

    fun add(action: () -> Unit) {
        inputs += Input(isSwipe = false, action)
        run()
    }

    /**
     * Holds a swipe's place, and calls [start] once all before it is written, since that is its context. The function
     * that [start] is given fills the place, and does nothing once the place is dropped.
     */
    fun reserve(start: (fill: (action: () -> Unit) -> Unit) -> Unit) {
        val input = Input(isSwipe = true, null).also(inputs::add)
        input.start = {
            input.start = null
            start { action ->
                input.action = action
                run()
            }
        }
        run()
    }

    fun run() {
        while (!isPaused()) {
            val input = inputs.firstOrNull() ?: return
            val action = input.action ?: return input.start?.invoke() ?: Unit
            inputs.removeFirst()
            action()
        }
    }

    /** Drops the swipes, and the taps that were meant to follow them. */
    fun dropSwipes() {
        while (inputs.any { it.isSwipe }) inputs.removeLast()
    }

    fun clear() = inputs.clear()
}
