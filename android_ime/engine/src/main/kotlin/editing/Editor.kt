package org.glissando.engine.editing

/** The text field in the other app. Lengths and positions count UTF-16 units. */
interface Editor {
    enum class Button { DELETE, ENTER, LEFT, RIGHT }

    /** Up to [length] of text on either side of the selection, or null. This may block; no other call does. */
    fun read(length: Int): Pair<String, String>?

    /** As one edit: puts [text] in place of the selection and of what lies around it, and the cursor at its end. */
    fun replace(lengthBefore: Int, lengthAfter: Int, text: String)

    /** The length of what a reader sees as one character, such as a flag. The platform's rules decide. */
    fun firstCharacter(text: String): Int

    fun lastCharacter(text: String): Int

    fun moveCursor(position: Int)

    fun press(button: Button)

    fun performAction()
}
