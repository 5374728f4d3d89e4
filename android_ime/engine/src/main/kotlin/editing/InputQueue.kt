package org.glissando.engine.editing

/** Keeps inputs in the order that they were made, though a swipe's word comes later than the taps after it. */
class InputQueue(private val isPaused: () -> Boolean) {
    private class Input(val isSwipe: Boolean, var action: (() -> Unit)?)

    private val inputs = ArrayDeque<Input>()

    fun add(action: () -> Unit) {
        inputs += Input(isSwipe = false, action)
        run()
    }

    /** Holds a swipe's place. The function that comes back fills it, and does nothing once the place is dropped. */
    fun reserve(): (action: () -> Unit) -> Unit {
        val input = Input(isSwipe = true, null).also(inputs::add)
        return { action ->
            input.action = action
            run()
        }
    }

    fun run() {
        while (!isPaused()) {
            val action = inputs.firstOrNull()?.action ?: return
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
