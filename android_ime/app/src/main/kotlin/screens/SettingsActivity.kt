package org.glissando.keyboard.screens

import android.app.Activity
import android.app.AlertDialog
import android.os.Bundle
import android.view.View
import android.widget.CheckBox
import android.widget.CompoundButton
import android.widget.GridLayout
import android.widget.SeekBar
import org.glissando.keyboard.R
import org.glissando.keyboard.Settings
import org.glissando.keyboard.files.ApkAssets
import org.glissando.keyboard.files.PushedFiles
import kotlin.reflect.KMutableProperty0

class SettingsActivity : Activity() {
    private val settings by lazy { Settings(this) }

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        setContentView(R.layout.settings)
        addLayouts()
        bindHeight()
        bind(R.id.suggestions, settings::suggests)
        bind(R.id.corrections, settings::corrects)
        bind(R.id.offensive, settings::allowsOffensive)
        bind(R.id.previews, settings::previewsKeys)
        bind(R.id.haptics, settings::vibrates)
        bindPushed()
        findViewById<View>(R.id.credits).setOnClickListener { showCredits() }
    }

    private fun bind(id: Int, setting: KMutableProperty0<Boolean>) = findViewById<CompoundButton>(id).run {
        isChecked = setting.get()
        setOnCheckedChangeListener { _, isOn -> setting.set(isOn) }
    }

    private fun bindHeight() = findViewById<SeekBar>(R.id.height).run {
        progress = settings.heightPercent
        setOnSeekBarChangeListener(
            object : SeekBar.OnSeekBarChangeListener {
                override fun onProgressChanged(bar: SeekBar, percent: Int, fromUser: Boolean) {
                    settings.heightPercent = percent
                }

                override fun onStartTrackingTouch(bar: SeekBar) = Unit

                override fun onStopTrackingTouch(bar: SeekBar) = Unit
            },
        )
    }

    private fun bindPushed() = findViewById<View>(R.id.built_in).run {
        val files = PushedFiles(context)
        visibility = if (files.revision == 0L) View.GONE else View.VISIBLE
        setOnClickListener {
            files.clear()
            visibility = View.GONE
        }
    }

    private fun addLayouts() {
        val grid = findViewById<GridLayout>(R.id.layouts)
        val boxes = Settings.LAYOUTS.mapValues { (_, title) ->
            (layoutInflater.inflate(R.layout.layout_choice, grid, false) as CheckBox).apply { text = title }
        }
        fun showChosen() = boxes.forEach { (name, box) -> box.isChecked = name in settings.layouts }
        for (box in boxes.values) {
            grid.addView(box)
            box.setOnClickListener {
                settings.layouts = boxes.filterValues { it.isChecked }.keys.toList()
                showChosen()
            }
        }
        showChosen()
    }

    private fun showCredits() {
        val notices = listOf(
            "NOTICE",
            "lexicons/SCOWL-NOTICE",
        ).joinToString("\n\n", transform = ApkAssets(assets)::text)
        AlertDialog.Builder(this).setMessage(notices).setPositiveButton(android.R.string.ok, null).show()
    }
}
