package example

import org.glissando.engine.decoding.Recognizer
import org.glissando.engine.decoding.Stroke
import org.glissando.engine.keys.Key
import org.glissando.engine.keys.Layout
import java.io.FileInputStream
import java.nio.channels.FileChannel

/** Decodes one swipe. Its arguments are a model and a lexicon. */
fun main(arguments: Array<String>) {
    val (model, lexicon) = arguments.map { path ->
        FileInputStream(path).channel.use { it.map(FileChannel.MapMode.READ_ONLY, 0, it.size()) }
    }

    // Your own keys, by their centres, in the units of your touches.
    val keys = listOf("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM").flatMapIndexed { row, labels ->
        labels.mapIndexed { column, label ->
            val x = 550.0 - 50 * labels.length + 100 * column
            Key("$label", x, y = 75.0 + 150 * row, width = 100.0, height = 150.0)
        }
    }

    Recognizer(model, listOf(lexicon), Layout(keys)).use { recognizer ->
        val swipe = Stroke(
            x = doubleArrayOf(550.0, 850.0, 650.0),
            y = doubleArrayOf(76.0, 68.0, 81.0),
            t = doubleArrayOf(0.0, 180.0, 330.0),
        )
        for ((text, score) in recognizer.decode(listOf(swipe), context = "see", top = 3)) println("$text $score")
    }
}
