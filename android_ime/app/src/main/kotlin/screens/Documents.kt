package org.glissando.keyboard.screens

import android.app.Activity
import android.app.AlertDialog
import android.content.Intent
import android.net.Uri
import android.provider.OpenableColumns
import org.glissando.keyboard.R
import java.io.ByteArrayOutputStream
import java.util.concurrent.ExecutorService
import java.util.concurrent.Executors

// Files that the user picks in Android's own dialog, which needs no permission.

internal const val IMPORT = 1
internal const val EXPORT = 2
private const val LARGEST_MB = 40

internal val documentsThread: ExecutorService = Executors.newSingleThreadExecutor { Thread(it, "documents") }

internal fun Activity.chooseDocument(request: Int, newName: String? = null) {
    val intent = when (newName) {
        null -> Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*")
        else -> Intent(Intent.ACTION_CREATE_DOCUMENT).setType("text/plain").putExtra(Intent.EXTRA_TITLE, newName)
    }
    runCatching { startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), request) }.onFailure(::report)
}

internal fun Activity.nameOf(document: Uri): String =
    contentResolver.query(document, arrayOf(OpenableColumns.DISPLAY_NAME), null, null, null)
        ?.use { if (it.moveToFirst()) it.getString(0) else null } ?: document.lastPathSegment.orEmpty()

internal fun Activity.read(document: Uri): ByteArray {
    val bytes = object : ByteArrayOutputStream() {
        override fun write(buffer: ByteArray, offset: Int, length: Int) {
            require(size() + length <= LARGEST_MB * 1_000_000) { "the file is over $LARGEST_MB MB" }
            super.write(buffer, offset, length)
        }
    }
    checkNotNull(contentResolver.openInputStream(document)).use { it.copyTo(bytes) }
    return bytes.toByteArray()
}

/** Plain "w" may leave the end of an older file, but some providers know no other mode. */
internal fun Activity.write(document: Uri, bytes: ByteArray) {
    val output = runCatching { contentResolver.openOutputStream(document, "wt") }
        .getOrElse { contentResolver.openOutputStream(document, "w") }
    checkNotNull(output).use { it.write(bytes) }
}

/** A document may come over a network. A failure is shown to the user, and [then] runs either way. */
internal fun Activity.inBackground(then: () -> Unit, task: () -> Unit) = documentsThread.execute {
    val result = runCatching(task)
    runOnUiThread {
        if (!isDestroyed) {
            result.onFailure(::report)
            then()
        }
    }
}

private fun Activity.report(error: Throwable) {
    val message = getString(R.string.failed, error.message)
    AlertDialog.Builder(this).setMessage(message).setPositiveButton(android.R.string.ok, null).show()
}
