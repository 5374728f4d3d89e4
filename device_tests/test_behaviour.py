"""What needs a real system around the keyboard. The swipes here are ideal ones, on QWERTY."""

import numpy as np
import pytest

from glissando import Layout
from glissando.data.synthesis import synthesize
from glissando.device.app import App
from glissando.device.loan import TEST_KEYBOARD
from glissando.replay.mapping import Mapping
from glissando.replay.steps import Kill, Open, Rotate
from glissando.replay.testpad import play

QWERTY = Layout.load("qwerty")
FIELD = Open("qwerty")


class Hand:
    def __init__(self, device):
        self.device = device
        [opened] = self.does(FIELD)
        self.mapping = Mapping(QWERTY, opened.keys)
        self.tap = self.mapping.tap

    def does(self, *steps):
        return list(play(self.device, steps))

    def types(self, *steps):
        """The field's text after each step, in a field of its own."""
        return [state.text for state in self.does(FIELD, *steps)[1:]]

    def swipe(self, word):
        record = synthesize(word, QWERTY, np.random.default_rng(0), sloppiness=0)
        return self.mapping.touch(record.strokes)


@pytest.fixture(scope="module")
def hand(device):
    App(device, TEST_KEYBOARD).reset()  # These words are the shipped lexicon's.
    return Hand(device)


def test_spacing(hand):
    texts = hand.types(
        hand.swipe("quick"),
        hand.swipe("brown"),
        hand.tap(","),
        hand.swipe("keyboard"),
        hand.tap("space"),
        hand.swipe("people"),
    )
    assert texts[-1] == "quick brown, keyboard people"


def test_backspace_takes_a_swiped_word_whole_and_a_tapped_one_by_the_letter(hand):
    delete = hand.tap("delete")
    texts = hand.types(
        hand.swipe("quick"), hand.swipe("brown"), delete, *map(hand.tap, "xy"), delete
    )
    assert texts == ["quick", "quick brown", "quick ", "quick x", "quick xy", "quick x"]


def test_a_password_gets_taps_but_no_swiped_word_and_no_suggestions(hand):
    states = hand.does(Open("qwerty", kind="password"), *map(hand.tap, "qz"), hand.swipe("people"))
    assert states[-2].text == "qz"
    assert states[-1].text in ("qz", "qze")  # A finger that slides types the key that it leaves.
    assert states[-1].decode_ns == states[0].decode_ns
    assert not any(state.strip for state in states)


def test_rotation_keeps_the_text_and_the_keys_follow(hand):
    _, upright, _, turned, _, _, last = hand.does(
        FIELD,
        Rotate(to_landscape=False),
        hand.swipe("quick"),
        Rotate(to_landscape=True),
        hand.swipe("brown"),
        Rotate(to_landscape=False),
        hand.swipe("keyboard"),
    )
    assert turned.keys[0].width > upright.keys[0].width
    assert last.text == "quick brown keyboard"


def test_typing_goes_on_after_the_keyboards_process_is_killed(hand):
    _, before, _, after = hand.does(FIELD, hand.swipe("quick"), Kill(), hand.swipe("brown"))
    assert after.started_ms > before.started_ms
    assert after.text == "quick brown"
