"""Phones and emulators, over adb."""
