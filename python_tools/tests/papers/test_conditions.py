"""The language models and measures of Pitrelli and Ratzlaff."""

import math
import re
from itertools import islice, product
from random import Random

import pytest

from glissando import Grammar, shipped
from glissando.reproduction.pitrelli import conditions
from glissando.reproduction.pitrelli.automata import Walker, intersection, weighted_by
from glissando.reproduction.pitrelli.fields import texts_of
from glissando.reproduction.pitrelli.measures import character_error, field_error
from glissando.reproduction.pitrelli.word_sets import word_set
from glissando.reproduction.reproduce import read_recipe

COUNTS = {"a": 30, "ab": 5, "abb": 12, "ba": 1, "1": 7, "11": 2, " ": 40}
TEXTS = ["".join(text) for length in range(1, 6) for text in product("ab1 ", repeat=length)]


def words_of(text):
    return re.findall("[ab]+|1+| ", text)


def cost_in_set(word, share=1):
    return round(-10 * math.log(share * (COUNTS[word] + 0.5) / (sum(COUNTS.values()) + 3.5)))


def test_a_word_set_takes_any_sequence_of_its_words_at_their_unigrams():
    walker = Walker(word_set(COUNTS))
    for text in TEXTS:
        is_in = COUNTS.keys() >= {*words_of(text)}
        assert walker.cost_of(text) == (sum(map(cost_in_set, words_of(text))) if is_in else None)


def test_beside_character_ngrams_each_word_costs_the_less_of_two():
    automaton = word_set(COUNTS, unknown_share=0.2)
    cost_of = Walker(automaton).cost_of
    assert automaton.arcs[:, 3].min() >= 0
    assert all(cost_of(text) == sum(map(cost_of, words_of(text))) for text in TEXTS)
    assert cost_of("a") == cost_in_set("a", 0.8)
    assert all(cost_of(word) <= cost_in_set(word, 0.8) for word in COUNTS)
    unknown = [text for text in TEXTS if len(words_of(text)) == 1 and text not in COUNTS]
    assert 0.01 < sum(math.exp(-cost_of(word) / 10) for word in unknown) < 0.2
    assert cost_of("abab") < cost_of("aaaa")


def test_an_intersection_takes_what_both_take_at_both_costs():
    one, other = Grammar('f = [ab]+ (" " "1"+ | "" @0.3)').automaton, word_set(COUNTS)
    both, parts = Walker(intersection(one, other)), [Walker(one), Walker(other)]
    for text in TEXTS:
        costs = [part.cost_of(text) for part in parts]
        assert both.cost_of(text) == (None if None in costs else sum(costs))


def test_a_weighted_grammar_has_its_samples_chances():
    sample = ["a"] * 600 + ["ab"] * 300 + ["b1"] * 100
    walker = Walker(weighted_by(Grammar('f = "a" "b"? | "b" [1-2]').automaton, sample))
    chances = {text: math.exp(-walker.cost_of(text) / 10) for text in walker.texts()}
    assert chances == pytest.approx({"a": 0.6, "ab": 0.3, "b1": 0.1, "b2": 0.0005}, rel=0.1)


@pytest.mark.parametrize("content", ["phone", "date"])
def test_each_constraint_lies_within_the_last_and_fields_break_them_as_often_as_the_papers(content):
    path = shipped.RECIPES / "papers/pitrelli.toml"
    recipe = read_recipe(path, short=True)
    field = recipe.fields.of(content)
    known = conditions.of_field(recipe, field)
    texts = [*islice(texts_of(field, Random(0), is_local=True), 6000)]
    outside = []
    for name in conditions.CONSTRAINTS:
        cost_of = Walker(known[name].automaton).cost_of
        outside.append({place for place, text in enumerate(texts) if cost_of(text) is None})
    assert outside[0] < outside[1] < outside[2]
    rates = [100 * len(some) / len(texts) for some in outside]
    assert rates == pytest.approx(recipe.published.out_of_domain[content], abs=1)


@pytest.mark.parametrize(
    ("content", "label", "reading", "errors"),
    [
        ("phone", "(914) 555-1234", "C914J555~1234", 0),
        ("phone", "(914) 555-1234", "1914) 555-1234", 1),
        ("phone", "555-1234", "555-l234", 1),
        ("date", "January 5, 1999", "JAxvary 05. 1999", 0),
        ("date", "June 5", "July 5", 1),
        ("date", "March 5", "Ma 5", 1),
        ("date", "February 5", "F 5", 0),
        ("date", "1st May", "1 May", 0),
        ("date", "1/12/99", "1-12l99", 0),
        ("date", "1/12/99", "11/2/99", 1),
        ("date", "1/12/99", "1/12199", 1),
    ],
)
def test_a_field_is_right_if_its_meaning_is(content, label, reading, errors):
    assert field_error(label, reading, content) == (errors, 1)


@pytest.mark.parametrize(
    ("reading", "errors"),
    [("a dog", 0), ("adog", 0), ("a ddogs", 0), ("a clog", 1), ("A dog", 1), ("a god", 2), ("", 4)],
)
def test_character_error_counts_what_is_missing_in_order(reading, errors):
    assert character_error("a dog", reading, "text") == (errors, 4)
