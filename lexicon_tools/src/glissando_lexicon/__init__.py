"""Word lists in, lexicon files out. Only the C++ core reads those files."""

from glissando_lexicon.entry import Entry, WordListError
from glissando_lexicon.pack import Packer, pack
from glissando_lexicon.word_list import read_word_list

__all__ = ["Entry", "Packer", "WordListError", "pack", "read_word_list"]
