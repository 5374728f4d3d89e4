"""Handwriting to train on: recorded, composed from single characters, and varied."""
