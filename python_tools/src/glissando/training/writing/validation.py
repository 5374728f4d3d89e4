"""Character errors on dev, through the same search as the phone's."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from glissando import _core
from glissando.data.matching import as_written, edits
from glissando.data.recordings import Record, read_records
from glissando.errors import GlissandoError, blaming
from glissando.ink import plain
from glissando.lexicon import Lexicon
from glissando.progress import console, progress_bar
from glissando.training.network import Network
from glissando.training.recipe import Search
from glissando.training.validation import searches_around
from glissando.training.writing.recipe import WritingRecipe, writing_settings

Floats = NDArray[np.float32]
Case = tuple[str, str | None]  # a label and its context


class WritingValidation:
    def __init__(self, recipe: WritingRecipe, folder: Path, lexicon: Lexicon) -> None:
        self._recipe = recipe
        self._prose = _core.Language((lexicon.core,))
        anything = _core.Language(
            (lexicon.core,), constraint=_core.Constraint.none, statistics=_core.Statistics.none
        )
        self._plain = self._decoder(anything, replace(recipe.search, beam_width=1))
        self._files = [self._read(folder / name) for name in recipe.dev]

    def plain_errors(self, network: Network) -> list[float]:
        """Of each file, with no language model."""
        return [_error(self._plain, cases, network.hear(inks)) for cases, inks in self._files]

    def best_search(self, network: Network) -> Search:
        """For general text, of those around the recipe's."""
        heard = [(cases, network.hear(inks)) for cases, inks in self._files]

        def errors_with(search: Search) -> list[float]:
            return [_error(self._decoder(self._prose, search), *file) for file in heard]

        with progress_bar() as bar:
            searches = bar.track(searches_around(self._recipe.search), description="tuning")
            results = [(errors_with(search), search) for search in searches]
        errors, search = min(results, key=lambda result: sum(result[0]))
        console.print(f"with {search}: dev {summary_of(errors)}")
        return search

    def _decoder(self, language: _core.Language, search: Search) -> _core.WritingDecoder:
        return _core.WritingDecoder(language, writing_settings(self._recipe.frames, search))

    def _read(self, path: Path) -> tuple[list[Case], list[Floats]]:
        cases, inks = [], []
        for place, record in read_records(path, Record):
            guide = record.guide.plain() if record.guide else None
            with blaming(place):
                inks.append(self._plain.frame(plain(record.strokes), guide))
            cases.append((as_written(record.text), record.context))
        if not any(label for label, _ in cases):
            raise GlissandoError(f"{path}: there are no records")
        return cases, inks


def summary_of(errors: Sequence[float]) -> str:
    return "character error " + ", ".join(f"{error:.2%}" for error in errors)


def _error(decoder: _core.WritingDecoder, cases: list[Case], outputs: list[Floats]) -> float:
    count = 0
    for (label, context), output in zip(cases, outputs, strict=True):
        found = decoder.decode(output, context, 1)
        count += edits(label, found[0][0] if found else "")
    return count / sum(len(label) for label, _ in cases)
