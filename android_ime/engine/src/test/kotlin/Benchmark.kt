package org.glissando.engine

import org.glissando.engine.decoding.HandwritingRecognizer
import org.glissando.engine.decoding.Ink
import org.glissando.engine.decoding.Recognizer
import org.glissando.engine.words.UserWords
import org.json.JSONObject
import java.io.File
import java.nio.channels.FileChannel
import kotlin.time.DurationUnit
import kotlin.time.measureTimedValue

// No test: `make benchmark` runs it for docs/performance.md. It prints a name and milliseconds a line.

private const val SAMPLE = 2000

private class Record(val ink: Ink, val context: String?)

fun main(arguments: Array<String>) {
    val (kind, path) = arguments
    if (kind == "swipes") swipes(recordsIn(File(path))) else features(File(path))
}

private fun swipes(records: List<Record>) {
    fun loaded() = recognizer().also { it.decode(records[0].ink, records[0].context) }
    timed("a first word in a new JVM", ::loaded).close()
    val recognizer = timed("a new recognizer's first word after that", ::loaded)
    val ms = warmTimes(records) { recognizer.decode(it.ink, it.context) }.sorted()
    report("mean", ms.average())
    report("p99", ms[ms.size * 99 / 100])
}

/** [folder] is filled by `python_tools/benchmarks/features.py`. */
private fun features(folder: File) {
    val swipes = recordsIn(folder.resolve("swipes.jsonl"), SAMPLE)
    fun Recognizer.mean() = warmTimes(swipes) { decode(it.ink, it.context) }.average()
    val english = listOf(SHIPPED.map(Assets.lexicon(Assets.ENGLISH)))

    val writing = HandwritingRecognizer(SHIPPED.map(Assets.WRITING_MODEL), english)
    val pages = warmTimes(recordsIn(folder.resolve("page.jsonl"))) { writing.decode(it.ink) }
    report("a handwritten ink of so many lines", pages.average())

    val file = FileChannel.open(folder.resolve("words.lexicon").toPath())
    val own =
        timed("open the lexicon") { recognizer(lexicon = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size())) }
    report("a swipe with it", own.mean())
    report("a completion with it", warmTimes(swipes) { own.suggest("the", "co") }.average())

    val words = timed("open the learnt words") { UserWords.at(folder.resolve("own.txt")) }
    report("a swipe with them", Recognizer(SHIPPED.map(Assets.MODEL), english, QWERTY, words).mean())
    timed("add one, and save them") { words.add("glissandi") }
    timed("list them") { words.all }
}

private fun recordsIn(file: File, most: Int = Int.MAX_VALUE) = file.useLines { lines ->
    lines.take(most).map { Record(inkIn(it), JSONObject(it).opt("context") as? String) }.toList()
}

/** Of a second pass, by which the JVM has compiled the code, as a phone does on installing. */
private fun warmTimes(records: List<Record>, call: (Record) -> Unit): List<Double> {
    records.forEach(call)
    return records.map { measureTimedValue { call(it) }.duration.toDouble(DurationUnit.MILLISECONDS) }
}

private fun <T> timed(name: String, call: () -> T) =
    measureTimedValue(call).also { report(name, it.duration.toDouble(DurationUnit.MILLISECONDS)) }.value

private fun report(name: String, ms: Double) = println("$name\t$ms")
