package org.glissando.engine

import org.glissando.engine.decoding.Stroke
import org.glissando.engine.editing.Editor
import org.glissando.engine.editing.Field
import org.glissando.engine.keys.Role
import org.glissando.engine.touch.Point
import java.io.File
import java.nio.ByteBuffer
import java.nio.channels.FileChannel
import java.util.PriorityQueue
import java.util.concurrent.Executor
import kotlin.math.cos
import kotlin.test.assertContains
import kotlin.test.assertIs

val ROOT = File(System.getProperty("root"))

val SHIPPED = Assets { path ->
    val file = listOf("models", "android_ime/app/src/main/assets").map { ROOT.resolve("$it/$path") }.first(File::exists)
    FileChannel.open(file.toPath()).use { it.map(FileChannel.MapMode.READ_ONLY, 0, it.size()) }
}

fun direct(bytes: ByteArray): ByteBuffer = ByteBuffer.allocateDirect(bytes.size).put(bytes).apply { flip() }

/** A thread that runs only when the test lets it. */
class Worker : Executor {
    private val tasks = ArrayDeque<Runnable>()
    var isStalled = false
    val backlog get() = tasks.size

    override fun execute(task: Runnable) = tasks.addLast(task)

    fun step() = !isStalled && tasks.removeFirstOrNull()?.run() != null
}

/** Three threads and a clock, all on the test's own thread, so that any order of events can be staged. */
class StagedThreads : Threads {
    private class Posted(val due: Long, val number: Int, val task: () -> Unit)

    private val posted = PriorityQueue(compareBy(Posted::due, Posted::number))
    private var count = 0
    var now = 0L
        private set

    override val decoder = Worker()
    override val reader = Worker()

    override fun post(delayMs: Long, task: () -> Unit) {
        posted += Posted(now + delayMs, count++, task)
    }

    fun pass(ms: Long) {
        val until = now + ms
        while (true) {
            if (decoder.step() || reader.step()) continue
            val next = posted.peek()?.takeIf { it.due <= until } ?: break
            now = maxOf(now, next.due)
            posted.remove().task()
        }
        now = until
    }
}

/** A text field with the bad habits of real ones. [report] gets its selection after each edit. */
class FakeEditor(shown: String = "|", private val report: (Int) -> Unit) : Editor {
    val text = StringBuilder(shown.replace("|", ""))
    var cursor = shown.indexOf('|')
    var answer: (Pair<String, String>) -> Pair<String, String>? = { it }

    override fun read(length: Int) =
        answer("${text.take(cursor).takeLast(length)}" to "${text.drop(cursor).take(length)}")

    override fun replace(lengthBefore: Int, lengthAfter: Int, text: String) {
        val start = maxOf(0, cursor - lengthBefore)
        this.text.replace(start, cursor + lengthAfter, text)
        moveCursor(start + text.length)
    }

    override fun firstCharacter(text: String) = 1

    override fun lastCharacter(text: String) = 1

    override fun moveCursor(position: Int) {
        val old = cursor
        cursor = position.coerceIn(0, text.length)
        if (cursor != old) report(cursor)
    }

    override fun press(button: Editor.Button) = when (button) {
        Editor.Button.DELETE -> replace(1, 0, "")
        Editor.Button.ENTER -> replace(0, 0, "\n")
        Editor.Button.LEFT -> moveCursor(cursor - 1)
        Editor.Button.RIGHT -> moveCursor(cursor + 1)
    }

    override fun performAction() = error("the field has no action")

    override fun toString() = StringBuilder(text).insert(cursor, '|').toString()
}

/** The engine with its real model, between a staged clock and a fake field, whose reports may have no delay at all. */
class Bench(assets: Assets = SHIPPED, private val reportDelayMs: Long? = 0) :
    Keyboard.Host,
    AutoCloseable {
    val threads = StagedThreads()
    val keyboard = Keyboard(assets, threads, this, Options())
    val switches = mutableListOf<Boolean>()
    val looseSwipes = mutableListOf<Stroke>()
    var editor = open()

    fun open(shown: String = "|", field: Field = Field(), claimedCursor: Int? = null): FakeEditor {
        editor = FakeEditor(shown) {
            val report = { keyboard.onSelection(it, it) }
            if (reportDelayMs == null) report() else threads.post(reportDelayMs, report)
        }
        val cursor = claimedCursor ?: editor.cursor
        keyboard.start(field, editor, cursor, cursor, isRestart = false)
        return editor
    }

    /** Plays each finger's points at their times, from now on. */
    fun touch(vararg fingers: List<Point>) {
        val events = fingers.flatMapIndexed { id, points -> points.map { id to it } }.sortedBy { it.second.t }
        val delay = threads.now - events.first().second.t
        for ((id, given) in events) {
            val point = Point(given.x, given.y, given.t + delay)
            if (point.t > threads.now) threads.pass(point.t - threads.now)
            if (given === fingers[id].first()) keyboard.touches.down(id) { point } else keyboard.touches.move(id, point)
            if (given === fingers[id].last()) keyboard.touches.up(id, point)
        }
    }

    /** A swipe through these letters, or a tap on the one, [down] keys below their centres. */
    fun path(letters: String, start: Long = 0, down: Double = 0.0): List<Point> {
        val keys = letters.map { letter ->
            keyboard.page.keys.first {
                it.label == "$letter" ||
                    (letter == ' ' && it.role == Role.SPACE)
            }
        }
        val shares = (0..8).map { (1 - cos(Math.PI * it / 8)) / 2 }
        val legs = keys.zipWithNext { a, b -> shares.map { (a.x + it * (b.x - a.x)) to (a.y + it * (b.y - a.y)) } }
        val places = legs.flatten().ifEmpty { List(4) { keys[0].x to keys[0].y } }
        return places.mapIndexed { i, (x, y) -> Point(x, y + down * keys[0].height, start + 20 * i) }
    }

    /** The finger lifts, and nothing has been decoded yet. */
    fun swipe(word: String) = touch(path(word))

    /** Letters get real touches, unlike those of [type]. */
    fun tap(text: String) = text.forEach {
        threads.pass(120)
        if (it.isLetter()) touch(path("$it")) else type("$it")
    }

    fun type(text: String) = text.forEach { if (it == '⌫') keyboard.press(Role.DELETE) else keyboard.type("$it") }

    fun settled(): String {
        threads.pass(1000)
        return editor.toString()
    }

    fun offered(): List<String> {
        settled()
        return assertIs<Strip.Suggestions>(keyboard.strip).words
    }

    fun pick(word: String) {
        assertContains(offered(), word)
        keyboard.pick(word)
    }

    override fun onChange() = Unit

    override fun onFingers() = Unit

    override fun vibrate() = Unit

    override fun switchKeyboard(offersChoice: Boolean) {
        switches += offersChoice
    }

    override fun onLooseSwipe(stroke: Stroke) {
        looseSwipes += stroke
    }

    override fun close() {
        keyboard.close()
        threads.pass(0)
    }
}

fun bench(test: Bench.() -> Unit) = Bench().use(test)
