"""The shipped English lexicon, made by a recipe from public word data."""
