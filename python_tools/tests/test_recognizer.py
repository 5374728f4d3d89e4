"""The shipped model and lexicon, on synthetic swipes."""

import doctest
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import glissando
from glissando import Key, Layout, Lexicon, Recognizer, Stroke
from glissando.data.matching import rank_of
from glissando.data.synthesis import sample_words
from glissando_lexicon.entry import Entry
from glissando_lexicon.pack import pack


def texts(candidates):
    return [candidate.text for candidate in candidates]


def test_the_example_in_the_docstring():
    assert doctest.testmod(glissando) == (0, 3)


@pytest.mark.parametrize("name", ["qwerty", "qwertz", "azerty", "dvorak", "colemak"])
def test_one_model_reads_every_layout(english, swipe, rng, name):
    layout = Layout.load(name)
    recognizer = Recognizer.load(layout=layout, lexicon=english)
    ranks = [
        rank_of(word, texts(recognizer.decode(swipe(word, layout, sloppiness=0.7), top=3)))
        for word in sample_words(english, layout, rng, 200)
    ]
    assert ranks.count(1) >= 160
    assert ranks.count(None) <= 12


def test_another_alphabet_and_a_letter_without_a_key(swipe):
    words = ["привет", "привез", "спасибо", "ёлка", "белка", "Москва", "хорошо", "мой", "мои"]
    layout = Layout.load("russian")
    recognizer = Recognizer.load(layout=layout, lexicon=Lexicon(pack(map(Entry, words))))
    assert [recognizer.decode(swipe(word, layout))[0].text for word in words] == words


def test_an_accented_letter_uses_its_own_key_where_there_is_one(swipe):
    lexicon = Lexicon(pack([Entry("über", 2), Entry("uber"), Entry("oben")]))
    qwertz = Layout.load("qwertz")
    assert Recognizer.load(lexicon=lexicon).decode(swipe("uber"))[0].text == "über"
    for word in ("uber", "über"):
        assert (
            Recognizer.load(layout=qwertz, lexicon=lexicon).decode(swipe(word, qwertz))[0].text
            == word
        )


def test_pixels_give_the_same_result_as_fractions(recognizer, qwerty, swipe):
    keys = [
        Key(k.label.upper(), 1080 * k.x, 1500 + 480 * k.y, 108, 480 * k.height) for k in qwerty.keys
    ]
    in_pixels = Recognizer.load(layout=Layout([*keys, Key("space", 540, 2060, 500, 160)]))
    [stroke] = swipe("keyboard", sloppiness=1)
    scaled = Stroke(1080 * np.array(stroke.x), 1500 + 480 * np.array(stroke.y), stroke.t)
    assert dict(in_pixels.decode([scaled])) == pytest.approx(
        dict(recognizer.decode([stroke])), abs=0.2
    )


@pytest.mark.parametrize(
    "word",
    ["pneumonoultramicroscopicsilicovolcanocon", "donaudampfschifffahrtsgesellschaftsmütze"],
)
def test_forty_letters_among_the_whole_lexicon(english, swipe, word):
    others = (
        Entry(w.text, np.exp(w.log_probability))
        for w in map(english.__getitem__, range(0, len(english), 9))
    )
    near = [word[:20], word[:-3], word[:17] + "q" + word[18:]]
    lexicon = Lexicon(pack([*others, *(Entry(text, 1e-8) for text in [word, *near])]))
    assert len(word) == 40
    assert Recognizer.load(lexicon=lexicon).decode(swipe(word))[0].text == word


def test_no_state_passes_from_one_ink_to_the_next(recognizer, swipe):
    a, b = swipe("first"), swipe("something")
    first = recognizer.decode(a)
    assert recognizer.decode(a) == first
    assert recognizer.decode(b) != first
    assert recognizer.decode(a) == first


def test_threads_can_share_a_recognizer(recognizer, swipe):
    inks = [swipe(word) for word in ("one", "international", "be", "people")] * 50
    with ThreadPoolExecutor(4) as threads:
        assert [*threads.map(recognizer.decode, inks)] == [*map(recognizer.decode, inks)]
