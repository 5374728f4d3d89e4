import base64
import hashlib
import math
import random
import sys

import pytest

from glissando import Lexicon, Recognizer
from glissando_lexicon.entry import Entry
from glissando_lexicon.errors import GlissandoError
from glissando_lexicon.pack import pack
from glissando_lexicon.spelling import labels_of, spelling_of


def test_every_word_comes_back_through_the_core():
    rng = random.Random(0)
    texts = {"".join(rng.choices("abcdeAB'-éÉжЖ", k=rng.randint(0, 9))) + "z" for _ in range(5000)}
    entries = [Entry(text, rng.lognormvariate(0, 2), rng.random() < 0.1) for text in sorted(texts)]
    total = sum(entry.weight for entry in entries)
    lexicon = Lexicon(pack(entries))

    assert sorted(word.text for word in lexicon) == sorted(texts)
    for entry in entries:
        [word] = [word for word in lexicon.find(entry.text) if word.text == entry.text]
        assert word.offensive == entry.offensive
        assert word.log_probability == pytest.approx(math.log(entry.weight / total), abs=0.0501)


@pytest.mark.parametrize(
    "text",
    ["iPhone", "U.S.", "'tis", "Straße", "STRAẞE", "İzmir", "ılık", "ΟΔΟΣ", "οδός", "हिन्दी", "ǅem"],
)
def test_written_forms_survive(text):
    assert [word.text for word in Lexicon(pack([Entry(text)])).find(text)] == [text]


def test_every_letter_of_unicode_is_labelled_alike_alone_and_beside_a_mark():
    """Words of small letters alone take a shorter way."""
    for letter in filter(str.isalpha, map(chr, range(sys.maxunicode))):
        assert labels_of(letter) == labels_of(f"-{letter}")
        assert spelling_of(letter) == spelling_of(f"{letter}-")[1:]


def test_one_path_holds_several_forms_likeliest_first():
    lexicon = Lexicon(pack([Entry("ill", 2), Entry("I'll", 9), Entry("Ill", 1), Entry("il", 5)]))
    assert [word.text for word in lexicon.find("ILL")] == ["I'll", "ill", "Ill"]
    assert lexicon.find("i") == lexicon.find("illy") == lexicon.find("") == []


def test_the_fullest_nodes_fit():
    letters = [chr(0x4E00 + i) for i in range(255)]
    texts = [first + second for first in letters for second in letters]
    lexicon = Lexicon(pack(map(Entry, texts)))
    assert [word.text for word in lexicon] == texts


def test_the_bytes_depend_on_the_words_alone():
    entries = [
        Entry("b", 0.1),
        Entry("b", 0.2),
        Entry("b", 0.3),
        Entry("It's", 1),
        Entry("über", 2),
    ]
    assert pack(entries) == pack(reversed(entries))
    # Stored lexicons must keep opening: a change here needs a new version and a migration.
    assert hashlib.sha256(pack(entries)).hexdigest()[:16] == "6b77a1ac63bd2a97"


def test_a_lexicon_of_version_1_opens_whole():
    lexicon = Lexicon(
        base64.b64decode(
            "R0xFWAEAAADsAAAA2HF2AAcAAAABAAAACgAAAAMAAAAMAAAAYgAAAEIAAABiAAAAZQAAAEUAAABlAAAAaQAAAEkA"
            "AABpAAAAcgAAAFIAAAByAAAAcwAAAFMAAABzAAAAdAAAAFQAAAB0AAAA/AAAANwAAAB1AAAAAQAAAAAGAAAAEwMA"
            "AgwDAAYGBAAFDAUAAAYGAAQNBwABBgcAAwcIAAAACAABAAAAEgAAAAYAAAANHAAACAAAAAYIAAABAAAAAAAAAAEA"
            "AAABAAAAAQAAAAEAAAAAAAAAAQAAACcAAAABAAAAAgAAAAAAAAA="
        )
    )
    expected = {"b": -1.8, "It's": -1.3, "über": -0.6}
    assert {word.text: word.log_probability for word in lexicon} == pytest.approx(expected)
    recognizer = Recognizer.load(lexicon=lexicon)
    assert dict(recognizer.suggest("b")) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ([], "no words"),
        ([Entry("--")], "no letters"),
        ([Entry("a", 0)], "every count is zero"),
        ([Entry("a", math.nan)], "NaN"),
        ([Entry(chr(0x4E00 + i)) for i in range(256)], "at most 255"),
    ],
)
def test_refusals(entries, message):
    with pytest.raises(GlissandoError, match=message):
        pack(entries)
