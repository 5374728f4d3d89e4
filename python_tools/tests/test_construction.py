from typing import get_args

import numpy as np
import pytest

from glissando import GlissandoError, Stroke
from glissando.data.construction import Constructor, Manner
from glissando.data.matching import fold
from glissando.data.recordings import Record, write_records
from glissando.data.synthesis import sample_words


@pytest.fixture
def constructor(tmp_path, qwerty, rng):
    """Its one tap is a fifth of a key to the right."""
    key = qwerty.keys[qwerty.keys_for("a")[0]]
    tap = Stroke([key.x + key.width / 5] * 2, [key.y] * 2, [0, 80])
    write_records(tmp_path / "taps.jsonl", [Record([tap], text="a")])
    return Constructor(qwerty, rng, tmp_path / "taps.jsonl")


@pytest.mark.parametrize("manner", get_args(Manner))
def test_constructed_ink_says_so_and_is_still_its_word(
    constructor, recognizer, english, qwerty, swipe, rng, manner
):
    words = [word for word in sample_words(english, qwerty, rng, 150) if len(word) > 4]
    made = [constructor.make(Record(swipe(word), text=word), manner) for word in words]
    for record in made:
        assert record.tags == ["constructed"]
        assert all(np.diff(stroke.t).min(initial=0) >= 0 for stroke in record.strokes)
    assert np.mean([len(record.strokes) for record in made]) > 2
    assert (
        np.mean([fold(recognizer.decode(r.strokes)[0].text) == fold(r.text) for r in made]) > 0.85
    )


def test_taps_keep_their_offsets(constructor, qwerty, swipe):
    made = constructor.make(Record(swipe("Lip's"), text="Lip's"), "tapped")
    places = qwerty.in_key_units([(stroke.x[0], stroke.y[0]) for stroke in made.strokes])
    assert places - [0.2, 0] == pytest.approx(qwerty.centres[qwerty.keys_for("lips")], abs=1e-4)


def test_a_cut_invents_no_point_and_keeps_both_ends(constructor, swipe):
    [whole] = swipe("tomorrow")
    points = [*zip(whole.x, whole.y, strict=True)]
    for _ in range(20):
        pieces = constructor.make(Record([whole], text="tomorrow"), "cut").strokes
        kept = [point for piece in pieces for point in zip(piece.x, piece.y, strict=True)]
        assert len(pieces) in (2, 3)
        assert {*kept} <= {*points}
        assert (kept[0], kept[-1]) == (points[0], points[-1])


def test_what_cannot_be_used(constructor, tmp_path, qwerty, swipe, rng):
    [s] = swipe("word")
    for ink, text in (([Stroke(s.x, s.y)], "word"), ([s, s], "word"), ([s], "да")):
        assert constructor.make(Record(ink, text=text), "cut") is None
    for records, message in (([Record([s], text="word")], "line 1: a tap is one"), ([], "no taps")):
        write_records(tmp_path / "bad.jsonl", records)
        with pytest.raises(GlissandoError, match=message):
            Constructor(qwerty, rng, tmp_path / "bad.jsonl")
