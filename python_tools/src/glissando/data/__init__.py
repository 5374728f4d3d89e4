"""Recordings: reading, making and changing them."""
