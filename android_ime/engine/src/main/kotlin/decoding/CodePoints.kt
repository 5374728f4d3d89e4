package org.glissando.engine.decoding

import java.text.Normalizer.Form
import java.text.Normalizer.normalize

// The core takes and gives text as code points, with its accents composed.

internal fun codePointsOf(text: String): IntArray = normalize(text, Form.NFC).codePoints().toArray()

internal fun textOf(codePoints: IntArray) = String(codePoints, 0, codePoints.size)
