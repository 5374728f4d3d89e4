"""Reads wordfreq's list, which is case-folded: Straße is strasse there, and της is τησ."""

import re
import unicodedata
from collections import defaultdict
from itertools import islice

import wordfreq

from glissando_lexicon.languages.recipe import Recipe
from glissando_lexicon.spelling import MAX_LETTERS

_FOLDS = {"ro": str.maketrans("şţŞŢ", "șțșț"), "tr": str.maketrans("İI", "iı")}
_CANDIDATES_PER_WORD = 2
_ALPHABET_SAMPLE = 20_000  # words
_RAREST_LETTER = 5e-6  # occurrences a word of running text
_INNER_MARKS = "'·\N{ZERO WIDTH NON-JOINER}"  # aujourd'hui, Catalan col·legi, Persian prefixes
_STUTTER = re.compile(r"(.)\1{3}|^(.)\2\2|([^i])\3\3$")  # but not Schifffahrt, or Romanian copiii


def token_of(form: str, language: str) -> str:
    """What wordfreq makes of a written form. Its own function is too slow for millions."""
    return (form.translate(_FOLDS[language]) if language in _FOLDS else form).casefold()


def prescribed_forms(language: str, recipe: Recipe) -> dict[str, list[str]]:
    groups = (group.split("/") for group in recipe.written.split())
    return {token_of(forms[0], language): forms for forms in groups}


def frequent_tokens(language: str, recipe: Recipe) -> dict[str, float]:
    """The commonest tokens that have the shape of a word, with their frequencies."""
    frequencies = wordfreq.get_frequency_dict(language)
    letters = f"[{recipe.letters or _alphabet(frequencies)}]+"
    shape = re.compile(f"{letters}([{_INNER_MARKS}]{letters})*")
    prescribed = prescribed_forms(language, recipe)
    words = (
        (token, frequency)
        for token, frequency in frequencies.items()
        if shape.fullmatch(unicodedata.normalize("NFC", token))
        and len(token) <= MAX_LETTERS
        and (token in prescribed or not _STUTTER.search(token))
    )
    return dict(islice(words, _CANDIDATES_PER_WORD * recipe.limit))


def _alphabet(frequencies: dict[str, float]) -> str:
    """The letters in real use that share the commonest one's script."""
    use: dict[str, float] = defaultdict(float)
    for token, frequency in islice(frequencies.items(), _ALPHABET_SAMPLE):
        for character in unicodedata.normalize("NFC", token):
            if unicodedata.category(character)[0] in "LM":
                use[character] += frequency
    script = unicodedata.name(max(use, key=use.__getitem__)).split()[0]
    return "".join(
        letter
        for letter, frequency in use.items()
        if frequency >= _RAREST_LETTER and unicodedata.name(letter).startswith(script)
    )
