package org.glissando.engine

import org.glissando.engine.decoding.BackgroundRecognizer
import org.glissando.engine.decoding.Guesser
import org.glissando.engine.decoding.LivePreview
import org.glissando.engine.decoding.Reading
import org.glissando.engine.decoding.Recognizer
import org.glissando.engine.decoding.Stroke
import org.glissando.engine.decoding.Timing
import org.glissando.engine.decoding.recognizerFor
import org.glissando.engine.editing.Draft
import org.glissando.engine.editing.Editor
import org.glissando.engine.editing.Field
import org.glissando.engine.editing.Session
import org.glissando.engine.editing.Shift
import org.glissando.engine.editing.Typist
import org.glissando.engine.editing.endsWord
import org.glissando.engine.keys.Key
import org.glissando.engine.keys.Layout
import org.glissando.engine.keys.Pages
import org.glissando.engine.keys.Role
import org.glissando.engine.keys.isNumberPad
import org.glissando.engine.keys.nameAfter
import org.glissando.engine.keys.nameIn
import org.glissando.engine.keys.pageFor
import org.glissando.engine.touch.Finger
import org.glissando.engine.touch.Pad
import org.glissando.engine.touch.Piece
import org.glissando.engine.touch.Point
import org.glissando.engine.touch.Touches
import org.glissando.engine.touch.inkOf
import org.glissando.engine.words.UserWords

