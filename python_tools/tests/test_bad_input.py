"""Bad ink and bad files get an error that names the cause, and never a crash."""

import math
import struct

import numpy as np
import pytest

from glissando import GlissandoError, Key, Layout, Lexicon, Recognizer, Stroke, _core, shipped
from glissando.export.convert import describe
from glissando.export.graph import Graph
from glissando_lexicon.entry import Entry
from glissando_lexicon.ngrams.table import unpack_table
from glissando_lexicon.pack import Packer, pack
from glissando_lexicon.seal import SEAL_SIZE, seal

LEXICON = pack(Entry(text) for text in ["a", "an", "Ann", "ant", "can't", "né"])
MODEL = shipped.MODEL.read_bytes()
ZIGZAG = [0.0, 1.0] * 500


@pytest.mark.parametrize(
    ("ink", "message"),
    [
        ([], "no points"),
        ([Stroke([], [])], "no points"),
        ([Stroke([0.5], [0.5]), Stroke([], [], [])], "no points"),
        ([Stroke([0.1, 0.2], [0.5])], "unequal lengths"),
        ([Stroke([0.1, 0.2], [0.5, 0.5], [0])], "unequal lengths"),
        ([Stroke([0.1, math.nan], [0.5, 0.5])], "NaN"),
        ([Stroke([0.1], [math.inf])], "infinite"),
        ([Stroke([0.1], [0.5], [math.nan])], "NaN"),
        ([Stroke([1e300], [0.5])], "huge"),
        ([Stroke([310, 620], [90, 140])], "layout's units"),
        ([Stroke([2, 3], [3, 3])], "layout's units"),
        ([Stroke(ZIGZAG, ZIGZAG)], "4,096 frames"),
        ([Stroke([0.5], [0.5])] * 5000, "4,096 frames"),
        ([Stroke([0.5] * 100_001, [0.5] * 100_001)], "100,000 points"),
    ],
)
def test_ink(recognizer, swipe, ink, message):
    with pytest.raises(GlissandoError, match=message):
        recognizer.decode(ink)
    assert recognizer.decode(swipe("still"))[0].text == "still"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ([], "no letter keys"),
        ([Key("shift", 0, 0, 1, 1)], "no letter keys"),
        ([Key("a", 0, 0, 0, 1)], "not positive"),
        ([Key("a", math.nan, 0, 1, 1)], "NaN"),
        ([Key("a", 0, 0, 1, 1), Key("A", 1, 0, 1, 1)], "same letter"),
        ([Key("a", 0, 0, 0.1, 0.3), Key("b", 900, 0, 0.1, 0.3)], "one unit"),
        ([Key(chr(0x4E00 + i), i % 20, i // 20, 1, 1) for i in range(256)], "255"),
    ],
)
def test_layout(keys, message):
    with pytest.raises(GlissandoError, match=message):
        Layout(keys)


@pytest.mark.parametrize(
    ("kind", "file", "start"),
    [("lexicon", LEXICON, 0), ("model", MODEL, 8)],
    ids=["lexicon", "model"],
)
def test_damaged_truncated_and_foreign_files(tmp_path, rng, kind, file, start):
    def refused(content, message):
        (tmp_path / "file").write_bytes(content)
        with pytest.raises(GlissandoError, match=f"file: .*({message})"):
            Recognizer.load(**{kind: tmp_path / "file"})

    for size in [*range(40), len(file) // 2, len(file) - 1]:
        refused(file[:size], "truncated")
    for place in [*range(64), *rng.integers(len(file), size=50), len(file) - 1]:
        flipped = file[:place] + bytes([file[place] ^ 0x10]) + file[place + 1 :]
        is_in_seal = start <= place < start + 12
        refused(flipped, "not a Glissando|version|truncated|damaged" if is_in_seal else "damaged")
    refused(file + b"\n", "damaged")
    refused(file[: start + 4] + struct.pack("<I", 3) + file[start + 8 :], "another format version")
    refused(MODEL if kind == "lexicon" else LEXICON, f"not a Glissando {kind}")
    with pytest.raises(GlissandoError, match=f"no such {kind} file"):
        Recognizer.load(**{kind: tmp_path / "absent"})


@pytest.mark.parametrize(
    ("field", "message"),
    [(0, "not one for swipes"), (1, "other frames"), (2, "frame settings"), (8, "search settings")],
)
def test_a_whole_model_of_another_kind(field, message):
    body = bytearray(MODEL[8 + SEAL_SIZE :])
    struct.pack_into("<I", body, 4 * field, 99_999)
    with pytest.raises(GlissandoError, match=message):
        _core.ModelSettings.read(seal(b"GMOD", _core.MODEL_VERSION, bytes(body), head=MODEL[:8]))


def test_a_network_with_another_output(tmp_path, swipe):
    graph = Graph()
    frames = graph.activation(_core.FRAME_WIDTH)
    output = graph.apply("RELU", [frames], graph.activation(_core.FRAME_WIDTH))
    file = describe(graph.flatbuffer(frames, output), _core.ModelSettings.read(MODEL))
    (tmp_path / "model").write_bytes(file)
    with pytest.raises(GlissandoError, match="wrong shape"):
        Recognizer.load(model=tmp_path / "model").decode(swipe("word"))


def test_a_network_that_gives_nans(decoder):
    frames = decoder.frame([([0.5], [0.5], None)])
    with pytest.raises(GlissandoError, match="NaN"):
        decoder.decode(np.full((len(frames), 7), np.nan, np.float32), None, 1)


def test_a_lexicon_of_another_alphabet():
    with pytest.raises(GlissandoError, match="same alphabet"):
        Recognizer.load(layout="russian", lexicon="en")


def test_a_malformed_lexicon_with_a_right_checksum_is_refused_or_harmless(rng, counted):
    sentences = ["a an Ann", "an ant can't", "né a an", "Ann can't né"]
    whole = Packer(Entry(word) for word in {*" ".join(sentences).split()})
    ngrams = unpack_table(*counted(sentences).core.word_ngrams())
    file = whole.pack(ngrams, character_order=2, misspellings=["nan"])
    scores = np.full((8, 6), 1 / 6, np.float32)
    refusals = []
    for _ in range(3000):
        body = bytearray(file[SEAL_SIZE:])
        for place in rng.integers(len(body), size=rng.integers(1, 3)):
            body[place] = rng.choice([0, 1, 2, 3, 7, 255, (body[place] + 1) % 256])
        try:
            lexicon = Lexicon(seal(b"GLEX", _core.LEXICON_VERSION, bytes(body)))
            language = _core.Language((lexicon.core,))
            search = _core.Search("acent", language, _core.SearchSettings(1, 0, 4))
        except GlissandoError as error:
            refusals.append(str(error))
            continue
        found = search.read(scores, "a an", 4) + search.suggest("Ann", "", 4)
        assert {text for text, _, fits in found if fits} <= {word.text for word in lexicon}
        unpack_table(*lexicon.core.word_ngrams())
    assert 500 < len(refusals) < 2900
    assert all("malformed" in message or "same alphabet" in message for message in refusals)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"lexicon": []}, "no lexicon"),
        ({"field": "fone"}, "no such grammar file; the built-in grammars are date"),
        ({"field": "phone"}, "lacks the keys"),
        ({"statistics": "characters"}, "words, or none"),
        ({"statistics": "letters"}, "none, characters or words"),
        (
            {"field": "none", "statistics": "characters", "lexicon": Lexicon(LEXICON)},
            "no character",
        ),
    ],
)
def test_parts_that_do_not_suit_each_other(options, message):
    with pytest.raises(GlissandoError, match=message):
        Recognizer.load(**options)


@pytest.mark.parametrize(
    "context", ["\0\ud800", "😀" * 500, "x" * 1_000_000, "a-" * 500, "'.-", "\n"], ids=range(6)
)
def test_any_context_is_harmless(recognizer, swipe, context):
    assert recognizer.decode(swipe("keyboard"), context=context)[0].text == "keyboard"
    assert recognizer.suggest(context, "keyboa")[0].text == "keyboard"
