"""Writes on the keyboard's pad: synthetic print, or the records of --handwriting."""

from itertools import islice

import numpy as np
import pytest

from glissando import Lexicon
from glissando.data.recordings import Record, read_records
from glissando.data.writing.lettering import letter, sample_writing
from glissando.device.app import App
from glissando.device.loan import TEST_KEYBOARD
from glissando.progress import console
from glissando.replay.writing import Pad

SYNTHETIC_WORDS = 20


def printed(text):
    return letter(text, np.random.default_rng(0), sloppiness=0.5).strokes


@pytest.fixture(scope="module")
def pad(device):
    App(device, TEST_KEYBOARD).reset()  # The desktop reads with the shipped lexicon.
    return Pad(device)


def test_the_device_reads_what_the_desktop_reads(pad, pytestconfig, capsys):
    given = pytestconfig.option
    if given.handwriting:
        records = read_records(given.handwriting, Record)
    else:
        records = sample_writing(Lexicon.load(), SYNTHETIC_WORDS)
    readings = list(pad.replay(islice(records, given.limit)))
    assert readings, "there are no records to replay"
    agreement = 100 * np.mean([one.device == one.desktop for one in readings])
    right = 100 * np.mean([one.device == one.label for one in readings])
    source = given.handwriting.name if given.handwriting else "synthetic print"
    with capsys.disabled():
        console.print(
            f"\nHandwriting, {len(readings)} records of {source}: {right:.1f}% exact,"
            f" {agreement:.1f}% as on the desktop"
        )
    assert agreement >= given.min_agreement
    assert right >= given.min_top1


def test_words_get_spaces_and_punctuation_clings(pad):
    texts = pad.write(printed("hello"), printed("there,"), printed("Anna"), printed("?"))
    assert texts == ["hello", "hello there,", "hello there, Anna", "hello there, Anna?"]


@pytest.mark.parametrize(
    ("kind", "parts"), [("phone", ["555-010", "-4821"]), ("date", ["10/21/2015"])]
)
def test_a_field_is_read_under_its_grammar(device, kind, parts):
    assert Pad(device, kind).write(*map(printed, parts))[-1] == "".join(parts)
