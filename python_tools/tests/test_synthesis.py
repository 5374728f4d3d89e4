import numpy as np
import pytest

from glissando.data.synthesis import minimum_jerk, synthesize


def test_no_other_reach_between_rests_has_less_jerk(rng):
    phase = np.linspace(0, 1, 400)

    def jerk(course):
        return (np.diff(course, 3) ** 2).sum()

    best = minimum_jerk(phase)
    assert (best[0], best[-1]) == (0, 1)
    for _ in range(20):
        detour = (phase * (1 - phase)) ** 3 * np.polyval(rng.normal(size=3), phase)
        assert jerk(best + 30 * detour) > jerk(best)


def test_the_ideal_path_visits_each_key_in_order(qwerty, rng):
    [stroke] = synthesize("Plan's", qwerty, rng, sloppiness=0).strokes
    visits = []
    for key in (qwerty.keys[index] for index in qwerty.keys_for("plans")):
        distances = np.hypot(np.subtract(stroke.x, key.x), np.subtract(stroke.y, key.y))
        assert distances.min() == pytest.approx(0, abs=0.002)
        visits.append(distances.argmin())
    assert visits == sorted(visits)
