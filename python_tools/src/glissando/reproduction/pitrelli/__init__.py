"""Pitrelli and Ratzlaff: what each part of a language model does for handwriting."""
