"""Chooses the English words, and how each is written."""

import re
from collections.abc import Iterable, Iterator

from glissando_lexicon.english.recipe import Recipe
from glissando_lexicon.english.sources import Sources
from glissando_lexicon.english.typos import TypoFinder
from glissando_lexicon.entry import Entry

_UNLISTED = 100  # a level past SCOWL's last
_UNSEEN_SHARE = 1e-6
_ENDINGS = {"s", "d", "ll", "m", "re", "ve"}  # after an apostrophe; the stem keeps its capitals


def english_entries(
    recipe: Recipe, sources: Sources, edited: Iterable[Entry] = ()
) -> Iterator[Entry]:
    """`edited` are the counted words of texts that have few typos."""
    vouched = {text.lower() for text, count, _ in edited if count > 1 or not text.islower()}
    chooser = _Chooser(recipe, sources, vouched)
    weights = {
        form: frequency * share
        for word, frequency in chooser.frequencies().items()
        for form, share in chooser.forms(word).items()
    }
    offensive, inoffensive = map(_with_plurals, (recipe.offensive, recipe.inoffensive))
    for form, weight in (weights | recipe.added).items():
        if form not in recipe.removed:
            word = form.lower()
            is_offensive = offensive.fullmatch(word) and not inoffensive.fullmatch(word)
            yield Entry(form, weight, bool(is_offensive))


def _with_plurals(patterns: list[str]) -> re.Pattern[str]:
    return re.compile(f"({'|'.join(patterns)})('?s)?")


class _Chooser:
    def __init__(self, recipe: Recipe, sources: Sources, vouched: set[str]) -> None:
        self._recipe = recipe
        self._sources = sources
        self._vouched = vouched
        trusted = {w: f for w, f in sources.frequencies.items() if self._is_trusted(w)}
        self._typos = TypoFinder(trusted, recipe.typos)

    def frequencies(self) -> dict[str, float]:
        """The words to keep, in lower case."""
        seen = self._sources.frequencies
        rarest = min(seen.values())
        unseen = {
            word: rarest
            for word in self._sources.levels
            if self._level(word) <= self._recipe.trust.complete_level and not word.endswith("'s")
        }
        letters = f"[{self._recipe.letters}]+"
        shape = re.compile(f"{letters}('{letters})*")
        words = {word: f for word, f in (unseen | seen).items() if shape.fullmatch(word)}
        self._mend_apostrophes(words)
        kept = {word for word, frequency in words.items() if self._is_word(word, frequency)}
        return {word: f for word, f in words.items() if word.removesuffix("'s") in kept}

    def forms(self, word: str) -> dict[str, float]:
        """How a word is capitalised, with each form's share of its use."""
        stem, apostrophe, ending = word.rpartition("'")
        if apostrophe and ending in _ENDINGS:
            shares = self.forms(stem)
            return {f"{max(shares, key=shares.__getitem__)}'{ending}": 1}

        listed = self._listed(word, self._recipe.trust.trusted_level)
        usage = self._shares(word)
        # spaCy splits words at apostrophes, so it has counted only their freak forms.
        if not usage or (apostrophe and listed):
            listed = listed or self._listed(word, _UNLISTED)
            return {min(listed, key=listed.__getitem__, default=word.title()): 1}
        usual = max(usage, key=usage.__getitem__)
        if not listed:
            return {usual if self._is_name(word) else word: 1}

        # Sentences start with capitals too, so common words need clearer evidence to get one.
        capitals = self._recipe.capitals
        is_basic = listed.get(word, _UNLISTED) <= self._recipe.trust.basic_level
        if is_basic and usual == word:
            listed.pop(word.title(), None)
        if usage[usual] >= capitals.overrule_share and not is_basic:
            listed.setdefault(usual, _UNLISTED)
        shares = {form: usage.get(form, _UNSEEN_SHARE) for form in listed}
        least = capitals.second_form_share * max(shares.values())
        shares = {f: s for f, s in shares.items() if s >= least or (f == word and is_basic)}
        return {form: share / sum(shares.values()) for form, share in shares.items()}

    def _mend_apostrophes(self, words: dict[str, float]) -> None:
        """Those who typed dont or do'nt meant don't."""
        likeliest = {word.replace("'", ""): word for word in sorted(words, key=words.__getitem__)}
        for word in [*words]:
            meant = likeliest[word.replace("'", "")]
            is_possessive = word.endswith("'s") and not self._is_trusted(meant)
            if word != meant and not self._is_trusted(word) and not is_possessive:
                words[meant] += words.pop(word)

    def _is_word(self, word: str, frequency: float) -> bool:
        typos = self._recipe.typos
        if self._is_trusted(word):
            return True
        if word in self._sources.misspellings:
            return False
        if frequency >= typos.established_frequency:
            return True
        if word in self._vouched and len(word) >= typos.shortest_vouched:
            return True
        is_name = self._is_name(word) and "'" not in word
        # Short names differ from some word by one letter through chance alone.
        if is_name and len(word) < typos.shortest_name:
            return True
        if self._typos.is_near_a_common_word(word, frequency):
            return False
        return is_name or not self._typos.lacks_a_space(word, frequency)

    def _is_trusted(self, word: str) -> bool:
        trust = self._recipe.trust
        doubted = word in self._sources.misspellings
        return self._level(word) <= (trust.complete_level if doubted else trust.trusted_level)

    def _is_name(self, word: str) -> bool:
        """A typo of a common word turns up in lower case. A name does not, or mostly not."""
        return 1 - self._shares(word).get(word, 0) >= self._recipe.capitals.name_share

    def _level(self, word: str) -> int:
        return min(self._sources.levels.get(word, {}).values(), default=_UNLISTED)

    def _listed(self, word: str, up_to: int) -> dict[str, int]:
        return {
            f: level for f, level in self._sources.levels.get(word, {}).items() if level <= up_to
        }

    def _shares(self, word: str) -> dict[str, float]:
        usage = self._sources.usage.get(word, {})
        return {form: frequency / sum(usage.values()) for form, frequency in usage.items()}
