"""From recordings to a float checkpoint. Recipes and checkpoints can be read without torch."""
