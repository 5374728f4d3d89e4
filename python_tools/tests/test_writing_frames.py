"""What the network sees of handwriting, whatever the pen, the pad and the order of the strokes."""

import numpy as np
import pytest

from glissando import GlissandoError, _core, shipped
from glissando.data.writing.composition import strokes_of
from glissando.data.writing.lettering import letter

Y, STARTS, STARTS_ROW, HAS_GUIDE, SIZE_ON_GUIDE = 0, 1, 3, 10, 11
SURROUNDINGS = slice(-35, None)


@pytest.fixture(scope="module")
def decoder(english):
    settings = _core.WritingSettings.read(shipped.WRITING_MODEL.read_bytes())
    return _core.WritingDecoder(_core.Language((english.core,)), settings)


@pytest.fixture
def frames(decoder):
    def frames(strokes, guide=None):
        return decoder.frame([(*np.transpose(one).tolist(), None) for one in strokes], guide)

    return frames


def printed(text):
    return strokes_of(letter(text, np.random.default_rng(0), sloppiness=0.5))


@pytest.mark.parametrize(("scale", "shift"), [(1e-6, 0), (3000, -5e4), (1, 1e7)])
def test_size_and_place_do_not_matter(frames, scale, shift):
    ink = printed("Quick 47")
    assert frames([scale * one + shift for one in ink]) == pytest.approx(frames(ink), abs=1e-3)


def test_times_only_order_the_strokes(frames, decoder):
    ink = printed("fit")
    timed = [
        (*one.T.tolist(), (1.8e12 + 900 * index + np.arange(len(one)) ** 2).tolist())
        for index, one in enumerate(ink)
    ]
    assert (decoder.frame(timed[::-1]) == frames(ink)).all()


def test_the_sampling_rate_hardly_matters(frames):
    ink = printed("sample")
    steps = [np.arange(0, len(one) - 0.99, 0.05) for one in ink]
    dense = [
        np.transpose([np.interp(at, range(len(one)), axis) for axis in one.T])
        for one, at in zip(ink, steps, strict=True)
    ]
    often, seldom = frames(dense), frames(ink)
    assert len(often) == pytest.approx(len(seldom), abs=1)
    assert often.mean(0) == pytest.approx(seldom.mean(0), abs=0.06)


@pytest.mark.parametrize("degrees", [-25, 10])
def test_a_sloping_line_is_levelled(frames, degrees):
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    ink = printed("minimum services were never over")
    heights = frames([one @ [[cos, sin], [-sin, cos]] for one in ink])[:, Y]
    left, right = np.array_split(heights, 2)
    assert abs(left.mean() - right.mean()) < 0.15


def test_a_slash_is_no_sloping_dash(frames):
    slash, dash = (np.ptp(frames(printed(mark))[:, Y]) for mark in "/-")
    assert slash > 3 * dash


def test_a_late_dot_goes_back_to_its_letter(frames):
    stem, dot, *rest = printed("in a row")
    assert frames([stem, *rest, dot]) == pytest.approx(frames([stem, dot, *rest]), abs=1e-4)


def test_a_letter_sees_a_dot_that_comes_after_its_stroke(frames):
    stem, dot, *rest = printed("imum")
    joined = np.concatenate([stem, *rest])
    dotted, plain = frames([joined, dot])[0], frames([joined])[0]
    assert (dotted - plain)[SURROUNDINGS].max() > 0.1


def test_rows_become_one_line(frames):
    rows = frames([*printed("first row"), *(one + np.array([0, 2]) for one in printed("second"))])
    assert rows[:, STARTS_ROW].sum() == 1
    assert np.abs(rows[:, Y]).max() < 2.5


@pytest.mark.parametrize("text", ["I", "=", "E", "?", ";", "It", "j="])
def test_a_character_is_one_row(frames, text):
    assert not frames(printed(text))[:, STARTS_ROW].any()


def test_a_guide_gives_the_size_that_ink_alone_lacks(frames):
    small, large = (frames([size * one for one in printed("O")], (0, 1)) for size in (0.5, 1))
    assert small[:, HAS_GUIDE].all()
    assert small[0, SIZE_ON_GUIDE] < large[0, SIZE_ON_GUIDE] - 0.3
    assert not frames(printed("O"))[:, HAS_GUIDE].any()


def test_any_ink_gives_bounded_frames_and_one_for_each_stroke(frames, rng):
    for _ in range(300):
        scale, spread = 10.0 ** rng.integers(-20, 9, 2)
        ink = [
            rng.integers(0, 3, (rng.integers(1, 6), 2)) * scale + rng.normal(0, spread, 2)
            for _ in range(rng.integers(1, 6))
        ]
        guide = (rng.normal(), 10.0 ** rng.integers(-14, 14)) if rng.random() < 0.5 else None
        made = frames(ink, guide)
        assert made[:, STARTS].sum() == len(ink)
        assert np.abs(made).max() < 10


@pytest.mark.parametrize(
    ("ink", "guide", "message"),
    [
        ([], None, "no points"),
        ([[(0, 0), (1, np.nan)]], None, "NaN"),
        ([[(0, 0)]], (0, 0), "the guide needs"),
        ([[(0, 0)]], (np.inf, 1), "the guide needs"),
        ([[(0, i % 2) for i in range(50_000)]], None, "too long"),
        ([[(-i, 0)] for i in range(20_000)], None, "too long"),
    ],
)
def test_bad_ink_is_refused(frames, ink, guide, message):
    with pytest.raises(GlissandoError, match=message):
        frames(ink, guide)
