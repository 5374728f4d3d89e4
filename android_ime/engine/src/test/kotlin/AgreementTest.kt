package org.glissando.engine

import org.glissando.engine.decoding.Stroke
import org.glissando.engine.touch.Point
import kotlin.random.Random
import kotlin.test.Test
import kotlin.test.assertTrue

/** Also run on the APK's own libraries, by test_apk.py. */
class RecognizerAgreementTest {
    @Test
    fun `the recognizer gives Python's first word`() = recognizer().use { recognizer ->
        val results = Swipes.inks.zip(Swipes.contexts) { ink, context -> recognizer.decode(ink, context) }
        Swipes.assertAgreement(results.map { it.firstOrNull()?.text }, share = 0.999)
    }
}

class KeyboardAgreementTest {
    // Here an ink may also be taken for a tap or a long press.
    @Test
    fun `touches on the keyboard write Python's first word`() = Bench().use { bench ->
        val words = Swipes.inks.zip(Swipes.contexts) { (stroke), context ->
            bench.written(context, pointsOf(stroke))
        }
        Swipes.assertAgreement(words, share = 0.98)
    }

    @Test
    fun `a finger that leaves the glass for up to 100 ms still writes one word`() = bench {
        keyboard.options = Options(suggests = false)
        val random = Random(0)
        val texts = Swipes.inks.zip(Swipes.contexts).take(SAMPLE).mapNotNull { (ink, context) ->
            val points = pointsOf(ink[0])
            val lift = random.nextLong(points.last().t + 1)
            val landing = lift + random.nextLong(10, 100)
            val pieces = arrayOf(points.filter { it.t < lift }, points.filter { it.t >= landing })
            if (pieces.any { it.size < 2 }) null else written(context, *pieces) to written(context, points)
        }
        val whole = texts.count { (slipped, _) -> ' ' !in slipped }
        println(
            "Of ${texts.size} slips, $whole rejoin, and ${texts.count {
                it.first == it.second
            }} give the same word",
        )
        assertTrue(whole >= 0.8 * texts.size)
    }

    @Test
    fun `words that follow each other within 150 ms stay apart`() {
        for (usesTwoThumbs in listOf(false, true)) {
            bench {
                keyboard.options = Options(suggests = false, usesTwoThumbs = usesTwoThumbs)
                val random = Random(0)
                val pairs = Swipes.inks.map { pointsOf(it[0]) }.zipWithNext().zip(Swipes.contexts).take(SAMPLE)
                val fused = pairs.count { (inks, context) ->
                    val (first, second) = inks
                    val delay = first.last().t + random.nextLong(50, 150)
                    fun after(ms: Long) = written(context, first, second.map { Point(it.x, it.y, it.t + ms) })
                    ' ' !in after(delay) && ' ' in after(delay + 2000)
                }
                println("Of ${pairs.size} pairs, $fused fuse (two thumbs: $usesTwoThumbs)")
                assertTrue(fused <= (if (usesTwoThumbs) 0.02 else 0.005) * pairs.size)
            }
        }
    }

    private fun pointsOf(stroke: Stroke) = stroke.x.indices.map {
        Point(stroke.x[it], stroke.y[it], stroke.t[it].toLong())
    }

    private fun Bench.written(context: String?, vararg fingers: List<Point>): String {
        val before = context?.let { if (it.isEmpty()) "\n" else "$it " }.orEmpty()
        open("$before|")
        touch(*fingers)
        return settled().removePrefix(before).removeSuffix("|")
    }

    private companion object {
        val SAMPLE = if (System.getProperty("recordings") == null) 300 else Int.MAX_VALUE
    }
}
