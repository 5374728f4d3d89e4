import numpy as np
import pytest
from msgspec.structs import replace

from glissando import Lexicon, Stroke
from glissando.baselines.shape_matcher import POINTS, ShapeMatcher, Weights
from glissando.data.synthesis import sample_words, synthesize
from glissando_lexicon.entry import Entry
from glissando_lexicon.pack import pack


def matcher_of(layout, **counts):
    return ShapeMatcher(layout, Lexicon(pack(Entry(*entry) for entry in counts.items())))


def through(layout, text, shift=0):
    """Straight from key to key, and so many keys to the right."""
    keys = [layout.keys[index] for index in layout.keys_for(text)]
    return [Stroke([key.x + shift * key.width for key in keys], [key.y for key in keys])]


def plain_cost(layout, ink, word, weights):
    """As SHARK2 describes it, with nothing pruned."""

    def even(points):
        along = np.append(0, np.linalg.norm(np.diff(points, axis=0), axis=1).cumsum())
        places = np.linspace(0, along[-1], POINTS)
        return np.column_stack([np.interp(places, along, axis) for axis in points.T])

    def apart(a, b):
        return np.linalg.norm((a - b) * [1, weights.key_height], axis=1)

    path = even(layout.in_key_units(np.c_[ink[0].x, ink[0].y]))
    ideal = even(layout.centres[layout.keys_for(word.text)])
    shapes = [(one - one.mean(0)) / max(np.ptp(one, axis=0).max(), 1) for one in (path, ideal)]
    by_place = 1 + (weights.end_weight - 1) * np.linspace(-1, 1, POINTS) ** 8
    location = np.average((apart(path, ideal) - weights.tunnel).clip(0), weights=by_place)
    channels = [location / weights.location_spread, apart(*shapes).mean() / weights.shape_spread]
    corners = 1 + np.count_nonzero(np.diff(layout.keys_for(word.text)))
    prior = corners * np.log(weights.corner_odds) - word.log_probability
    return np.power(channels, weights.power).sum() + prior


@pytest.fixture
def some_words(english, qwerty, rng):
    return sorted({word.lower() for word in sample_words(english, qwerty, rng, 150)})


def test_it_finds_the_cheapest_word(qwerty, rng, some_words):
    lexicon = Lexicon(pack(Entry(word, rng.lognormal(0, 3)) for word in some_words))
    matcher = ShapeMatcher(qwerty, lexicon)
    matcher.weights = Weights(
        shape_spread=0.3, location_spread=0.6, key_height=1.5, corner_odds=0.6, reach=20
    )
    for word in some_words[::5]:
        ink = synthesize(word, qwerty, rng, sloppiness=3).strokes
        best = min(lexicon, key=lambda one: plain_cost(qwerty, ink, one, matcher.weights))
        assert matcher.decode(ink) == best.text


def test_location_parts_words_of_one_shape(qwerty):
    matcher = matcher_of(qwerty, wed=1, erf=1)
    assert matcher.decode(through(qwerty, "wed", 0.3)) == "wed"
    assert matcher.decode(through(qwerty, "wed", 0.7)) == "erf"


def test_frequency_parts_words_of_one_path(qwerty):
    assert matcher_of(qwerty, pit=1, pot=2).decode(through(qwerty, "pt")) == "pot"
    assert matcher_of(qwerty, pit=2, pot=1).decode(through(qwerty, "pt")) == "pit"


def test_of_equals_the_shortest_wins(qwerty):
    assert matcher_of(qwerty, aaand=1, annd=1, **{"and": 1}).decode(through(qwerty, "and")) == "and"


def test_context_parts_words_of_one_path(qwerty, counted):
    matcher = ShapeMatcher(qwerty, counted(["tea pot", "sand pit", "pit"] * 20))
    found = [matcher.decode(through(qwerty, "pt"), context) for context in (None, "tea", "sand")]
    assert found == ["pit", "pot", "pit"]


def test_a_word_with_far_ends_is_pruned(qwerty):
    matcher = matcher_of(qwerty, was=1)
    assert matcher.decode(through(qwerty, "was", 1)) == "was"
    assert matcher.decode(through(qwerty, "was", 3)) is None


def test_pieces_are_joined_in_the_order_of_their_times(qwerty):
    [first], [second] = through(qwerty, "dr"), through(qwerty, "aw")
    ink = [replace(second, t=[200, 300]), replace(first, t=[0, 100])]
    assert matcher_of(qwerty, draw=1, ward=1, awdr=1).decode(ink) == "draw"


def test_tuning_mends_bad_weights(qwerty, rng, some_words):
    matcher = matcher_of(qwerty, **dict.fromkeys(some_words, 1))
    matcher.weights = Weights(reach=0.3)
    dev, test = ([synthesize(w, qwerty, rng, 2) for w in some_words[i::4]] for i in (0, 1))

    def top1():
        return np.mean([matcher.decode(record.strokes) == record.text for record in test])

    before = top1()
    assert matcher.tune(dev) > 0.85
    assert top1() > before + 0.2
