package org.glissando.engine.touch

import org.glissando.engine.keys.Key
import org.glissando.engine.keys.Page
import org.glissando.engine.keys.Role
import kotlin.math.abs
import kotlin.math.hypot
import kotlin.math.sign

/** One touch, from down to up, and what it has turned out to be so far. */
class Finger internal constructor(private val page: Page, private val start: Point, swipingIsOn: Boolean) {
    enum class Mode {
        PRESSING,
        SWIPING,

        /** Among the accents of a long press. */
        CHOOSING,

        /** Along the space bar, moving the cursor. */
        SLIDING,

        /** It has done its work, and only has to lift. */
        SPENT,
    }

    var mode = Mode.PRESSING
        internal set

    /** What lifting the finger would type. */
    var key: Key? = page.keyAt(start.x, start.y)
        private set
    var popup = emptyList<Key>()
        private set

    /** Every point since it came down, so that a swipe has its beginning. */
    val points: List<Point> get() = trace
    private val trace = arrayListOf(start)

    private val firstKey = checkNotNull(key)
    private var slidTo: Int? = null
    private val maySwipe =
        swipingIsOn && page.keys.any { it.isLetter && it.distanceTo(start.x, start.y, page.unit) <= SWIPE_START }

    fun isPressing(key: Key) = key == this.key && (mode == Mode.PRESSING || key.role == Role.DELETE)

    internal val isOnLetters get() = mode == Mode.SWIPING ||
        (mode == Mode.PRESSING && maySwipe && key?.isLetter == true)
    internal val isResting get() = mode == Mode.PRESSING && travel(trace.last()) < HOLD_TRAVEL

    internal fun move(to: Point) {
        if (trace.size < MAX_POINTS) trace += to
        when (mode) {
            Mode.PRESSING -> if (travel(to) >= TAP_TRAVEL) leaveKey(to)
            Mode.CHOOSING -> choose(to)
            else -> Unit
        }
    }

    /** How far the cursor should move since the last call. */
    internal fun takeSteps(): Int {
        val position = ((trace.last().x - start.x) / page.unit.width / SLIDE_STEP).toInt()
        // The way to the threshold counts as the first step.
        val last = slidTo ?: (position - position.sign)
        slidTo = position
        return position - last
    }

    internal fun openPopup() {
        mode = Mode.CHOOSING
        popup = page.popupFor(firstKey)
        key = popup.first { it.label == firstKey.choices.first() }
    }

    /** So that a swipe may begin with a long rest, even one that then runs along the accents. Lifting still types the first. */
    internal fun closeUnusedPopup(): Boolean {
        if (mode != Mode.CHOOSING || !maySwipe || trace.any { travel(it) >= HOLD_TRAVEL }) return false
        mode = Mode.PRESSING
        popup = emptyList()
        key = firstKey.copy(label = firstKey.choices.first())
        return true
    }

    // A copy, since a finger that has been typed may still be down.
    internal fun asTap() =
        Piece(trace.toList(), isSwipe = false).takeIf { mode == Mode.PRESSING && isOnLetters && key == firstKey }

    private fun travel(to: Point) = hypot((to.x - start.x) / page.unit.width, (to.y - start.y) / page.unit.height)

    private fun leaveKey(to: Point) {
        val under = page.keyAt(to.x, to.y)
        val isSideways = under.y == firstKey.y && abs(to.x - start.x) >= TAP_TRAVEL * page.unit.width
        when {
            firstKey.role == Role.SPACE && isSideways -> mode = Mode.SLIDING

            maySwipe && (firstKey.isLetter || under.isLetter) -> mode = Mode.SWIPING

            // It follows the finger, but a slip never sends or deletes.
            else -> key = under.takeIf { it == firstKey || it.role == Role.TEXT }
        }
    }

    private fun choose(to: Point) {
        val nearest = popup.minBy { abs(it.x - to.x) }
        // The popup's reach takes in the row of the key itself, where the finger lies.
        val reach = nearest.copy(y = nearest.bottom, height = 2 * nearest.height)
        if (reach.distanceTo(to.x, to.y, page.unit) > POPUP_MARGIN) {
            // So a swipe may begin with a rest.
            mode = if (maySwipe) Mode.SWIPING else Mode.SPENT
        } else if (travel(to) >= HOLD_TRAVEL || key?.x != firstKey.x) {
            key = nearest
        }
    }

    // Distances are in keys.
    private companion object {
        /** On real ink, nearly every swipe between neighbouring keys goes further, and nine taps in ten do not. */
        const val TAP_TRAVEL = 0.7
        const val HOLD_TRAVEL = 0.35

        /** A swipe may begin this far off the letters, on the edge of shift or the space bar. */
        const val SWIPE_START = 0.4
        const val POPUP_MARGIN = 0.4
        const val SLIDE_STEP = 0.3
    }
}
