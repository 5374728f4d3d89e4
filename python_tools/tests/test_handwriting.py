"""The shipped handwriting model through the API and the commands, on synthetic print."""

import json

import msgspec
import numpy as np
import pytest

from glissando import GlissandoError, Guide, HandwritingRecognizer, Recognizer, Stroke, shipped
from glissando.data.recordings import write_records
from glissando.data.writing.lettering import letter, sample_writing
from glissando.export.convert import convert
from glissando.training.checkpoint import Checkpoint

GUIDE = Guide(baseline=0, height=1)


@pytest.fixture(scope="module")
def reader():
    return HandwritingRecognizer.load()


def printed(text):
    return letter(text, np.random.default_rng(0), sloppiness=0.5)


def test_it_reads_print_that_it_has_never_seen(reader, english):
    records = [record for _, record in sample_writing(english, 200)]
    assert np.mean([reader.decode(one.strokes)[0].text == one.text for one in records]) > 0.95


@pytest.mark.parametrize("text", ["7", "Meet Anna at 10:30, please!", "ask Zorblat (twice)"])
def test_general_text(reader, text):
    assert reader.decode(printed(text).strokes)[0].text == text


def test_a_long_line(reader):
    text = " ".join(["the quick brown fox jumps over the lazy dog"] * 20)
    assert reader.decode(printed(text).strokes)[0].text == text


def test_a_guide_tells_case_and_marks_apart(reader):
    for text in "cC,'.-_":
        assert reader.decode(printed(text).strokes, guide=GUIDE)[0].text == text


def test_no_state_stays_between_inks(reader):
    first, _, again = (reader.decode(printed(text).strokes) for text in ("one", "other", "one"))
    assert first == again


def test_a_grammar_reads_look_alikes_and_lets_a_misfit_through():
    phone = HandwritingRecognizer.load(field="phone")
    assert phone.decode(printed("555-O1O-4821").strokes)[0].text == "555-010-4821"
    misfit = phone.decode(printed("unknown").strokes)[0]
    assert (misfit.text, misfit.fits) == ("unknown", False)


def test_a_model_for_other_ink_is_refused():
    with pytest.raises(GlissandoError, match="not one for handwriting"):
        HandwritingRecognizer.load(model=shipped.MODEL)
    with pytest.raises(GlissandoError, match="not one for swipes"):
        Recognizer.load(model=shipped.WRITING_MODEL)


def test_the_shipped_model_is_small_and_its_checkpoints():
    file = shipped.WRITING_MODEL.read_bytes()
    assert len(file) <= 2_000_000
    assert file == convert(Checkpoint.load(shipped.MODELS / "handwriting.safetensors"), int8=True)


def test_decode_takes_a_records_guide(run, tmp_path):
    large = msgspec.structs.replace(printed("c"), guide=Guide(0, 0.55))
    small = msgspec.structs.replace(printed("c"), guide=GUIDE)
    write_records(tmp_path / "ink.jsonl", [large, small])
    assert run("decode", tmp_path / "ink.jsonl", "--handwriting", "--top", 1) == "C\nc\n"


def test_evaluate_counts_characters_words_and_fields(run, tmp_path):
    """Of 17 characters in 5 words, a capital and a letter are wrong, and a word is missing."""
    pairs = [("hello", " hello "), ("big dog", "Big dig")]
    records = [msgspec.structs.replace(printed(ink), text=label) for ink, label in pairs]
    records.append(msgspec.structs.replace(printed("red"), text="red a", tags=["odd"]))
    write_records(tmp_path / "ink.jsonl", records)
    report = json.loads(run("evaluate", tmp_path / "ink.jsonl", "--handwriting", "--json"))
    errors = [report["all"][f"{kind}_error"]["value"] for kind in ("character", "word", "field")]
    assert errors == pytest.approx([4 / 17, 3 / 5, 2 / 3])
    assert report["by_tag"]["odd"]["character_error"]["value"] == pytest.approx(2 / 5)
    assert "field error" in run("evaluate", tmp_path / "ink.jsonl", "--handwriting")


@pytest.mark.parametrize(("label", "error"), [("", 5), ("I", 5)])
def test_a_reading_may_be_longer_than_its_label(run, tmp_path, label, error):
    write_records(tmp_path / "ink.jsonl", [msgspec.structs.replace(printed("hello"), text=label)])
    report = json.loads(run("evaluate", tmp_path / "ink.jsonl", "--handwriting", "--json"))
    assert report["all"]["character_error"]["value"] == error


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["evaluate", "-", "--adapt"], "takes no --handwriting"),
        (["plot", "-", "--output", "x.png"], "takes no --handwriting"),
        (["synthesize", "naïve"], "no synthetic handwriting for 'ï'"),
    ],
)
def test_what_is_only_for_swipes_says_so(run, arguments, message):
    with pytest.raises(SystemExit, match=message):
        run(*arguments, "--handwriting")


def test_a_tap_is_a_full_stop(reader):
    assert reader.decode([Stroke([3], [0])], guide=GUIDE)[0].text == "."
