package org.glissando.keyboard

import android.inputmethodservice.InputMethodService
import android.os.Build
import android.view.HapticFeedbackConstants
import android.view.View
import android.view.ViewConfiguration
import android.view.inputmethod.EditorInfo
import android.view.inputmethod.InputMethodManager
import org.glissando.engine.Keyboard
import org.glissando.engine.Options
import org.glissando.keyboard.editor.editorFor
import org.glissando.keyboard.editor.fieldOf
import org.glissando.keyboard.files.ImportedFiles
import org.glissando.keyboard.files.PushedFiles
import org.glissando.keyboard.files.habitsFile
import org.glissando.keyboard.files.userWordsFile
import org.glissando.keyboard.view.KeyboardView

/** Joins the engine's [Keyboard] to Android. */
open class KeyboardService :
    InputMethodService(),
    Keyboard.Host {
    internal val threads = ServiceThreads()
    internal val keyboard by lazy { Keyboard(files, threads, this, options()) }
    private val settings by lazy { Settings(this) }
    private val files by lazy { PushedFiles(this) }
    private val manager get() = getSystemService(InputMethodManager::class.java)
    private val token get() = window.window?.attributes?.token
    internal var view: KeyboardView? = null
        private set

    override fun onCreateInputView(): View {
        window.window?.let(::matchNavigationBar)
        return KeyboardView(this, keyboard, settings).also { view = it }
    }

    // The app's own field stays in sight in landscape too.
    override fun onEvaluateFullscreenMode() = false

    override fun onStartInput(info: EditorInfo, restarting: Boolean) {
        keyboard.options = options()
        val field = fieldOf(info)
        val connection = currentInputConnection ?: return keyboard.finish()
        keyboard.start(field, editorFor(field, info, connection), info.initialSelStart, info.initialSelEnd, restarting)
    }

    override fun onStartInputView(info: EditorInfo, restarting: Boolean) {
        keyboard.options = options()
        onChange()
    }

    override fun onUpdateSelection(oldStart: Int, oldEnd: Int, start: Int, end: Int, spanStart: Int, spanEnd: Int) {
        // After a rotation Android starts the field again with this same object.
        currentInputEditorInfo?.initialSelStart = start
        currentInputEditorInfo?.initialSelEnd = end
        keyboard.onSelection(start, end)
    }

    override fun onFinishInputView(finishingInput: Boolean) {
        keyboard.touches.cancel()
        keyboard.pad.cancel()
    }

    override fun onFinishInput() = keyboard.finish()

    override fun onDestroy() {
        super.onDestroy()
        keyboard.close()
        threads.close()
    }

    override fun onChange() {
        view?.refresh()
    }

    override fun onFingers() {
        view?.refreshFingers()
    }

    override fun vibrate() {
        if (settings.vibrates) view?.performHapticFeedback(HapticFeedbackConstants.KEYBOARD_TAP)
    }

    @Suppress("DEPRECATION") // The service has this call itself only from Android 9 on.
    override fun switchKeyboard(offersChoice: Boolean) {
        val layouts = settings.layouts
        when {
            offersChoice -> manager.showInputMethodPicker()

            layouts.size > 1 -> {
                settings.layout = layouts[(layouts.indexOf(settings.layout) + 1) % layouts.size]
                keyboard.options = options()
            }

            Build.VERSION.SDK_INT >= Build.VERSION_CODES.P -> switchToNextInputMethod(false)

            else -> manager.switchToNextInputMethod(token, false)
        }
    }

    @Suppress("DEPRECATION") // As above.
    private fun hasNextKeyboard() = if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.P) {
        shouldOfferSwitchingToNextInputMethod()
    } else {
        token?.let(manager::shouldOfferSwitchingToNextInputMethod) == true
    }

    private fun options() = Options(
        layout = settings.layout,
        showsSwitchKey = settings.layouts.size > 1 || hasNextKeyboard(),
        suggests = settings.suggests,
        corrects = settings.corrects,
        allowsOffensive = settings.allowsOffensive,
        usesTwoThumbs = settings.usesTwoThumbs,
        holdMs = ViewConfiguration.getLongPressTimeout().toLong(),
        revision = files.revision + ImportedFiles(this).revision,
        languages = settings.languages,
        userWords = userWordsFile,
        habits = habitsFile.takeIf { settings.adapts },
    )
}
