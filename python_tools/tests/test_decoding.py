"""What a typist may expect of the shipped model and lexicon, case by case, on synthetic ink."""

import numpy as np
import pytest

from glissando import Layout, Lexicon, Recognizer, Stroke, UserWords
from glissando.data.matching import rank_of
from glissando.data.synthesis import sample_words, synthesize
from glissando_lexicon.entry import Entry
from glissando_lexicon.pack import pack


@pytest.fixture
def read(recognizer):
    def read(ink, context=None, top=5):
        return [word.text for word in recognizer.decode(ink, context=context, top=top)]

    return read


@pytest.fixture
def type_out(qwerty, swipe):
    """Pieces, each at its time or else after the last: a letter is tapped, more are swiped."""

    def type_out(*pieces, across=0.0):
        ink, end = [], 0
        for piece in pieces:
            letters, start = (piece, end + 120) if isinstance(piece, str) else piece
            [stroke] = swipe(letters, sloppiness=0)
            x = np.add(stroke.x, across * qwerty.core.key_size[0])
            ink.append(Stroke(x, stroke.y, np.add(stroke.t, start)))
            end = ink[-1].t[-1]
        return ink

    return type_out


def resting(stroke, index, ms):
    """It trembles a little meanwhile."""
    count = ms // 16
    tremor = 0.002 * np.sin(np.arange(count))
    x, y, t = (np.insert(v, index + 1, [v[index]] * count) for v in (stroke.x, stroke.y, stroke.t))
    x[index + 1 : index + 1 + count] += tremor
    return Stroke(x, y, t + 16 * np.clip(np.arange(len(t)) - index, 0, count))


@pytest.mark.parametrize(("double", "single"), [("too", "to"), ("off", "of"), ("loose", "lose")])
def test_a_pause_or_a_loop_favours_the_doubled_letter(read, qwerty, swipe, rng, double, single):
    [stroke], key = swipe(single, sloppiness=0), qwerty.keys[qwerty.keys_for(single)[1]]
    on_key = np.hypot(np.subtract(stroke.x, key.x), np.subtract(stroke.y, key.y)).argmin()
    assert read([stroke])[0] == single
    assert read([resting(stroke, on_key, 400)])[0] == double
    assert read(synthesize(double, qwerty, rng, 0, "looping").strokes)[0] == double


@pytest.mark.parametrize(
    ("letters", "forms"),
    [
        ("dont", {"don't"}),
        ("ill", {"I'll", "ill"}),
        ("im", {"I'm"}),
        ("i", {"I"}),
        ("london", {"London"}),
        ("iphone", {"iPhone"}),
    ],
)
def test_words_are_written_as_they_are_spelt(read, swipe, letters, forms):
    assert set(read(swipe(letters), top=len(forms))) == forms


def test_the_ideal_path_of_any_word_offers_it(read, english, qwerty, swipe, rng):
    words = [english[index] for index in rng.integers(len(english), size=200)]
    texts = [word.text for word in words if not word.offensive]
    texts = [text for text in texts if len(set(qwerty.keys_for(text) or ())) > 1]
    for text in texts:
        assert rank_of(text, read(swipe(text, sloppiness=0), top=16)), text


def test_a_long_swipe_is_never_a_two_letter_word(read, english, qwerty, swipe, rng):
    words = [word for word in sample_words(english, qwerty, rng, 300) if len(word) >= 7]
    assert len(words) > 80
    assert min(len(read(swipe(word, sloppiness=1.7), "I want")[0]) for word in words) > 2


@pytest.mark.parametrize("letters", ["mthe", "them", "zyou", "youz", "pand", "andp"])
def test_a_swipe_that_starts_or_ends_far_from_a_word_is_not_that_word(read, swipe, letters):
    assert read(swipe(letters), "one of")[0] not in ("the", "you", "and")


@pytest.mark.parametrize("word", ["to", "of", "lose", "hello", "water", "something"])
def test_a_rest_of_two_seconds_changes_nothing(read, swipe, word):
    [stroke] = swipe(word)
    last = len(stroke.x) - 1
    expected = read([stroke])[0]
    for index in (0, last // 3, last // 2, last):
        assert read([resting(stroke, index, 2000)])[0] == expected


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("teh", "the"),
        ("recieve", "receive"),
        ("definately", "definitely"),
        ("seperate", "separate"),
        ("thsi", "this"),
        ("tomorow", "tomorrow"),
        ("probaly", "probably"),
        ("becaus", "because"),
        ("thiink", "think"),
        ("dont", "don't"),
    ],
)
def test_mistyped_taps_are_put_right(read, type_out, typed, meant):
    assert read(type_out(*typed), "and")[0] == meant


