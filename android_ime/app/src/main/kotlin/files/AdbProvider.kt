package org.glissando.keyboard.files

import android.content.ContentProvider
import android.content.ContentValues
import android.content.Context
import android.net.Uri
import android.os.Binder
import android.os.Bundle
import android.os.ParcelFileDescriptor
import org.glissando.engine.recording.Recordings
import java.io.File

val Context.recordingsFile get() = File(filesDir, "recordings.jsonl")

/** The app's side of `glissando device pull` and `push`, which reach it through the shell's `content` command. */
class AdbProvider : ContentProvider() {
    /** The bundle has one string: `result`, or `error`. */
    override fun call(method: String, argument: String?, extras: Bundle?): Bundle {
        val context = contextForAdb()
        val outcome = runCatching {
            when (method) {
                "count" -> "${Recordings(context.recordingsFile).count}"
                "push" -> "".also { PushedFiles(context).takeFrom(File(requireNotNull(argument))) }
                "reset" -> "".also { PushedFiles(context).clear() }
                else -> error("this version of the app has no command $method")
            }
        }
        return Bundle().apply { outcome.fold({ putString("result", it) }, { putString("error", it.message) }) }
    }

    override fun openFile(uri: Uri, mode: String): ParcelFileDescriptor =
        ParcelFileDescriptor.open(contextForAdb().recordingsFile, ParcelFileDescriptor.MODE_READ_ONLY)

    // The manifest's permission does not cover `call`, and a user can grant it to an app.
    private fun contextForAdb(): Context {
        if (Binder.getCallingUid() !in ADB_UIDS) throw SecurityException("for adb only")
        return checkNotNull(context)
    }

    override fun onCreate() = true

    override fun getType(uri: Uri) = null

    override fun query(uri: Uri, columns: Array<String>?, where: String?, values: Array<String>?, order: String?) = null

    override fun insert(uri: Uri, row: ContentValues?) = null

    override fun update(uri: Uri, row: ContentValues?, where: String?, values: Array<String>?) = 0

    override fun delete(uri: Uri, where: String?, values: Array<String>?) = 0

    private companion object {
        /** Root, as on an emulator, and the shell. */
        val ADB_UIDS = setOf(0, 2000)
    }
}
