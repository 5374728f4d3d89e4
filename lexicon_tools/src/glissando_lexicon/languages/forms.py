"""Gives a token back the capitals and letters that case-folding took."""

import unicodedata
from collections import Counter, defaultdict
from functools import cached_property

import wordfreq

from glissando_lexicon.languages.dictionary import Dictionary
from glissando_lexicon.languages.names import borrowed_names, places
from glissando_lexicon.languages.recipe import Recipe, any_of
from glissando_lexicon.languages.tokens import prescribed_forms
from glissando_lexicon.languages.usage import Usage

_NEXT_FORM = 0.3  # the use of each of a recipe's forms, against that of the one before
_LISTED_REACH = 3  # `reach` for an ordinary word, which is seldom a name as well
_SHORT_WORD = 3  # letters; such words match a foreign name by chance
_SHORT_NAME_RARITY = 0.2
_RAREST_ENGLISH = 1e-8  # where wordfreq's list ends
_DECISIVE_SHARE = 0.9  # of the counts, to overrule the recipe's respelling
_LONGEST_SHOUTLESS = 5  # letters; a longer word in all capitals comes from a headline
_IRISH_PREFIXES = ("o", "\N{CYRILLIC SMALL LETTER O}")  # O'Brien
_ENDINGS = range(7, 2, -1)  # the lengths of ending that are compared, in letters

Shares = dict[str, float]


class Writer:
    def __init__(
        self,
        language: str,
        recipe: Recipe,
        tokens: dict[str, float],
        dictionary: Dictionary,
        usage: Usage,
    ) -> None:
        self._settings = recipe.capitals
        self._respelled = {letter: any_of(parts) for letter, parts in recipe.respelled.items()}
        self._tokens = tokens
        self._dictionary = dictionary
        self._usage = usage
        self._english = wordfreq.get_frequency_dict("en")
        self._borrowed = borrowed_names(tokens, recipe.capitals.lenders) if not usage else {}
        self.places = places(language)
        self.prescribed = {
            token: {form: _NEXT_FORM**place for place, form in enumerate(forms)}
            for token, forms in prescribed_forms(language, recipe).items()
        }

    def forms(self, token: str) -> Shares:
        """Each written form's share of the token's use."""
        if shares := self.prescribed.get(token):
            return _normalized(shares)
        if "'" in token:
            return {self._with_apostrophe(token): 1}
        shares = self._attested(token) or {self._guess(token): 1}
        least = self._settings.second_form_share * max(shares.values())
        return _normalized({self._respell(f): s for f, s in shares.items() if s >= least})

    def is_known_name(self, token: str) -> bool:
        """Or a German noun. Either way, a source shows it, and with a capital."""
        shares = self._attested(token)
        return bool(shares) and not _likeliest(shares).islower()

    def _with_apostrophe(self, token: str) -> str:
        """spaCy splits these, so has counted only their freak forms. The stem decides."""
        stem, _, ending = token.partition("'")
        if stem in _IRISH_PREFIXES:
            return token.title()
        is_inflection = self._tokens.get(stem, 0) >= self._tokens[token]  # don't is not from Don
        if is_inflection and (stem in self.prescribed or self._attested(stem)):
            stem = _likeliest(self.forms(stem))
        return unicodedata.normalize("NFC", f"{stem}'{ending}")

    def _attested(self, token: str) -> Shares:
        shares: Shares = defaultdict(float)
        for reading in self._dictionary.get(token, ()):
            if reading.form:
                shares[reading.form] += reading.share
        if shares:
            return shares
        if token in self._usage:
            return self._counted(token)
        if place := self.places.get(token):
            return {place: 1, token: _NEXT_FORM if self._is_ordinary(token) else 0}
        return self._lent(token) or ({token: 1} if token in self._dictionary else {})

    def _counted(self, token: str) -> Shares:
        shares: Shares = defaultdict(float)
        for form, share in _normalized(self._usage[token]).items():
            is_shouted = form.isupper() and (
                len(form) > _LONGEST_SHOUTLESS or share < self._settings.name_share
            )
            if not is_shouted:
                shares[_folded(form)] += share
        return shares

    def _lent(self, token: str) -> Shares:
        """A word far commoner here than in English is no English name: Swedish jag."""
        if not (form := self._borrowed.get(token)):
            return {}
        ratio = self._english.get(token, 0) / self._tokens[token]
        if self._is_ordinary(token):
            is_name = form.istitle() and len(form) > _SHORT_WORD
            share = min(_LISTED_REACH * ratio, _NEXT_FORM) if is_name else 0
            return {form: share, token: 1}
        ratio = max(ratio, _RAREST_ENGLISH / self._tokens[token])
        return {form if self._settings.reach * ratio >= 1 else token: 1}

    def _is_ordinary(self, token: str) -> bool:
        """Whether it is a word in lower case, whatever names are spelled the same."""
        commonest = self._settings.commonest_name
        if len(token) <= _SHORT_WORD:
            commonest *= _SHORT_NAME_RARITY
        return len(token) == 1 or token in self._dictionary or self._tokens[token] > commonest

    def _guess(self, token: str) -> str:
        """Words that end alike are mostly written alike: -ung, -ville, -ович."""
        if not self._settings.vote:
            return token
        votes = (self._votes[token[-length:]] for length in _ENDINGS)
        return token.capitalize() if next(filter(None, votes), 1) > 0 else token

    @cached_property
    def _votes(self) -> Counter[str]:
        """By ending, the votes of words with a capital, less those of words without."""
        votes: Counter[str] = Counter()
        for token in self._tokens:
            if shares := self._attested(token):
                vote = -1 if _likeliest(shares).islower() else self._settings.vote
                for length in _ENDINGS:
                    votes[token[-length:]] += vote
        return votes

    def _respell(self, form: str) -> str:
        """The counts mix old, Swiss and current spellings, so they decide only when they agree."""
        if form.isupper() or "İ" in form:
            return form
        token = spelling = form.casefold()
        for letter, pattern in self._respelled.items():
            spelling = pattern.sub(letter, spelling)
        counted: Shares = defaultdict(float)
        for other, frequency in self._usage.get(token, {}).items():
            if not other.isupper():
                counted[other.lower()] += frequency
        for other, share in _normalized(counted).items():
            if share >= _DECISIVE_SHARE:
                spelling = other
        if spelling != token:
            form = _with_capitals_of(form, spelling)
        return unicodedata.normalize("NFC", form)


def _folded(form: str) -> str:
    """The same capitals on the token's letters: Strasse for Straße."""
    return form.replace("ß", "ss").replace("ς", "σ")


def _with_capitals_of(form: str, spelling: str) -> str:
    parts = zip(form.split("-"), spelling.split("-"), strict=True)
    return "-".join(
        part if part.lower() == letters else letters if part.islower() else letters.capitalize()
        for part, letters in parts
    )


def _likeliest(shares: Shares) -> str:
    return max(shares, key=shares.__getitem__)


def _normalized(weights: Shares) -> Shares:
    total = sum(weights.values())
    return {form: weight / total for form, weight in weights.items()}
