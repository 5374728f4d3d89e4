package org.glissando.engine.decoding

import java.text.Normalizer

// The core takes and gives text as code points, with its accents composed.

internal fun codePointsOf(text: String): IntArray = Normalizer.normalize(
    text,
    Normalizer.Form.NFC,
).codePoints().toArray()

internal fun textOf(codePoints: IntArray) = String(codePoints, 0, codePoints.size)
