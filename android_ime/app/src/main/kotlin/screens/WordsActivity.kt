package org.glissando.keyboard.screens

import android.app.Activity
import android.app.AlertDialog
import android.content.Intent
import android.os.Bundle
import android.view.View
import android.widget.ArrayAdapter
import android.widget.EditText
import android.widget.ListView
import org.glissando.engine.words.Standing
import org.glissando.engine.words.UserWord
import org.glissando.engine.words.UserWords
import org.glissando.keyboard.R
import org.glissando.keyboard.files.userWordsFile

/** Lists, adds, blocks, deletes, imports and exports the user's words. */
class WordsActivity : Activity() {
    private val list get() = findViewById<ListView>(R.id.list)

    override fun onCreate(saved: Bundle?) {
        super.onCreate(saved)
        setContentView(R.layout.words)
        findViewById<View>(R.id.add).setOnClickListener { takeTyped(UserWords::add) }
        findViewById<View>(R.id.block).setOnClickListener { takeTyped(UserWords::block) }
        findViewById<View>(R.id.import_words).setOnClickListener { chooseDocument(IMPORT) }
        findViewById<View>(R.id.export_words).setOnClickListener { chooseDocument(EXPORT, "glissando-words.txt") }
    }

    // The keyboard may have learnt more meanwhile.
    override fun onResume() {
        super.onResume()
        change {}
    }

    override fun onActivityResult(request: Int, result: Int, intent: Intent?) {
        val document = intent?.data?.takeIf { result == RESULT_OK } ?: return
        when (request) {
            IMPORT -> change { import(read(document)) }
            EXPORT -> change { write(document, export().toByteArray()) }
        }
    }

    private fun takeTyped(action: UserWords.(String) -> Unit) {
        val field = findViewById<EditText>(R.id.word)
        val word = "${field.text}"
        change {
            action(word)
            runOnUiThread { field.text.clear() }
        }
    }

    private fun change(action: UserWords.() -> Unit) {
        var words = emptyList<UserWord>()
        inBackground(then = { show(words) }) {
            val own = UserWords.at(checkNotNull(userWordsFile))
            try {
                own.action()
            } finally {
                words = own.all
            }
        }
    }

    private fun show(words: List<UserWord>) {
        val firstShown = list.firstVisiblePosition
        list.adapter = ArrayAdapter(this, android.R.layout.simple_list_item_1, words.map(::Row))
        list.setSelection(firstShown)
        list.setOnItemClickListener { _, _, index, _ -> offerToDelete(words[index].text) }
    }

    private fun offerToDelete(word: String) = AlertDialog.Builder(this)
        .setMessage(getString(R.string.delete_word, word))
        .setPositiveButton(R.string.key_delete) { _, _ -> change { remove(word) } }
        .setNegativeButton(android.R.string.cancel, null)
        .show()

    /** Its text is made only once it is on the screen, since there may be many thousands. */
    private inner class Row(private val word: UserWord) {
        override fun toString() = when (word.standing) {
            Standing.ADDED -> word.text
            Standing.LEARNT -> getString(R.string.learnt, word.text)
            Standing.BLOCKED -> getString(R.string.blocked, word.text)
        }
    }
}
