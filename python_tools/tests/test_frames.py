import numpy as np
import pytest

from glissando import GlissandoError, Key, Layout, _core

X, Y, STARTS, ENDS, OVERLAPS, HAS_TIMES = range(6)
DX = [6, 16]  # of the frame's two steps


@pytest.fixture
def frame(english):
    """Frames on three rows of keys that measure 10 by 20 around the origin."""
    keys = [Key(chr(ord("a") + i), 10 * (i % 9 - 4), 20 * (i // 9 - 1), 10, 20) for i in range(26)]
    frames, search = _core.FrameSettings(4, 2, 0.5, 250), _core.SearchSettings(1, 0, 8)
    decoder = _core.Decoder(
        Layout(keys).core, _core.Language((english.core,)), _core.ModelSettings(frames, search)
    )
    return lambda *strokes: decoder.frame(strokes)


def test_a_line_in_key_units(frame):
    frames = frame(([-30, 10], [20, 20], [0, 300]))
    assert len(frames) == 4 + 2 * 4
    assert frames[:, X] == pytest.approx(-3 + (np.arange(12) + 0.5) / 3, abs=1e-6)
    assert frames[:, Y] == pytest.approx(1)
    assert frames[:, DX] == pytest.approx(1 / 6)
    assert frames[:, STARTS].tolist() == [1] + [0] * 11
    assert frames[:, ENDS].tolist() == [0] * 11 + [1]


def test_sampling_rate_and_the_clocks_origin_do_not_matter(frame):
    dense = np.linspace(0, 1, 50)
    assert frame((40 * dense, 20 * dense, 1.8e12 + 400 * dense)) == pytest.approx(
        frame(([0, 40], [0, 20], [0, 400])), abs=1e-4
    )


def test_frames_gather_where_the_finger_is_slow(frame):
    frames = frame(([0, 20, 40], [0, 0, 0], [0, 50, 500]))
    assert (frames[:, X] > 2).sum() == 8


def test_a_trembling_pause_is_cut_short_and_an_interruption_is_left_out(frame):
    def resting(samples):
        x = [0, *(20 + 0.2 * (-1) ** np.arange(samples)), 23, 40]
        t = [0, *(200 + 16 * np.arange(samples)), 208 + 16 * samples, 400 + 16 * samples]
        return frame((x, [0] * len(x), t))

    assert resting(60) == pytest.approx(resting(20), abs=1e-5)
    assert resting(200) == pytest.approx(resting(1), abs=0.1)
    assert resting(20) != pytest.approx(resting(1), abs=0.5)


def test_ink_without_times_is_marked(frame):
    untimed = frame(([0, 40], [0, 0], None))
    assert not untimed[:, HAS_TIMES].any()
    assert (frame(([0, 40], [0, 0], [5, 5])) == untimed).all()
    assert frame(([0, 40], [0, 0], [0, 99]))[:, HAS_TIMES].all()


def test_strokes_in_turn_are_marked_and_ordered_by_time(frame):
    tap, line = ([-30], [0], [0]), ([0, 20], [0, 0], [100, 300])
    frames = frame(line, tap)
    assert frames[:4, X] == pytest.approx(-3)
    assert np.flatnonzero(frames[:, STARTS]).tolist() == [0, 4]
    assert np.flatnonzero(frames[:, ENDS]).tolist() == [3, 11]
    assert not frames[:, OVERLAPS].any()


def test_a_second_thumb_follows_the_first_and_is_marked(frame):
    frames = frame(([-40, 0], [0, 0], [0, 600]), ([30, 30], [0, 0], [260, 340]))
    tap = frames[:, X] > 2
    assert tap.tolist() == [False] * 12 + [True] * 4
    assert frames[tap, OVERLAPS].all()
    assert np.flatnonzero(frames[~tap, OVERLAPS]).tolist() == [5, 6]


def test_any_ink_gives_finite_frames_with_every_stroke_marked(frame, rng):
    for _ in range(300):
        sizes = rng.integers(1, 9, rng.integers(1, 4))
        scale = rng.choice([0, 1e-9, 1, 15])
        times = [rng.choice([0, 1, 50, -7, 1e9], size) for size in sizes]
        frames = frame(*((*rng.normal(0, scale, (2, len(t))), t) for t in times))
        assert np.isfinite(frames).all()
        assert frames[:, STARTS].sum() == frames[:, ENDS].sum() == len(sizes)


def test_batches_for_training_are_the_same_frames(frame):
    points = np.array([[-3, 1, 2, 0, 4], [1, 1, 0, 0, -1], [0, 300, 400, 0, 200]], float)
    settings = _core.FrameSettings(4, 2, 0.5, 250)
    batch = _core.InkBatch(settings, points, np.array([0, 2, 3, 5]), np.array([0, 2, 3]))
    expected = frame(([-30, 10], [20, 20], [0, 300]), ([20], [0], [400]))
    assert batch.natural_counts().tolist() == [16, 12]
    assert (batch.frames(np.array([0]), 16)[0] == expected).all()
    for count in (1, 2, 40):
        assert batch.frames(np.array([0, 1]), count).shape == (2, count, _core.FRAME_WIDTH)
    with pytest.raises(GlissandoError, match="bounds"):
        _core.InkBatch(settings, points, np.array([0, 9]), np.array([0, 1]))


@pytest.mark.torch
@pytest.mark.parametrize("gaussians", [1, 3])
def test_key_scores_equal_those_that_training_uses(qwerty, rng, gaussians):
    import torch

    from glissando.training.network import log_scores

    frames = rng.normal(0, 2, (50, _core.FRAME_WIDTH)).astype(np.float32)
    output = rng.normal(0, 1, (50, 1 + gaussians * _core.GAUSSIAN_WIDTH)).astype(np.float32)
    keys = (np.array([(k.x, k.y) for k in qwerty.keys]) - qwerty.core.origin) / qwerty.core.key_size
    padded = np.vstack([keys, [[np.nan, np.nan]]]).astype(np.float32)
    trained = log_scores(*(torch.tensor(a)[None] for a in (frames, output, padded)))[0].numpy()

    scores = _core.score_keys(qwerty.core, frames, output)
    assert scores.sum(1) == pytest.approx(1, abs=1e-5)
    assert np.log(scores) == pytest.approx(np.delete(trained, -2, 1), abs=2e-3)


def test_a_sharp_gaussian_picks_the_key_that_it_points_at(qwerty):
    on_g = np.zeros((1, _core.FRAME_WIDTH), np.float32)
    one_key_right = np.array([[0, 0, 1, 0, 3, 3, 0]], np.float32)
    scores = _core.score_keys(qwerty.core, on_g, one_key_right)[0]
    assert scores[[*qwerty.keys_for("h"), -1]] == pytest.approx([0.5, 0.5])
