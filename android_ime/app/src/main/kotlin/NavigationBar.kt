package org.glissando.keyboard

import android.graphics.Color
import android.graphics.Rect
import android.os.Build
import android.view.View
import android.view.Window
import android.view.WindowInsets

// The navigation bar lies in the keyboard's window, and from Android 15 on, over its view.

/** Gives the bar the keyboard's colour, with buttons that show on it. Before Android 9 it is not ours to colour. */
@Suppress("DEPRECATION") // These still work, and their successors begin at Android 11.
fun matchNavigationBar(window: Window) {
    if (Build.VERSION.SDK_INT < Build.VERSION_CODES.P) return
    val color = window.context.getColor(R.color.board)
    window.navigationBarColor = color
    val others = window.decorView.systemUiVisibility and View.SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR.inv()
    val isLight = Color.luminance(color) > 0.5
    window.decorView.systemUiVisibility = if (isLight) others or View.SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR else others
}

/** What the keys must keep clear of: the bar, on whichever side it is, and a camera's cutout. */
fun marginsFor(insets: WindowInsets): Rect {
    if (Build.VERSION.SDK_INT < Build.VERSION_CODES.R) return Rect()
    val taken = insets.getInsets(WindowInsets.Type.systemBars() or WindowInsets.Type.displayCutout())
    return Rect(taken.left, 0, taken.right, taken.bottom)
}
