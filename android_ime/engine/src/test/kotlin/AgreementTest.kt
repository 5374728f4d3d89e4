package org.glissando.engine

import org.glissando.engine.touch.Point
import kotlin.test.Test
import kotlin.time.measureTimedValue

/** Also run on the APK's own libraries, by test_apk.py. */
class RecognizerAgreementTest {
    @Test
    fun `the recognizer gives Python's first word`() = recognizer().use { recognizer ->
        val results = Swipes.inks.zip(Swipes.contexts) { ink, context ->
            measureTimedValue { recognizer.decode(ink, context) }
        }
        val ms = results.map { it.duration.inWholeMicroseconds / 1e3 }.sorted()
        println("Ink to candidates: mean %.2f ms, p99 %.2f ms".format(ms.average(), ms[ms.size * 99 / 100]))
        Swipes.assertAgreement(results.map { it.value.firstOrNull()?.text }, share = 0.999)
    }
}

class KeyboardAgreementTest {
    // Here an ink may also be taken for a tap or a long press.
    @Test
    fun `touches on the keyboard write Python's first word`() = Bench().use { bench ->
        val words = Swipes.inks.zip(Swipes.contexts) { (stroke), context ->
            val before = context?.let { if (it.isEmpty()) "\n" else "$it " }.orEmpty()
            bench.open("$before|")
            bench.touch(stroke.x.indices.map { Point(stroke.x[it], stroke.y[it], stroke.t[it].toLong()) })
            bench.settled().removePrefix(before).removeSuffix("|")
        }
        Swipes.assertAgreement(words, share = 0.98)
    }
}
