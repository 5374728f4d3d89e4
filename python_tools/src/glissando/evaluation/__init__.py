"""How often, and how fast, a recognizer is right."""
