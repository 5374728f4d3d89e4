package org.glissando.engine.touch

import org.glissando.engine.Options
import org.glissando.engine.Threads
import org.glissando.engine.keys.Key
import org.glissando.engine.keys.Page
import org.glissando.engine.keys.Role
import org.glissando.engine.touch.Finger.Mode

/** Turns pointers into taps, holds and swipes, and reports them in the order that the fingers came down. */
class Touches(private val threads: Threads, private val listener: Listener) : Pointers {
    interface Listener {
        val page: Page
        val swipingIsOn: Boolean
        val options: Options

        /** A finger came down or was held: something to feel. */
        fun onPress()

        /** A finger may look different. */
        fun onFingers()

        /** A letter that could be part of a swiped word has its [piece]. */
        fun onTap(key: Key, piece: Piece? = null)

        /** A long press on shift or the switch key. */
        fun onHold(key: Key)

        fun onSlide(steps: Int)

        fun onSwiping(points: List<Point>)

        fun onSwipe(piece: Piece)
    }

    private val byId = LinkedHashMap<Int, Finger>()

    // Fingers that may yet report something, oldest first, each with its report once that is known.
    private val line = LinkedHashMap<Finger, (() -> Unit)?>()

    val fingers: Collection<Finger> get() = byId.values

    /** A page key that is still down acts first, so [locate] is asked only then, for a point on the new page. */
    override fun down(id: Int, isPen: Boolean, locate: () -> Point) {
        fingers.filter { it.mode == Mode.PRESSING && it.key?.role != Role.TEXT }.forEach(::settle)
        val finger = Finger(listener.page, locate(), listener.swipingIsOn)
        byId.put(id, finger)?.let(line::remove)
        line[finger] = null
        // A thumb that waits for the other's swipe is not holding its key.
        threads.post(listener.options.holdMs) {
            if (fingers.lastOrNull() === finger && finger.isResting &&
                fingers.none { it.mode == Mode.SWIPING }
            ) {
                hold(finger)
            }
        }
        listener.onPress()
    }

    override fun move(id: Int, point: Point) {
        val finger = byId[id] ?: return
        val looks = finger.mode to finger.key
        finger.move(point)
        if (finger.mode == Mode.SWIPING) listener.onSwiping(finger.points)
        if (finger.mode == Mode.SLIDING) finger.takeSteps().let { if (it != 0) listener.onSlide(it) }
        if (looks != (finger.mode to finger.key) || finger.mode == Mode.SWIPING) listener.onFingers()
    }

    override fun up(id: Int, point: Point) {
        move(id, point)
        byId.remove(id)?.let(::settleThrough)
        listener.onFingers()
    }

    override fun cancel(id: Int) {
        byId.remove(id)?.let(line::remove)
        report()
        listener.onFingers()
    }

    override fun cancel() {
        byId.clear()
        line.clear()
        listener.onFingers()
    }

    private fun hold(finger: Finger) {
        val key = finger.key ?: return
        when {
            key.role == Role.DELETE -> {
                settleThrough(finger)
                repeat(finger, key)
            }

            key.role == Role.SHIFT || key.role == Role.SWITCH -> {
                finger.mode = Mode.SPENT
                settleThrough(finger)
                listener.onHold(key)
            }

            key.choices.isNotEmpty() -> {
                finger.openPopup()
                threads.post(POPUP_MS) { if (finger.closeUnusedPopup()) listener.onFingers() }
            }

            else -> return
        }
        listener.onPress()
    }

    private fun repeat(finger: Finger, key: Key): Unit = threads.post(REPEAT_MS) {
        if (finger in fingers) {
            listener.onTap(key)
            repeat(finger, key)
        }
    }

    // Fast typists press the next key before they let go of the last.
    private fun settleThrough(finger: Finger) {
        if (finger !in line) return
        val sharesWord = listener.options.usesTwoThumbs && finger.isOnLetters
        fun goesOn(earlier: Finger) = earlier.mode == Mode.SWIPING || (sharesWord && earlier.isOnLetters)
        line.keys.takeWhile { it !== finger }.filterNot(::goesOn).forEach(::settle)
        settle(finger)
    }

    private fun settle(finger: Finger) {
        val mode = finger.mode
        val tap = finger.asTap()
        finger.mode = Mode.SPENT
        if (finger in line && line[finger] == null) {
            line[finger] = {
                if (mode == Mode.SWIPING) listener.onSwipe(Piece(finger.points, isSwipe = true))
                if (mode == Mode.PRESSING || mode == Mode.CHOOSING) finger.key?.let { listener.onTap(it, tap) }
            }
        }
        report()
    }

    private fun report() {
        while (true) {
            val (first, report) = line.entries.firstOrNull() ?: return
            if (report == null) return
            line.remove(first)
            report.invoke()
        }
    }

    private companion object {
        const val REPEAT_MS = 50L

        /** For which the accents wait for a finger that has not stirred. */
        const val POPUP_MS = 1400L
    }
}
