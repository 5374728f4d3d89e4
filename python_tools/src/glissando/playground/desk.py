"""What the page can ask for: its menus, a reading of some ink, and saving that ink."""

from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import msgspec
import numpy as np

from glissando.data.decoding import AnyRecognizer, decode_record
from glissando.data.recordings import MaybeLabelled, add_lines
from glissando.errors import GlissandoError
from glissando.handwriting import HandwritingRecognizer
from glissando.layout import Layout
from glissando.recognizer import Recognizer

HANDWRITING = "handwriting"  # in the place of a layout
TOP = 6
MOST_LABELS = 14  # of the scores to show
FAINTEST_LABEL = 0.03


class Choice(msgspec.Struct, frozen=True):
    """From the menus, so that the page can open no other file."""

    layout: str
    language: str
    field: str


class Question(msgspec.Struct):
    choice: Choice
    record: MaybeLabelled


class Menus(NamedTuple):
    """In each, the first is chosen at the start."""

    layouts: list[str]
    languages: list[str]
    fields: list[str]


class Desk:
    def __init__(
        self, menus: Menus, folder: Path, swipe_model: Path | None, writing_model: Path | None
    ) -> None:
        self._menus, self._folder = menus, folder
        self._swipe_model, self._writing_model = swipe_model, writing_model
        self._recognizer = lru_cache(4)(self._load)
        self._saving = Lock()
        first = Choice(*(menu[0] for menu in menus))
        self._recognizer(first)  # A file that does not fit is refused before the page opens.
        self._keys = {n: () if n == HANDWRITING else Layout.load(n).keys for n in menus.layouts}

    def menus(self) -> object:
        _, languages, fields = self._menus
        return {"layouts": self._keys, "languages": languages, "fields": fields}

    def read(self, question: Question) -> object:
        recognizer, record = self._recognizer(question.choice), question.record
        candidates, ms = decode_record(recognizer, "the ink", record, TOP)
        if isinstance(recognizer, Recognizer):
            labels, scores = recognizer.layout.alphabet, recognizer.key_scores(record.strokes)
        else:
            labels = recognizer.labels
            scores = recognizer.label_scores(record.strokes, guide=record.guide)
        peaks = scores[:, :-1].max(0)
        strongest = [i for i in np.argsort(-peaks)[:MOST_LABELS] if peaks[i] > FAINTEST_LABEL]
        rows = [(labels[i], i) for i in sorted(strongest, key=lambda i: scores[:, i].argmax())]
        return {
            "candidates": [{"text": c.text, "score": c.score, "fits": c.fits} for c in candidates],
            "ms": ms,
            "scores": [
                (label, scores[:, i].astype(float).round(3).tolist())
                for label, i in [*rows, ("", -1)]
            ],
        }

    def save(self, question: Question) -> object:
        """Into a recording for each layout, since a recording is on one."""
        self.read(question)
        if not (question.record.text or "").strip():
            raise GlissandoError("first say what was meant")
        path = self._folder / f"{Path(question.choice.layout).name}.jsonl"
        with self._saving:
            is_new = add_lines(path, [msgspec.json.encode(question.record).decode()])
        return {"message": f"{'Saved' if is_new else 'This ink is already'} in {path}"}

    def _load(self, choice: Choice) -> AnyRecognizer:
        layout, lexicon, field = names = msgspec.structs.astuple(choice)
        if not all(name in menu for name, menu in zip(names, self._menus, strict=True)):
            raise GlissandoError("that choice is in no menu; load the page again")
        if layout == HANDWRITING:
            model = self._writing_model
            return HandwritingRecognizer.load(lexicon=lexicon, model=model, field=field)
        return Recognizer.load(layout=layout, lexicon=lexicon, model=self._swipe_model, field=field)
