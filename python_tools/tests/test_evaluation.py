import numpy as np
import pytest

from glissando import Recognizer
from glissando.data.matching import rank_of
from glissando.data.recordings import Record
from glissando.evaluation.proportion import proportion, ratio
from glissando.evaluation.report import evaluate


def test_word_accuracy_ignores_case_apostrophes_and_hyphens_and_nothing_else():
    assert rank_of("ill", ["all", "I’ll"]) == 2
    assert rank_of("Email", ["e-mail"]) == 1
    assert rank_of("cafe", ["café"]) is rank_of("us", ["U.S."]) is None


def test_every_record_counts(recognizer, swipe):
    ink = swipe("world")
    second = recognizer.decode(ink)[1].text
    labels = [("World", ["a"]), (second, ["a", "b"]), ("banana", None), ("wxrld", ["b", "b"])]
    report = evaluate(
        recognizer, [("", Record(ink, text=text, tags=tags)) for text, tags in labels]
    )

    def figures(row):
        return row.records, row.top[1].value, row.top[3].value, row.outside_lexicon.value

    assert figures(report.all) == (4, 0.25, 0.5, 0.25)
    assert {tag: figures(row) for tag, row in report.by_tag.items()} == {
        "a": (2, 0.5, 1, 0),
        "b": (2, 0, 0.5, 0.5),
    }
    assert 0 < report.ms["p50"] <= report.ms["p95"] <= report.ms["p99"]


def test_independent_records_get_wilsons_interval():
    share = proportion([True] * 81 + [False] * 182, ["one writer"] * 263)
    assert (share.low, share.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    perfect = proportion([True] * 20, range(20))
    assert (perfect.low, perfect.high) == pytest.approx((0.8389, 1), abs=1e-4)


def test_intervals_cover_the_truth_when_writers_differ(rng):
    writers = np.arange(40).repeat(50)
    covered = 0
    for _ in range(300):
        hits = rng.random(len(writers)) < rng.beta(4, 1, 40)[writers]
        share = proportion(hits.tolist(), writers.tolist())
        covered += share.low <= 0.8 <= share.high
    assert 0.91 <= covered / 300 <= 0.99


def test_a_word_of_any_active_lexicon_is_not_outside(swipe):
    records = [("a", Record(swipe(word), text=word)) for word in ("although", "vielleicht")]
    assert evaluate(Recognizer.load(lexicon=["de", "en"]), records).all.outside_lexicon.value == 0


def test_a_ratios_interval_covers_the_truth_where_writers_differ(rng):
    covered = 0
    for _ in range(20):
        chances = rng.beta(2, 6, 25).repeat(30)
        theirs = rng.random(len(chances)) < chances
        ours = theirs & (rng.random(len(chances)) < rng.beta(2, 2, 25).repeat(30))
        share = ratio(ours.tolist(), theirs.tolist(), np.arange(25).repeat(30).tolist())
        assert share.value == ours.sum() / theirs.sum()
        assert share.high - share.low < 0.4
        covered += share.low < 0.5 < share.high
    assert covered >= 17
    assert ratio([1, 0], [0, 0], [None, None]) is None
