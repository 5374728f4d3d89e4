import numpy as np
import pytest
from msgspec.structs import replace

from glissando import GlissandoError, Key, Layout, Stroke
from glissando.replay.mapping import Mapping, keyboard_layout_for

# A keyboard of 1000 by 400 pixels at (40, 1500), with a row below the letters.
SCREEN = [
    *(
        Key(key.label, 40 + 1000 * key.x, 1500 + 300 * key.y, 100, 100)
        for key in Layout.load("qwerty").keys
    ),
    Key("space", 540, 1850, 500, 100),
]


def places(touch):
    return np.array([(event.x, event.y) for event in touch.events])


def test_the_same_keys_in_other_units_are_only_stretched(qwerty, rng):
    in_pixels = Layout(Key(k.label.upper(), 7 + 360 * k.x, 180 * k.y, 36, 60) for k in qwerty.keys)
    x, y = rng.uniform(-0.1, 1.1, (2, 50))
    x[0] = y[0] = 0.5
    touch = Mapping(in_pixels, SCREEN).touch([Stroke(7 + 360 * x, 180 * y)])
    assert places(touch) == pytest.approx(np.column_stack([x, 0.75 * y]), abs=2e-4)


def test_with_rows_staggered_otherwise_each_key_still_lands_on_its_own(qwerty):
    ragged = Layout(replace(k, x=k.x - 0.05 * (0.4 < k.y < 0.6)) for k in qwerty.keys)
    assert keyboard_layout_for(ragged) == "qwerty"
    stroke = Stroke([key.x for key in ragged.keys], [key.y for key in ragged.keys])
    expected = np.array([(key.x, 0.75 * key.y) for key in qwerty.keys])
    assert places(Mapping(ragged, SCREEN).touch([stroke])) == pytest.approx(expected, abs=2e-4)


@pytest.mark.parametrize(
    "name", ["qwerty", "qwertz", "azerty", "dvorak", "spanish", "colemak", "russian"]
)
def test_the_keyboard_takes_the_recordings_layout(name):
    assert keyboard_layout_for(Layout.load(name)) == name


def test_a_layout_that_the_keyboard_lacks_is_refused(qwerty):
    swap = {"e": "r", "r": "e"}
    with pytest.raises(GlissandoError, match="another order"):
        keyboard_layout_for(
            Layout(replace(k, label=swap.get(k.label, k.label)) for k in qwerty.keys)
        )


def test_times_and_fingers_are_the_recordings(qwerty):
    def stroke(*times):
        return Stroke([0.5] * len(times), [0.5] * len(times), [1.7e12 + t for t in times])

    touch = Mapping(qwerty, SCREEN).touch([stroke(30), stroke(300, 290), stroke(0, 100, 300)])
    assert [event[:3] for event in touch.events] == [
        (0, 0, "down"),
        (30, 1, "down"),
        (30, 1, "up"),
        (100, 0, "move"),
        (300, 0, "up"),
        (300, 0, "down"),
        (300, 0, "up"),
    ]


def test_strokes_without_times_follow_each_other_at_a_usual_pace(qwerty):
    touch = Mapping(qwerty, SCREEN).touch([Stroke([0.1, 0.5], [0.5, 0.5]), Stroke([0.9], [0.5])])
    assert [event.ms for event in touch.events] == [0, 340, 500, 500]


@pytest.mark.parametrize("start", [(0.02, -0.3), (0.3, 1.3), (-0.1, 0.5), (1.1, 0.5)])
def test_a_finger_comes_down_only_on_the_letters_rows(qwerty, start):
    stroke = Stroke([start[0], 0.5], [start[1], 0.5])
    x, y = places(Mapping(qwerty, SCREEN).touch([stroke]))[0]
    assert 0 < x < 1
    assert 0 < y < 0.75


def test_an_endless_gesture_is_refused(qwerty):
    with pytest.raises(GlissandoError, match="milliseconds"):
        Mapping(qwerty, SCREEN).touch([Stroke([0.1, 0.5], [0.5, 0.5], [0, 3e8])])
