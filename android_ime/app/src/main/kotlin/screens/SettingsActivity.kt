package org.glissando.keyboard.screens

import android.app.Activity
import android.app.AlertDialog
import android.content.Intent
import android.os.Bundle
import android.view.View
import android.widget.CheckBox
import android.widget.CompoundButton
import android.widget.GridLayout
import android.widget.SeekBar
import org.glissando.engine.decoding.Habits
import org.glissando.keyboard.R
import org.glissando.keyboard.Settings
import org.glissando.keyboard.files.ApkAssets
import org.glissando.keyboard.files.ImportedFiles
import org.glissando.keyboard.files.PushedFiles
import org.glissando.keyboard.files.habitsFile
import org.glissando.keyboard.files.isUnlocked
import kotlin.reflect.KMutableProperty0

class SettingsActivity : Activity() {
    private val settings by lazy { Settings(this) }
    private val imported by lazy { ImportedFiles(this) }

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        setContentView(R.layout.settings)
        showChoices()
        bindHeight()
        bind(R.id.suggestions, settings::suggests)
        bind(R.id.corrections, settings::corrects)
        bind(R.id.thumbs, settings::usesTwoThumbs)
        bind(R.id.adaptation, settings::adapts) { habitsFile?.let(Habits::forget) }
        bind(R.id.offensive, settings::allowsOffensive)
        bind(R.id.previews, settings::previewsKeys)
        bind(R.id.haptics, settings::vibrates)
        bindPushed()
        findViewById<View>(R.id.words).setOnClickListener { startActivity(Intent(this, WordsActivity::class.java)) }
        findViewById<View>(R.id.import_file).setOnClickListener { chooseDocument(IMPORT) }
        findViewById<View>(R.id.remove_file).setOnClickListener { offerToRemove() }
        // What is the user's own cannot be reached before the first unlock.
        for (id in listOf(R.id.words, R.id.import_file)) findViewById<View>(id).isEnabled = isUnlocked
        findViewById<View>(R.id.credits).setOnClickListener { showCredits() }
    }

    override fun onActivityResult(request: Int, result: Int, intent: Intent?) {
        val document = intent?.data?.takeIf { result == RESULT_OK } ?: return
        inBackground(::showChoices) {
            val (kind, name) = imported.add(nameOf(document), read(document))
            val chosen = if (kind == ImportedFiles.Kind.LEXICON) settings::languages else settings::layouts
            chosen.set(chosen.get() + name)
        }
    }

    private fun bind(id: Int, setting: KMutableProperty0<Boolean>, then: () -> Unit = {}) {
        val switch = findViewById<CompoundButton>(id)
        switch.isChecked = setting.get()
        switch.setOnCheckedChangeListener { _, isOn ->
            setting.set(isOn)
            then()
        }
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

    private fun showChoices() {
        show(R.id.layouts, settings.allLayouts.associateWith(Settings::layoutTitle), settings::layouts)
        show(R.id.languages, settings.allLanguages.associateWith(Settings::languageTitle), settings::languages)
        findViewById<View>(R.id.remove_file).visibility = if (imported.all.isEmpty()) View.GONE else View.VISIBLE
    }

    private fun show(id: Int, titles: Map<String, String>, setting: KMutableProperty0<List<String>>) {
        val grid = findViewById<GridLayout>(id).apply { removeAllViews() }
        val boxes = titles.mapValues { (_, title) ->
            (layoutInflater.inflate(R.layout.choice, grid, false) as CheckBox).apply { text = title }
        }
        fun showChosen() = setting.get().let { chosen ->
            boxes.forEach { (name, box) -> box.isChecked = name in chosen }
        }
        for (box in boxes.values) {
            grid.addView(box)
            box.setOnClickListener {
                setting.set(boxes.filterValues { it.isChecked }.keys.toList())
                showChosen()
            }
        }
        showChosen()
    }

    private fun offerToRemove() {
        val files = imported.all
        val names = files.map { it.name }.toTypedArray()
        AlertDialog.Builder(this).setTitle(R.string.remove_file).setItems(names) { _, index ->
            files[index].delete()
            showChoices()
        }.show()
    }

    private fun showCredits() {
        val files = listOf("NOTICE", "lexicons/SCOWL-NOTICE", "lexicons/UNICODE-NOTICE")
        val notices = files.joinToString("\n\n", transform = ApkAssets(assets)::text)
        AlertDialog.Builder(this).setMessage(notices).setPositiveButton(android.R.string.ok, null).show()
    }
}