@pytest.mark.parametrize("typo", ["teh", "recieve", "becuase", "untill", "occured", "freind"])
def test_common_misspellings_are_never_offered(read, swipe, type_out, typo):
    assert typo not in read(swipe(typo), top=20) + read(type_out(*typo), top=20)


def test_a_tap_on_the_edge_of_the_next_key_is_put_right(read, type_out):
    for word in ("keyboard", "the", "with"):
        ink = type_out(*word)
        ink[1] = type_out(*word, across=0.6)[1]
        assert read(ink)[0] == word


def test_accurate_taps_keep_any_word_and_an_unknown_name(read, english, qwerty, type_out, rng):
    forms = [english[index].text for index in rng.integers(len(english), size=150)]
    words = [form for form in forms if form.isascii() and form.isalpha() and form.islower()]
    for word in [*words, "its", "ill", "form", "wont", "shit", "zorblat", "okonjima"]:
        assert read(type_out(*word, across=0.2), "I think")[0] == word


def test_a_tap_anywhere_on_a_key_is_that_key(qwerty, rng):
    recognizer = Recognizer.load(lexicon=Lexicon(pack([Entry("mmmmmmmm")])))
    for key in qwerty.keys:
        x, y = rng.choice([-0.48, 0.48], (2, 1)) * [[key.width], [key.height]] + [[key.x], [key.y]]
        assert recognizer.decode([Stroke(x, y)])[0].text == key.label


def test_a_mistyped_offensive_word_does_not_become_another(read, type_out):
    ink = type_out(*"fucking")
    ink[2] = type_out(*"fucking", across=0.6)[2]
    assert read(ink)[0] == "fuvking"


def test_taps_of_the_users_word_are_put_right_too(type_out):
    words = UserWords()
    words.add("Xiomarita")
    recognizer = Recognizer.load(user_words=words)
    for typed in ("xiomarita", "xiomairta"):
        assert recognizer.decode(type_out(*typed))[0].text == "Xiomarita"


def test_a_small_lexicon_does_not_swallow_every_tapped_word(type_out):
    recognizer = Recognizer.load(lexicon=Lexicon(pack(map(Entry, ["yes", "no", "maybe"]))))
    assert recognizer.decode(type_out(*"cat", across=0.4))[0].text == "cat"
    assert recognizer.decode(type_out(*"mabye", across=0.4))[0].text == "maybe"


@pytest.mark.parametrize(
    ("pieces", "word"),
    [
        (["key", "board"], "keyboard"),
        (["p", "rob", "le", "m"], "problem"),
        (["t", "o", "morrow"], "tomorrow"),
        ([("tab", 0), ("le", 450)], "table"),
        ([("water", 0), ("ing", 1000)], "watering"),
        ([("sad", 0), ("n", 400)], "sand"),
        ([("fred", 0), ("in", 370)], "friend"),
    ],
)
def test_one_word_from_swipes_and_taps_by_either_thumb(read, type_out, pieces, word):
    ink = type_out(*pieces)
    assert read(ink)[0] == read(ink[::-1])[0] == word


def test_times_are_optional_and_a_lift_is_survived(read, swipe):
    [s] = swipe("tomorrow")
    assert read([Stroke(s.x, s.y)])[0] == "tomorrow"
    for lift in range(4, len(s.x) - 8, 5):
        pieces = [Stroke(s.x[p], s.y[p], s.t[p]) for p in (slice(lift), slice(lift + 3, None))]
        assert read(pieces)[0] == "tomorrow"


@pytest.mark.parametrize(
    ("layout", "lexicon", "letters", "word"),
    [
        ("qwerty", "de", "uber", "über"),
        ("qwerty", "fr", "ete", "été"),
        ("russian", "ru", "елка", "ёлка"),
    ],
)
def test_a_letter_without_a_key_is_reached_by_its_base(swipe, layout, lexicon, letters, word):
    found = Recognizer.load(layout=layout, lexicon=lexicon).decode(
        swipe(letters, Layout.load(layout))
    )
    assert rank_of(word, (text for text, _ in found)) in (1, 2)


def test_offensive_words_are_offered_only_on_request(read, swipe):
    ink, words = swipe("bullshit"), UserWords()
    words.add("bullshit")
    assert "bullshit" not in read(ink, top=50)
    for options in ({"allow_offensive": True}, {"user_words": words}):
        assert Recognizer.load(**options).decode(ink)[0].text == "bullshit"
