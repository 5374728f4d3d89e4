package org.glissando.engine

import java.io.File
import java.nio.file.Files
import java.nio.file.StandardCopyOption

/**
 * Writes [bytes] whole or not at all, and only if [check] does not throw on the [draft]. The old file is renamed over,
 * not overwritten, so whoever has it mapped may go on reading it.
 */
fun File.replaceWith(bytes: ByteArray, draft: File = File("$this.new"), check: (File) -> Unit = {}) {
    try {
        draft.outputStream().use {
            it.write(bytes)
            it.fd.sync()
        }
        check(draft)
        Files.move(draft.toPath(), toPath(), StandardCopyOption.ATOMIC_MOVE)
    } finally {
        draft.delete()
    }
}
