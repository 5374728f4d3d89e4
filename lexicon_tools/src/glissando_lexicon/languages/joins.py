"""Puts together what wordfreq splits at apostrophes and hyphens: l'eau, peut-être, что-то."""

import re
from collections.abc import Iterator

from glissando_lexicon.languages.dictionary import Dictionary, Reading
from glissando_lexicon.languages.recipe import Join, Recipe

_MILLION = 1e6
_RAREST_JOINED = 1e-7  # below this, a guessed form is not worth its place
_LEMMA_REACH = 3  # a form is at most this much commoner than its lemma; the rest is a homograph
_LEAST_LEFT = 0.1  # of a word's frequency, since the joined forms' are only estimates
_SEAMS = re.compile("['-]")


def with_joined(
    weights: dict[str, float], recipe: Recipe, dictionary: Dictionary
) -> dict[str, float]:
    """Adds the joined forms, and takes their frequencies from their parts."""
    joined: dict[str, float] = {}
    for join in recipe.joins:
        for host, frequency in _hosts(join, weights, dictionary):
            for template, share in join.shares.items():
                if share * frequency >= _RAREST_JOINED:
                    joined.setdefault(template.format(host), share * frequency)
    for per_million, phrases in recipe.phrases.items():
        joined |= dict.fromkeys(phrases.split(), per_million / _MILLION)

    left = dict(weights)
    for form, frequency in joined.items():
        for part in _SEAMS.split(form):
            if part in left:
                left[part] = max(left[part] - frequency, _LEAST_LEFT * weights[part])
    return left | joined


def _hosts(
    join: Join, weights: dict[str, float], dictionary: Dictionary
) -> Iterator[tuple[str, float]]:
    words, lemmas = re.compile(join.words, re.VERBOSE), re.compile(join.lemmas, re.VERBOSE)
    for form, frequency in weights.items():
        if not words.fullmatch(form) or "'" in form:
            continue
        token = form.replace("œ", "oe")  # as the French dictionary has it
        readings = dictionary.get(token, [Reading(token)])
        limits = [
            frequency if lemma == token else _LEMMA_REACH * weights.get(lemma, 0)
            for lemma, kind, *_ in readings
            if lemmas.fullmatch(lemma) and (kind in join.kinds or not join.kinds)
        ]
        if limits:
            yield form, min(frequency, max(limits))
