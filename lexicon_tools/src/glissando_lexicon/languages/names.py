"""Capitals for languages that have no counts of their own."""

import re
from collections.abc import Collection

from babel import Locale

from glissando_lexicon.languages.tokens import token_of
from glissando_lexicon.languages.usage import counted_forms

_NAME_SHARE = 0.6  # of a word's uses; the lenders' texts are careless with capitals
_LOCALES = {"sh": "sr_Latn"}


def places(language: str) -> dict[str, str]:
    """CLDR's one-word names of countries and cities, by token: Allemagne, İstanbul, États-Unis."""
    locale = Locale.parse(_LOCALES.get(language, language))
    countries = [name for code, name in locale.territories.items() if code.isalpha()]
    cities = [zone.get("city", "") for zone in locale.time_zones.values()]
    return {
        token_of(name, language): name
        for name in sorted(cities + countries)
        if re.fullmatch(r"\w+(-\w+)*", name) and name[0].isupper()
    }


def borrowed_names(tokens: Collection[str], lenders: list[str]) -> dict[str, str]:
    """The usual form in the first of these languages that shows the token: Marie, but not house."""
    borrowed: dict[str, str] = {}
    for lender in reversed(lenders):
        for token, forms in counted_forms(tokens, lender).items():
            usual = max(forms, key=forms.__getitem__)
            is_name = forms.get(token, 0) <= (1 - _NAME_SHARE) * sum(forms.values())
            if token in tokens and usual.lower() == token:
                borrowed[token] = usual if is_name else token
    return borrowed
