"""Endless random texts to compose. None comes from a recording's label."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random

import numpy as np

from glissando._core import WRITTEN_CHARACTERS
from glissando.lexicon import Lexicon
from glissando_lexicon.cost import NATS_PER_COST
from glissando_lexicon.grammar.automaton import NOT_FINAL, Automaton

LONGEST = 30  # characters
FREQUENCY_POWER = 0.6  # below 1, so that rare words and names come up too
CASES: dict[Callable[[str], str], int] = {str: 5, str.capitalize: 3, str.upper: 2}
FORMS = {"{}": 24, "{},": 3, "{}.": 3, "{}?": 1, "{}!": 1, "{}:": 1, "{};": 0.5, "{}'s": 1}
FORMS |= {"({})": 1, '"{}"': 1, "'{}'": 0.3, "#{}": 0.3, "@{}": 0.3}


def any_characters(random: Random) -> Iterator[str]:
    while True:
        yield "".join(random.choices(WRITTEN_CHARACTERS.strip(), k=random.randint(2, 6)))


def words(lexicon: Lexicon, random: Random) -> Iterator[str]:
    """One to three at a time, with capitals and punctuation."""
    weights = np.exp(FREQUENCY_POWER * lexicon.core.log_probabilities()).cumsum().tolist()
    while True:
        drawn = random.choices(range(len(lexicon)), cum_weights=weights, k=random.randint(1, 3))
        case = random.choices([*CASES], [*CASES.values()])[0]
        forms = random.choices([*FORMS], [*FORMS.values()], k=len(drawn))
        pairs = zip(forms, drawn, strict=True)
        yield " ".join(form.format(case(lexicon[index].text)) for form, index in pairs)


def accepted_by(automaton: Automaton, random: Random) -> Iterator[str]:
    """Characters that lead on alike share one chance, or digits would crowd out what parts them."""
    ways: dict[int, dict[tuple[int, int], list[str]]] = defaultdict(lambda: defaultdict(list))
    for source, character, target, cost in automaton.arcs.tolist():
        ways[source][target, cost].append(chr(character))
    for state, cost in enumerate(automaton.final_costs.tolist()):
        if cost != NOT_FINAL:
            ways[state][NOT_FINAL, cost].append("")
    chances = {
        state: [len(some) ** 0.5 * np.exp(-NATS_PER_COST * cost) for (_, cost), some in on.items()]
        for state, on in ways.items()
    }
    while True:
        text, state = "", 0
        while state != NOT_FINAL and len(text) < LONGEST:
            (state, _), characters = random.choices([*ways[state].items()], chances[state])[0]
            text += random.choice(characters)
        yield text.strip()
