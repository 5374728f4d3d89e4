"""Word lists in, lexicon files out. Only the C++ core reads those files."""
