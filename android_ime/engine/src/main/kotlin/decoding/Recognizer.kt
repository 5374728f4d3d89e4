package org.glissando.engine.decoding

import org.glissando.engine.keys.Layout
import org.glissando.engine.words.UserWords
import java.nio.ByteBuffer

/**
 * Swipes and taps to candidates.
 *
 * [model] and [lexicons] are whole files, mapped or direct. A `context` is the text before a word: "" starts a
 * sentence, and null means unknown. For one thread at a time.
 */
class Recognizer(
    model: ByteBuffer,
    lexicons: List<ByteBuffer>,
    layout: Layout,
    private val userWords: UserWords? = null,
    allowOffensive: Boolean = false,
    private val habits: Habits = Habits(),
) : AutoCloseable {
    private val pipeline =
        Pipeline(listOf(model) + lexicons, userWords, Decoder.frameWidth(), Decoder::close) { files, words ->
            Decoder.open(files, Decoder.keysOf(layout), words, allowOffensive)
        }

    /** Of the last decode. */
    val timing get() = pipeline.timing

    /** Up to [top] words, best first. */
    fun decode(ink: Ink, context: String? = null, top: Int = 5) = pipeline.decode(
        top,
        frame = { habits.use { own -> pipeline.inCore { Decoder.frame(it, arraysOf(ink), own) } } },
    ) { handle, output, columns, scores ->
        Decoder.decode(handle, output, columns, context?.let(::codePointsOf), scores)
    }

    /** The likeliest next words, or with a [prefix], the likeliest that begin with it. */
    fun suggest(context: String?, prefix: String = "", top: Int = 3) =
        pipeline.candidates(DoubleArray(top)) { handle, scores ->
            Decoder.suggest(handle, context?.let(::codePointsOf), codePointsOf(prefix), scores)
        }

    /** Ranks what [decode] gave for this [context] again, now that the next word is known. */
    fun revise(candidates: List<Candidate>, following: String, context: String? = null): List<Candidate> {
        val words = codePointsOf(candidates.joinToString("\n") { it.text })
        return pipeline.candidates(candidates.map { it.score }.toDoubleArray()) { handle, scores ->
            Decoder.revise(handle, context?.let(::codePointsOf), words, codePointsOf(following), scores)
        }
    }

    /** Whether it is neither a known word nor a known misspelling. */
    fun couldLearn(word: String) = pipeline.inCore { Decoder.couldLearn(it, codePointsOf(word)) }

    /** Counts one use of a word. One that no lexicon has joins the user's words at the third. */
    fun learn(word: String) {
        if (pipeline.inCore { Decoder.learn(it, codePointsOf(word)) }) userWords?.save()
    }

    /** Teaches the [habits] that this ink was meant as this word. */
    fun adapt(ink: Ink, word: String) =
        habits.change { own -> pipeline.inCore { Decoder.adapt(it, arraysOf(ink), codePointsOf(word), own) } }

    override fun close() = pipeline.close()

    /** These throw a [DecoderException] for what no recognizer could use. */
    companion object {
        fun check(lexicon: ByteBuffer) = Decoder.checkLexicon(lexicon)

        fun check(layout: Layout) = Decoder.checkKeys(Decoder.keysOf(layout))
    }
}
