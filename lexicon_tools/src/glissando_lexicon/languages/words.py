"""Chooses a language's words."""

from collections import defaultdict

import wordfreq

from glissando_lexicon.english.typos import TypoFinder
from glissando_lexicon.entry import Entry
from glissando_lexicon.languages.accents import meant_words
from glissando_lexicon.languages.dictionary import look_up
from glissando_lexicon.languages.forms import Writer
from glissando_lexicon.languages.joins import with_joined
from glissando_lexicon.languages.recipe import Recipe, any_of
from glissando_lexicon.languages.tokens import frequent_tokens
from glissando_lexicon.languages.usage import counted_forms, within_sentences

_DOUBT = 2  # a token that no dictionary lists must be this much commoner to win a place
_LEMMA_REACH = 30  # pagina is a form of paginar, but is far too common to be meant as one
_RAREST_COMPOUND = 3e-7


def chosen_entries(language: str, recipe: Recipe) -> list[Entry]:
    chooser = _Chooser(language, recipe)
    weights: dict[str, float] = defaultdict(float)
    for token, frequency in chooser.frequencies().items():
        for form, share in chooser.writer.forms(token).items():
            weights[form] += frequency * share
    weights = with_joined(weights, recipe, chooser.dictionary)
    removed, offensive, inoffensive = map(
        any_of, (recipe.removed, recipe.offensive, recipe.inoffensive)
    )
    forms = [form for form in weights if not removed.fullmatch(form.lower())]
    forms.sort(key=lambda form: (-weights[form] / chooser.doubt(form.casefold()), form))

    def is_offensive(word: str) -> bool:
        return bool(offensive.fullmatch(word) and not inoffensive.fullmatch(word))

    entries = [Entry(f, weights[f], is_offensive(f.lower())) for f in forms[: recipe.limit]]
    return sorted(entries, key=lambda entry: -entry.weight)


class _Chooser:
    def __init__(self, language: str, recipe: Recipe) -> None:
        self._recipe = recipe
        self._tokens = tokens = frequent_tokens(language, recipe)
        self._slips = set(recipe.accents.slips.split())
        self._english = wordfreq.get_frequency_dict("en")
        self._usage = within_sentences(counted_forms(tokens, language), language)
        self.dictionary = look_up(tokens, language, recipe.plural)
        self.writer = Writer(language, recipe, tokens, self.dictionary, self._usage)
        least = recipe.typos.ratio * max(recipe.unlisted_frequency, min(tokens.values()))
        common = {token: f for token, f in tokens.items() if f > least and self._is_listed(token)}
        self._typos = TypoFinder(common, recipe.typos)

    def frequencies(self) -> dict[str, float]:
        """The tokens to keep."""
        tokens = dict(self._tokens)
        # Without a dictionary, nothing tells a slip from a real pair: Vietnamese ma, má and mà.
        accents = self._recipe.accents
        meant = meant_words(tokens, self._is_intended, accents) if self.dictionary else {}
        for token, right in meant.items():
            if right in tokens and right != token:
                frequency = tokens.pop(token)
                tokens[right] += 0 if self._is_foreign(token) else frequency
        kept = {token: f for token, f in tokens.items() if self._is_word(token, f)}
        return kept | self._compounds(kept)

    def doubt(self, token: str) -> float:
        return 1 if self._is_listed(token) else _DOUBT

    def _compounds(self, kept: dict[str, float]) -> dict[str, float]:
        """Hyphenated words that spaCy has counted: E-Mail, Baden-Württemberg."""
        return {
            token: frequency
            for token, forms in self._usage.items()
            if "-" in token
            and (frequency := sum(forms.values())) >= _RAREST_COMPOUND
            and all(part in kept for part in token.split("-"))
        }

    def _is_word(self, token: str, frequency: float) -> bool:
        typos = self._recipe.typos
        if self._is_listed(token) or frequency >= typos.established_frequency:
            return True
        if frequency < self._recipe.unlisted_frequency:
            return False
        is_name = self.writer.is_known_name(token)
        if is_name and len(token) < typos.shortest_name:
            return True
        if self._typos.is_near_a_common_word(token, frequency):
            return False
        return is_name or not (
            self._is_foreign(token) or self._typos.lacks_a_space(token, frequency)
        )

    def _is_listed(self, token: str) -> bool:
        writer = self.writer
        return token in self.dictionary or token in writer.prescribed or token in writer.places

    def _is_intended(self, token: str) -> bool:
        """Whether it is a word in its own right, rather than by an accident of inflection."""
        if token in self._slips:
            return False
        if token not in self.dictionary or token in self.writer.prescribed:
            return self._is_listed(token)
        return any(
            reading.form or _LEMMA_REACH * self._tokens.get(reading.lemma, 0) >= self._tokens[token]
            for reading in self.dictionary[token]
        )

    def _is_foreign(self, token: str) -> bool:
        return self._english.get(token, 0) > self._recipe.foreign_ratio * self._tokens[token]
