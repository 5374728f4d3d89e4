package org.glissando.keyboard.simulator

import android.content.ComponentName
import android.content.ContextWrapper
import android.content.pm.ProviderInfo
import android.net.Uri
import android.os.ParcelFileDescriptor
import org.glissando.keyboard.KeyboardService
import org.glissando.keyboard.files.AdbProvider
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.annotation.Config
import org.robolectric.shadows.ShadowBinder
import org.robolectric.shadows.ShadowEventLog
import org.robolectric.shadows.ShadowLog
import java.io.File
import java.io.IOException
import java.io.OutputStream
import java.net.InetAddress
import java.net.ServerSocket
import java.nio.file.Files

/**
 * The apps' half of the simulated device. `device_tests/simulator` starts it in a sandbox, and its stand-ins for
 * Android's commands send requests: one line of words between tabs. It is a JUnit test only to get Robolectric.
 */
@RunWith(RobolectricTestRunner::class)
@Config(sdk = [Config.TARGET_SDK])
class Simulator {
    private val app get() = RuntimeEnvironment.getApplication()
    private val screen = SimulatedScreen(isLocked = File("/data/system/locked")::exists)

    @Test
    fun serve() = ServerSocket(PORT, 0, InetAddress.getLoopbackAddress()).use { server ->
        app.filesDir.toPath().also(Files::delete).let {
            Files.createSymbolicLink(it, filesOf(app.packageName).toPath())
        }
        while (true) {
            server.accept().use { client ->
                try {
                    val request = client.getInputStream().bufferedReader().readLine().orEmpty()
                    answer(request.split('\t'), client.getOutputStream())
                } catch (_: IOException) {
                    // The command was killed, as it is when the cable is pulled.
                }
            }
        }
    }

    private fun answer(request: List<String>, output: OutputStream) {
        val print = { line: String -> output.write("$line\n".toByteArray()) }
        when (request[0]) {
            "instrument" -> instrument(File(request[1]), ComponentName.unflattenFromString(request[2]), print)

            "call" -> print("Result: ${providerOf(request[1]).call(request[2], request.getOrNull(3), null)}")

            "read" -> ParcelFileDescriptor.AutoCloseInputStream(providerOf(request[1]).openFile(Uri.EMPTY, "r"))
                .use { it.copyTo(output) }

            "memory" -> print("${memoryKb()}")

            "stop" -> screen.stopKeyboard()
        }
    }

    private fun instrument(script: File, keyboard: ComponentName?, print: (String) -> Unit) {
        val service = keyboard?.takeIf { it.packageName == app.packageName }
            ?.let { Class.forName(it.className).asSubclass(KeyboardService::class.java) }
        try {
            screen.play(script.readText(), service) {
                print("INSTRUMENTATION_STATUS: step=$it\nINSTRUMENTATION_STATUS_CODE: 0")
            }
        } catch (error: IllegalStateException) {
            print("INSTRUMENTATION_RESULT: error=${error.message}")
        }
        print("INSTRUMENTATION_CODE: -1")
    }

    private fun filesOf(name: String) = File("/data/data/$name/files")

    private fun providerOf(name: String) = AdbProvider().apply {
        ShadowBinder.setCallingUid(SHELL_UID)
        val context = object : ContextWrapper(app) {
            override fun getFilesDir() = filesOf(name)
        }
        attachInfo(context, ProviderInfo())
    }

    /** The live part of the heap, and all that is resident outside it. The heap is resident from the start. */
    private fun memoryKb(): Long {
        // Robolectric keeps every line that the framework logs.
        ShadowLog.clear()
        ShadowEventLog.clearAll()
        val runtime = Runtime.getRuntime()
        // The second collection takes what the first one's cleaners let go of.
        repeat(2) { runtime.gc().also { runtime.runFinalization() } }
        val resident = File("/proc/self/status").readLines().first { it.startsWith("VmRSS") }.filter(Char::isDigit)
        return resident.toLong() - runtime.freeMemory() / 1024
    }

    private companion object {
        const val PORT = 7000
        const val SHELL_UID = 2000
    }
}
