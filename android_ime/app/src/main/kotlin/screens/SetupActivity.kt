package org.glissando.keyboard.screens

import android.app.Activity
import android.content.ComponentName
import android.content.Intent
import android.os.Bundle
import android.provider.Settings
import android.view.View
import android.view.inputmethod.InputMethodManager
import android.widget.Button
import org.glissando.keyboard.R

/** The first-run screen: enable the keyboard, select it, try it. */
class SetupActivity : Activity() {
    private val manager get() = getSystemService(InputMethodManager::class.java)

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        setContentView(R.layout.setup)
        onClick(R.id.enable) { startActivity(Intent(Settings.ACTION_INPUT_METHOD_SETTINGS)) }
        onClick(R.id.select) { manager.showInputMethodPicker() }
        onClick(R.id.settings) { startActivity(Intent(this, SettingsActivity::class.java)) }
        onClick(R.id.record) { startActivity(Intent(this, RecordActivity::class.java)) }
        showProgress()
    }

    // The picker is a dialog of the system's, so closing it brings back the focus without resuming anything.
    override fun onWindowFocusChanged(hasFocus: Boolean) {
        super.onWindowFocusChanged(hasFocus)
        showProgress()
    }

    private fun showProgress() {
        val isEnabled = manager.enabledInputMethodList.any { it.packageName == packageName }
        val current = Settings.Secure.getString(contentResolver, Settings.Secure.DEFAULT_INPUT_METHOD).orEmpty()
        val isSelected = ComponentName.unflattenFromString(current)?.packageName == packageName
        showStep(R.id.enable, if (isEnabled) R.string.enabled else R.string.enable, isNext = !isEnabled)
        showStep(R.id.select, if (isSelected) R.string.selected else R.string.select, isNext = isEnabled && !isSelected)
        findViewById<View>(R.id.warning).visibility = if (isEnabled) View.GONE else View.VISIBLE
    }

    private fun showStep(id: Int, text: Int, isNext: Boolean) = findViewById<Button>(id).run {
        setText(text)
        isEnabled = isNext
        backgroundTintList = getColorStateList(if (isNext) R.color.accent else R.color.board)
        setTextColor(getColor(if (isNext) R.color.on_accent else R.color.faint))
    }

    private fun onClick(id: Int, action: () -> Unit) = findViewById<View>(id).setOnClickListener { action() }
}
