"""Alignment, the reranker and habits."""

from itertools import combinations_with_replacement, pairwise

import numpy as np
import pytest
import torch

from glissando import GlissandoError, Habits, Stroke, _core, shipped
from glissando.data.recordings import Record
from glissando.data.synthesis import sample_words
from glissando.evaluation.report import evaluate
from glissando.ink import plain
from glissando.model import Model
from glissando.training.checkpoint import Checkpoint
from glissando.training.recipe import model_settings
from glissando.training.reranking import Reranker


def alignment_cost(path, keys, visits):
    cost = 3 * ((path[visits[1:]] - keys[1:]) ** 2).sum()
    for (start, end), (first, last) in zip(pairwise(keys), pairwise(visits), strict=True):
        line = np.linspace(start, end, 400)
        for i in range(first + 1, last + 1):
            cost += np.hypot(*(path[i] - path[i - 1])) * ((line - path[i]) ** 2).sum(1).min()
    return cost


def test_no_alignment_is_better(rng):
    for _ in range(10):
        path, keys = (rng.normal(0, 2, (n, 2)).astype(np.float32) for n in (7, rng.integers(2, 5)))
        middles = combinations_with_replacement(range(7), len(keys) - 2)
        best = min(alignment_cost(path, keys, [0, *middle, 6]) for middle in middles)
        assert alignment_cost(path, keys, [*_core.align(path, keys)]) == pytest.approx(best, 1e-3)


def test_the_core_reranks_as_training_does(english, qwerty, swipe):
    torch.manual_seed(0)
    reranker = Reranker()
    for weights in (reranker.output, reranker.word):
        torch.nn.init.normal_(weights)
    description = Checkpoint.load(shipped.CHECKPOINT).description
    language = _core.Language((english.core,))
    searching, reranking = (
        _core.Decoder(
            qwerty.core, language, model_settings(description.frames, description.search, w)
        )
        for w in (None, reranker.floats())
    )
    ink, habits = plain(swipe("planet", sloppiness=1.5)), Habits()
    searching.adapt(plain(swipe("before", sloppiness=2)), "before", habits)
    reranking.frame(ink, habits)
    output = Model.load()(searching.frame(ink, habits))

    found, words, keys = searching.reranker_inputs(output, "the")
    inputs = (words, np.array([*map(len, keys)]), np.concatenate(keys))
    scores = [score for _, score, _ in found] + reranker(
        *map(torch.tensor, inputs)
    ).detach().numpy()
    expected = dict(
        zip((text for text, *_ in found), scores - scores.max() + found[0][1], strict=True)
    )
    reranked = {text: score for text, score, _ in reranking.decode(output, "the", 40)}
    assert len(expected) > 3
    assert {text: reranked[text] for text in expected} == pytest.approx(expected, abs=1e-3)
    assert [*reranked][: len(expected)] == sorted(expected, key=expected.get, reverse=True)


def test_the_first_words_do_not_depend_on_how_many_are_wanted(
    recognizer, english, qwerty, swipe, rng
):
    for word in sample_words(english, qwerty, rng, 40):
        ink = swipe(word, sloppiness=2)
        assert recognizer.decode(ink, top=40)[:2] == recognizer.decode(ink, top=2)


@pytest.fixture
def writer(english, qwerty, swipe, rng):
    def writer(name, offset=(0, 0), sloppiness=1, count=100):
        across, down = np.multiply(offset, qwerty.core.key_size)
        for word in sample_words(english, qwerty, rng, count):
            [s] = swipe(word, sloppiness=sloppiness)
            yield Record(
                [Stroke(np.add(s.x, across), np.add(s.y, down), s.t)], text=word, writer=name
            )

    return writer


def habits_of(recognizer, records):
    habits = Habits()
    for record in records:
        recognizer.adapt(habits, record.strokes, record.text)
    return habits


def test_habits_find_a_writers_offset_and_sloppiness(recognizer, writer):
    neat = habits_of(recognizer, writer("a", (0.4, -0.25), sloppiness=0.3, count=300))
    sloppy = habits_of(recognizer, writer("b", sloppiness=1.5))
    assert neat.offset == pytest.approx((0.4, -0.25), abs=0.1)
    assert sloppy.offset == pytest.approx((0, 0), abs=0.07)
    assert neat.sloppiness < Habits().sloppiness == 0 < sloppy.sloppiness


def test_ink_that_is_not_its_word_teaches_nothing(recognizer, swipe):
    habits = Habits()
    for word in ("plump", "да", "", "42"):
        recognizer.adapt(habits, swipe("seeds"), word)
    assert (habits.offset, habits.sloppiness) == ((0, 0), 0)
    with pytest.raises(GlissandoError, match="no points"):
        recognizer.adapt(habits, [], "word")


def test_adapting_helps_each_of_two_writers_whose_records_are_mixed(recognizer, writer):
    pairs = zip(writer("low", (0.2, 0.45)), writer("high", (-0.2, -0.45)), strict=True)
    records = [("", record) for pair in pairs for record in pair]
    plain_top1, adapted = (evaluate(recognizer, records, adapt=a).all.top[1].value for a in (0, 1))
    assert adapted > plain_top1 + 0.05


def test_adapting_uses_only_a_writers_earlier_records(recognizer, writer, monkeypatch):
    records = [*writer("a", (0.4, 0), count=3), *writer("b", count=1)]
    decode, offsets = recognizer.decode, []

    def watched(ink, *, habits, **options):
        offsets.append(habits.offset)
        return decode(ink, habits=habits, **options)

    monkeypatch.setattr(recognizer, "decode", watched)
    evaluate(recognizer, [("", record) for record in records], adapt=True)
    assert offsets == [habits_of(recognizer, records[:n]).offset for n in (0, 1, 2, 0)]
    assert offsets[0] != offsets[1] != offsets[2]
