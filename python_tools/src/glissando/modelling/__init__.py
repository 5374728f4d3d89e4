"""Word n-grams for a lexicon: counted from text, read from ARPA, and written to it."""
