"""The steps of the experiment: the inks, the HMM, and what each recogniser reads."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np

from glissando.baselines.hmm import training
from glissando.baselines.hmm.models import Models
from glissando.data.matching import as_written, edits
from glissando.data.recordings import Record, read_records, write_records
from glissando.data.writing.composition import hands_of, record_of
from glissando.errors import blaming
from glissando.handwriting import HandwritingRecognizer
from glissando.lexicon import Lexicon
from glissando.progress import console
from glissando.reproduction.pitrelli import conditions, fields
from glissando.reproduction.pitrelli.automata import Walker
from glissando.reproduction.pitrelli.conditions import Condition
from glissando.reproduction.pitrelli.readers import BlstmReader, HmmReader, Reader, weights_to_try
from glissando.reproduction.pitrelli.recipe import TITLES, Content, PitrelliRecipe
from glissando.reproduction.splits import evenly, of_split, read_all
from glissando.training.writing.sources import compose

SHIPPED = "As shipped"
Texts = dict[str, list[str]]  # by condition, and then by ink of test


class Cells:
    def __init__(self, recipe: PitrelliRecipe, data: Path, folder: Path) -> None:
        """The inks go into `folder`."""
        self._recipe = recipe
        self._data = data
        self._folder = folder

    def inks(self, content: Content, split: str) -> list[Record]:
        return read_all(self._file_of(content, split))

    def write_inks(self) -> None:
        """Real lines, and fields composed from the single characters of the same split."""
        recipe = self._recipe
        for split in ("dev", "test"):
            hands = hands_of(self._records(recipe.files.characters, split))
            lines = [*self._records(recipe.files.lines, split)]
            count = recipe.dev if split == "dev" else recipe.fields.test
            for content in TITLES:
                if content == "text":
                    records = evenly(lines, count) if split == "dev" else lines
                else:
                    with blaming(f"composing a {content}"):
                        field, seed = recipe.fields.of(content), 2 * recipe.seed + (split == "test")
                        records = fields.written(field, hands, count, seed)
                write_records(self._file_of(content, split), records)

    def train_hmm(self, folder: Path) -> str:
        """Gives the name of the models' file."""
        samples = training.samples_of(self._training_records())
        return training.train(samples, self._recipe.hmm, self._recipe.seed, folder).name

    def outside(self, content: Content, words: dict[str, float]) -> dict[str, list[bool]]:
        """By hard constraint, whether it rules out each text of test."""
        texts = [as_written(record.text) for record in self.inks(content, "test")]
        walkers = {
            name: Walker(condition.automaton)
            for name, condition in self._conditions(content, words).items()
            if name in conditions.CONSTRAINTS
        }
        return {
            name: [one.cost_of(text) is None for text in texts] for name, one in walkers.items()
        }

    def read_by_hmm(self, content: Content, words: dict[str, float], models: Path) -> Texts:
        known = self._conditions(content, words)
        return self._read(
            HmmReader(Models.load(models), known, self._recipe.search), content, known
        )

    def read_by_blstm(self, content: Content, words: dict[str, float]) -> Texts:
        known = self._conditions(content, words)
        texts = self._read(BlstmReader(known, self._recipe.search), content, known)
        recognizer = HandwritingRecognizer.load(field=content)
        found = (recognizer.decode(record.strokes, top=1) for record in self.inks(content, "test"))
        return texts | {SHIPPED: [one[0].text if one else "" for one in found]}

    def _read(self, reader: Reader, content: Content, known: dict[str, Condition]) -> Texts:
        """Weights are chosen by edits: under the paper's measure, an added character is free."""
        dev, test = self.inks(content, "dev"), self.inks(content, "test")
        labels = [as_written(record.text) for record in dev]
        trials = {name: weights_to_try(reader.grid, one) for name, one in known.items()}
        tried = reader.read([record.strokes for record in dev], trials)
        chosen = {}
        for name, some in trials.items():
            errors = [sum(map(edits, labels, tried[name, weights])) for weights in some]
            chosen[name] = [best := some[errors.index(min(errors))]]
            bonus = best[1] - best[0] * known[name].usual_nats
            console.print(
                f"{name}: weight {best[0]}, bonus {bonus:.1f}, {min(errors)} edits on dev"
            )
        read = reader.read([record.strokes for record in test], chosen)
        return {name: texts for (name, _), texts in read.items()}

    def _conditions(self, content: Content, words: dict[str, float]) -> dict[str, Condition]:
        if content == "text":
            return conditions.of_text(self._recipe, words, self._data)
        with blaming(f"[fields.{content}]"):
            return conditions.of_field(self._recipe, self._recipe.fields.of(content))

    def _training_records(self) -> Iterator[Record]:
        """A lone character says nothing of its size or place in a line, so those come composed."""
        recipe = self._recipe
        for pattern in (recipe.files.words, recipe.files.lines):
            yield from self._records(pattern, "train")
        hands = [*hands_of(self._records(recipe.files.characters, "train")).values()]
        lexicon, random, rng = (
            Lexicon.load(),
            Random(recipe.seed),
            np.random.default_rng(recipe.seed),
        )
        for source in recipe.hmm.composed:
            for strokes, text in compose(source, hands, self._data, lexicon, random, rng):
                yield record_of(strokes, text, "composed")

    def _records(self, pattern: str, split: str) -> Iterator[Record]:
        return (record for _, record in read_records(self._data / of_split(pattern, split), Record))

    def _file_of(self, content: Content, split: str) -> Path:
        return self._folder / f"{content}.{split}.jsonl"
