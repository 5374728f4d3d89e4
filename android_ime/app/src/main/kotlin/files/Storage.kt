package org.glissando.keyboard.files

import android.content.Context
import android.os.UserManager
import java.io.File
import java.nio.ByteBuffer
import java.nio.channels.FileChannel

/** Until the first unlock, the app's `files` folder is encrypted, and seems empty. */
val Context.isUnlocked get() = getSystemService(UserManager::class.java).isUserUnlocked

/** Null while it is locked away, or it would be taken for empty and then saved over. */
val Context.userWordsFile get() = if (isUnlocked) File(filesDir, "words.txt") else null

/** Likewise. */
val Context.habitsFile get() = if (isUnlocked) File(filesDir, "habits.txt") else null

internal fun mapped(file: File): ByteBuffer = file.inputStream().channel.use {
    it.map(FileChannel.MapMode.READ_ONLY, 0, it.size())
}
