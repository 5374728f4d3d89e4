package org.glissando.keyboard

import org.codehaus.mojo.animal_sniffer.Clazz
import org.glissando.engine.Keyboard
import org.glissando.testpad.Pad
import org.objectweb.asm.ClassReader
import org.objectweb.asm.tree.ClassNode
import org.objectweb.asm.tree.FieldInsnNode
import org.objectweb.asm.tree.IntInsnNode
import org.objectweb.asm.tree.MethodInsnNode
import java.io.File
import java.io.ObjectInputStream
import java.util.zip.GZIPInputStream
import java.util.zip.ZipFile
import kotlin.reflect.KClass
import kotlin.test.Test
import kotlin.test.assertEquals

/** Holds the compiled app, engine and test pad to the public API of minSdk. That also keeps hidden APIs out. */
class ApiLevelTest {
    /** Every newer member in use, with the level that the Android reference gives for it. */
    private val newer = mapOf(
        "KeyboardService.shouldOfferSwitchingToNextInputMethod" to 28,
        "KeyboardService.switchToNextInputMethod" to 28,
        "AccessibilityNodeInfo.setTextEntryKey" to 29,
        "View.setSystemGestureExclusionRects" to 29,
        "Insets.bottom" to 29,
        "Insets.left" to 29,
        "Insets.right" to 29,
        "WindowInsets.getInsets" to 30,
        "WindowInsets\$Type.displayCutout" to 30,
        "WindowInsets\$Type.systemBars" to 30,
    )

    private val platform = ObjectInputStream(GZIPInputStream(File(System.getProperty("minSdkApi")).inputStream())).use {
        generateSequence { it.readObject() as Clazz? }.associateBy(Clazz::getName)
    }
    private val packed = listOf(Keyboard::class, KeyboardService::class).flatMap { sample ->
        ZipFile(originOf(sample)).use { jar ->
            jar.entries().toList().filter { it.name.endsWith(".class") }.map { jar.getInputStream(it).readBytes() }
        }
    }
    private val testPad = originOf(Pad::class).resolve("org/glissando/testpad").listFiles()!!.map(File::readBytes)
    private val ours =
        (packed + testPad).map { ClassNode().also { node -> ClassReader(it).accept(node, 0) } }.associateBy { it.name }

    private fun originOf(sample: KClass<*>) = File(sample.java.protectionDomain.codeSource.location.toURI())

    private fun has(owner: String?, member: String): Boolean {
        if (owner == null) return false
        ours[owner]?.run {
            val own = methods.map { it.name + it.desc } + fields.map { "${it.name}#${it.desc}" }
            return member in own || isBundled(superName) || (interfaces + superName).any { has(it, member) }
        }
        val theirs = platform[owner] ?: return false
        return member in theirs.signatures || (theirs.superInterfaces + theirs.superClass).any { has(it, member) }
    }

    private fun isBundled(owner: String) =
        listOf("[", "kotlin/", "org/tensorflow/", "org/glissando/keyboard/R$").any(owner::startsWith)

    @Test
    fun `whatever minSdk lacks comes after a check for its level`() {
        val found = mutableSetOf<String>()
        val unguarded = mutableListOf<String>()
        for (method in ours.values.flatMap { it.methods }) {
            var checkedLevel = 0
            for (step in method.instructions) {
                val (owner, name, member) = when (step) {
                    is MethodInsnNode -> Triple(step.owner, step.name, step.name + step.desc)
                    is FieldInsnNode -> Triple(step.owner, step.name, "${step.name}#${step.desc}")
                    else -> continue
                }
                if (name == "SDK_INT") checkedLevel = (step.next as IntInsnNode).operand
                if (isBundled(owner) || has(owner, member)) continue
                val title = "${owner.substringAfterLast('/')}.$name".also(found::add)
                if (checkedLevel < newer.getOrDefault(title, Int.MAX_VALUE)) unguarded += "$title in ${method.name}"
            }
        }
        assertEquals(emptyList(), unguarded)
        assertEquals(newer.keys, found)
    }
}
