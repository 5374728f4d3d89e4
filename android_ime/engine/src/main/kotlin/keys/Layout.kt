package org.glissando.engine.keys

import org.json.JSONObject

/** The keys of a layout file (docs/formats.md). Swipes pass over those that are not letters. */
class Layout(val keys: List<Key>) {
    val letters = keys.filter { it.isLetter }

    companion object {
        fun parse(json: String): Layout {
            val keys = JSONObject(json.removePrefix("\uFEFF")).getJSONArray("keys")
            return Layout(List(keys.length()) { keyOf(keys.getJSONObject(it)) })
        }

        private fun keyOf(key: JSONObject) = with(key) {
            Key(getString("label").lowercase(), getDouble("x"), getDouble("y"), getDouble("width"), getDouble("height"))
        }
    }
}
