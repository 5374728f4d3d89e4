"""Words for any alphabetic language of wordfreq. Needs the `lexicon` extra."""

from glissando_lexicon.entry import Entry
from glissando_lexicon.languages.codes import language_of
from glissando_lexicon.languages.recipe import Recipe
from glissando_lexicon.languages.words import chosen_entries

__all__ = ["language_entries"]


def language_entries(code: str) -> list[Entry]:
    """The written forms of a language such as `de` or `pt-BR`, likeliest first."""
    language = language_of(code)
    return chosen_entries(language, Recipe.load(language))