/** The whole keyboard but its pixels: [touches] and a [pad]'s ink go in, and edits come out. Main thread only. */
class Keyboard(private val assets: Assets, private val threads: Threads, private val host: Host, options: Options) :
    Touches.Listener {
    interface Host {
        /** The page, the shift state or the strip may look different. */
        fun onChange()

        /** Only the fingers do. A swipe brings this with every point. */
        fun onFingers()

        fun vibrate()

        /** Goes to the next layout or keyboard, or lets the user choose one. */
        fun switchKeyboard(offersChoice: Boolean)

        /** A swipe that went into no field. Ink that is typed into one never leaves the engine. */
        fun onLooseSwipe(stroke: Stroke) = Unit
    }

    val touches = Touches(threads, this)
    val pad: Pad = Pad(threads, host::onFingers) { ink -> take { scribe.write(it, ink) } }
    private val scribe = Scribe(assets, threads) { onDecoded(it, Strip.Task.HANDWRITING) }
    private val recognizer = BackgroundRecognizer<Recognizer>(threads)
    private val preview = LivePreview(recognizer, threads, host::onChange)
    private val guesser = Guesser(recognizer, host::onChange)
    private val composer = Composer(recognizer, threads, ::bondBetween, ::onWritten)
    private val pages = Pages(assets.text("pages.json"))
    private var session: Session? = null
    private var failure: Strip.Failure? = null
    private val announced = HashSet<Strip.Failure>()
    private var held: String? = null
    private var shiftWasJustTapped = false

    override var options = options
        set(new) {
            val old = field
            field = new
            if (new.layout != old.layout) edit { dropDraft() }
            if (new.recognition != old.recognition) layout = load()
            if (new != old) turnTo(page.name)
        }
    private var layout = load()

    override var page = pages.pageFor(Pages.LETTERS, Field(), layout, options)
        private set
    override val swipingIsOn get() = page.name == Pages.LETTERS && !input.isSecret

    /** Of the last decode of a swipe or of handwriting. */
    var timing: Timing? = null
        private set

    /** The field that is being typed into. */
    val input get() = session?.field ?: Field()
    val isNumberPad get() = page.isNumberPad
    val shift get() = session?.typist?.shift ?: Shift.OFF
    val strip: Strip
        get() {
            failure?.takeUnless { input.isSecret }?.let { return it }
            val typist = session?.typist?.takeIf { suggests } ?: return Strip.Suggestions(emptyList())
            typist.wordsFor(preview.candidates).firstOrNull()?.let { return Strip.Preview(it) }
            held?.let { return Strip.Blocking(it) }
            val guesses = guesser.guesses ?: return Strip.Suggestions(typist.alternatives)
            val newWord = guesses.question.prefix.takeIf { guesses.isNew && keepsWords }
            return Strip.Suggestions(typist.wordsFor(guesses), newWord)
        }
    private val suggests get() = options.suggests && input.wantsSuggestions && !input.isSecret
    private val keepsWords get() = input.teaches && options.userWords != null

    /** A restart of an unchanged field keeps the page and the caps lock, since some apps restart after every key. */
    fun start(field: Field, editor: Editor, selectionStart: Int, selectionEnd: Int, isRestart: Boolean) {
        if (!isRestart || field != session?.field) {
            finish()
            session = Session(field, editor, options, threads, ::onChange, ::learn) { pad.clear() }
            turnTo(page.nameIn(field))
        }
        session?.restart(editor, selectionStart, selectionEnd)
        onChange()
    }

    fun onSelection(start: Int, end: Int) {
        session?.follow(start, end)
        onChange()
    }

    /** Leaves the field, and forgets all of its text. */
    fun finish() {
        session?.queue?.clear()
        session = null
        held = null
        guesser.ask(null)
        touches.cancel()
        pad.clear()
    }

    fun close() {
        finish()
        recognizer.close()
        scribe.close()
    }

    fun type(text: String) {
        if (!endsWord(text)) return edit { tap(text) }
        take { composer.endWord(it) { word -> tap(text, corrected = word) } }
    }

    fun pick(word: String) = edit { pick(word, guesser.guesses) }

    /** Holding a suggestion offers to block it. */
    fun hold(word: String) {
        held = word.takeIf { keepsWords && ' ' !in it }
        host.onChange()
    }

    fun add(word: String) = changeWords { add(word) }

    fun block(word: String) {
        edit { drop(word) }
        changeWords { block(word) }
    }

    fun press(role: Role) {
        when (role) {
            Role.TEXT, Role.SPACE -> {
                type(" ")
                page.nameAfter(Role.SPACE, input).takeIf { it != page.name }?.let(::turnTo)
            }

            Role.DELETE -> if (!pad.clear()) edit { delete() }

            Role.ENTER -> take { composer.endWord(it, Typist::enter) }

            Role.SHIFT -> pressShift()

            Role.SWITCH -> host.switchKeyboard(offersChoice = false)

            Role.LETTERS, Role.SYMBOLS, Role.MORE, Role.EMOJI, Role.HANDWRITING -> turnTo(page.nameAfter(role, input))
        }
    }

    override fun onPress() {
        host.vibrate()
        host.onFingers()
    }

    override fun onFingers() {
        if (touches.fingers.none { it.mode == Finger.Mode.SWIPING }) {
            preview.clear()
            host.onChange()
        }
        host.onFingers()
    }

    override fun onTap(key: Key, piece: Piece?) = when {
        piece != null -> take { composer.tapLetter(it, key.label, piece) }
        key.role == Role.TEXT -> type(key.label)
        else -> press(key.role)
    }

    override fun onHold(key: Key) =
        if (key.role == Role.SHIFT) edit { pressShift(locks = true) } else host.switchKeyboard(offersChoice = true)

    override fun onSlide(steps: Int) = edit { moveCursor(steps) }

    override fun onSwiping(points: List<Point>) {
        if (suggests) preview.update { composer.reading(session?.typist, Piece(points.toList(), isSwipe = true)) }
    }

    override fun onSwipe(piece: Piece) =
        if (session == null) host.onLooseSwipe(inkOf(listOf(piece)).single()) else take { composer.swipe(it, piece) }

    private fun bondBetween(draft: Draft, next: Piece) = draft.bondWith(next, page.unit, options.usesTwoThumbs)

    private fun onWritten(swipe: Result<Reading>?) =
        if (swipe == null) onChange() else onDecoded(swipe.map { it.timing }, Strip.Task.SWIPING)

    private fun onDecoded(result: Result<Timing?>, task: Strip.Task) {
        timing = result.getOrNull()
        failure = result.exceptionOrNull()?.let { failureOf(it, task) }
        onChange()
    }

    private fun edit(action: Typist.() -> Unit) = take { it.queue.add { it.typist.action() } }

    private fun take(input: (Session) -> Unit) {
        pad.flush()
        failure = null
        held = null
        shiftWasJustTapped = false
        session?.let(input)
        onChange()
    }

    private fun onChange() {
        guesser.ask(session?.typist?.takeIf { suggests && !isNumberPad }?.question)
        host.onChange()
    }

    // A word that cannot be saved now, on a full disk, is saved with the next.
    private fun learn(word: String, draft: Draft?) {
        if (keepsWords) recognizer.ask({ learn(word) })
        val adapts = input.teaches && options.habits != null
        if (adapts && draft != null) recognizer.ask({ adapt(inkOf(draft.pieces), word) })
    }

    private fun changeWords(change: UserWords.() -> Unit) {
        val file = options.userWords?.takeIf { keepsWords } ?: return
        recognizer.ask({ UserWords.at(file).change() }) {
            failure = it.exceptionOrNull()?.let { error -> failureOf(error, Strip.Task.SAVING) }
            guesser.forget()
            host.onChange()
        }
    }

    private fun pressShift() {
        val locks = shiftWasJustTapped
        edit { pressShift(locks) }
        shiftWasJustTapped = !locks
        threads.post(DOUBLE_TAP_MS) { shiftWasJustTapped = false }
    }

    private fun load(): Layout {
        val layout = Layout.parse(assets.text(Assets.layout(options.layout)))
        failure = null
        val wanted = options
        recognizer.load({ assets.recognizerFor(layout, wanted) }) {
            // Once is enough for someone who only taps on this layout. A swipe brings it up again.
            failure = failureOf(it, Strip.Task.SWIPING).takeIf(announced::add)
            host.onChange()
        }
        guesser.forget()
        return layout
    }

    private fun failureOf(error: Throwable, task: Strip.Task) = Strip.Failure(error.message ?: error.toString(), task)

    private fun turnTo(name: String) {
        if (name != Pages.HANDWRITING) pad.flush()
        page = pages.pageFor(name, input, layout, options)
        if (name == Pages.HANDWRITING) scribe.prepare(input, options)
        onChange()
    }

    private companion object {
        const val DOUBLE_TAP_MS = 300L
    }
}
