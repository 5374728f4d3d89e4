package org.glissando.engine.editing

/** Fills a place in the queue. Only the first call counts, and none once the place is dropped. */
typealias Fill = (action: () -> Unit) -> Unit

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

    /** Holds an input's place, and calls [start] once all before it is written, since that is its context. */
    fun reserve(isSwipe: Boolean, start: (Fill) -> Unit) {
        val input = Input(isSwipe, null).also(inputs::add)
        input.start = {
            input.start = null
            start { action ->
                input.action = input.action ?: action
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
