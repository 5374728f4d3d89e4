"""Replays the recordings once, and holds the figures to their thresholds."""

import pytest

from glissando.replay.thresholds import THRESHOLDS


def pytest_generate_tests(metafunc):
    if "threshold" in metafunc.fixturenames:
        limits = [(each, metafunc.config.getoption(f"--{each.option}")) for each in THRESHOLDS]
        cases = [pytest.param(*pair, id=pair[0].option) for pair in limits if pair[1] is not None]
        metafunc.parametrize(("threshold", "limit"), cases)


def test_threshold(summary, threshold, limit):
    figure = threshold.figure(summary)
    if figure is None:
        pytest.skip(f"too few swipes to measure {threshold.title}")
    if not threshold.allows(figure, limit):
        cause = f"{threshold.title} is {figure:.2f}, but --{threshold.option} is {limit:g}"
        pytest.fail(cause, pytrace=False)


def test_the_keyboard_never_died(summary):
    assert summary.restarts == 0


def test_nearly_every_decoded_word_was_timed(summary):
    decoded = [swipe for swipe in summary.swipes if len(swipe.offered) > 1]
    assert sum(swipe.ms is not None for swipe in decoded) >= 0.9 * len(decoded)
