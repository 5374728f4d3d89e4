package org.glissando.keyboard.files

import android.content.res.AssetManager
import org.glissando.engine.Assets
import java.io.FileInputStream
import java.nio.ByteBuffer
import java.nio.channels.FileChannel

/** Maps files straight from the APK, where they lie uncompressed. A mapping outlives its descriptor. */
class ApkAssets(private val assets: AssetManager) : Assets {
    override fun map(path: String): ByteBuffer = assets.openFd(path).use { file ->
        FileInputStream(file.fileDescriptor).channel.map(FileChannel.MapMode.READ_ONLY, file.startOffset, file.length)
    }
}
