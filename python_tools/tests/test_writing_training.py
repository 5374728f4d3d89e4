from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryFile

import msgspec
import numpy as np
import pytest

from glissando import Grammar, _core
from glissando.data.recordings import write_records
from glissando.data.writing import texts
from glissando.data.writing.augment import augment
from glissando.data.writing.composition import hands_of, strokes_of
from glissando.data.writing.lettering import letter
from glissando.data.writing.store import WritingStore
from glissando.data.writing.typography import guide_for
from glissando.training.checkpoint import Checkpoint
from glissando.training.kinds import read_recipe

SHIPPED_RECIPE = Path(__file__).parents[1] / "recipes/handwriting.toml"
RECIPE = """
ink = "handwriting"
seed = 1
dev = ["dev.jsonl"]
train = [{ file = "digits.jsonl" }]
composed = [{ texts = "digits", count = 500 }]
augmentation = { slant = 0.1, guide_chance = 0.3 }
frames = { frames_per_height = 1.5 }
network = { embedding = 32, cells = 24, layers = 1 }
search = { word_weight = 0.3, letter_bonus = 1, beam_width = 4 }

[optimizer]
epochs = 6
batch_size = 8
learning_rate = 2e-2
warm_up = 0.05
weight_decay = 0
dropout = 0
gradient_limit = 2
muon = true
"""


def by(writer, text, rng):
    return msgspec.structs.replace(letter(text, rng), writer=writer)


@pytest.fixture
def recipe(tmp_path, rng):
    write_records(tmp_path / "digits.jsonl", [by("a", digit, rng) for digit in "0123456789" * 5])
    numbers = map(str, rng.integers(100, 100_000, 40))
    write_records(tmp_path / "dev.jsonl", [by("b", number, rng) for number in numbers])
    (tmp_path / "tiny.toml").write_text(RECIPE)
    return tmp_path / "tiny.toml"


def test_from_single_characters_to_reading_numbers(run, recipe, tmp_path):
    command = ["train", recipe, "--run", tmp_path / "run", "--device", "cpu"]
    best = Path(run(*command).strip())
    run(
        "export",
        best,
        "--float",
        "--output",
        tmp_path / "m",
        "--recordings",
        tmp_path / "dev.jsonl",
    )
    options = ["--handwriting", "--field", "none", "--model", tmp_path / "m", "--json"]
    report = msgspec.json.decode(run("evaluate", tmp_path / "dev.jsonl", *options))
    error = report["all"]["character_error"]["value"]
    assert error < 0.05
    assert error == pytest.approx(Checkpoint.load(best).description.dev_character_error, abs=0.02)

    finished = best.read_bytes()
    run(*command)
    assert best.read_bytes() == finished


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"digits", count', '"email", count', "no writer in the recordings has"),
        ('"digits", count', '"fone", count', "no such grammar"),
        ('"handwriting"', '"writing"', "Invalid value 'writing'"),
        ("height = 1.5", "height = 0", "frame settings are out of range"),
    ],
)
def test_a_wrong_recipe_is_named(run, recipe, tmp_path, old, new, message):
    recipe.write_text(RECIPE.replace(old, new))
    with pytest.raises(SystemExit, match=message):
        run("train", recipe, "--run", tmp_path / "run")


def test_a_text_is_composed_from_one_writers_characters(rng):
    records = [by("a", character, rng) for character in "Ag-"] + [by("b", "7", rng)]
    hand = hands_of(records)["a"]
    assert hand.characters == set("Ag- ")
    legs, _, g, dash = hand.write("Ag -", rng)
    assert legs[:, 0].max() < g[:, 0].min() + 0.2 < dash[:, 0].min() - 0.4
    assert (legs[:, 1].min(), legs[:, 1].max()) == pytest.approx((-1, 0), abs=0.2)
    assert g[:, 1].max() > 0.25
    assert dash[:, 1].mean() == pytest.approx(-0.4, abs=0.15)


@pytest.mark.parametrize("text", ["Hello", "new", "gypsy", "-", "7"])
def test_the_guide_that_a_text_suggests(rng, text):
    guide = guide_for(text, np.concatenate(strokes_of(letter(text, rng, sloppiness=0))))
    assert (guide.baseline, guide.height) == pytest.approx((0, 1), abs=0.15)


@pytest.mark.parametrize("name", ["phone", "date"])
def test_sampled_fields_are_varied_and_in_their_grammar(name):
    grammar = Grammar.load(name)
    sample = {*islice(texts.accepted_by(grammar.automaton, Random(0)), 200)}
    assert len(sample) > 190
    assert all(grammar.accepts(text) for text in sample if len(text) < texts.LONGEST - 1)


def test_the_shipped_augmentation_changes_ink_but_not_much(rng):
    recipe = read_recipe(SHIPPED_RECIPE)
    with TemporaryFile() as scratch:
        store = WritingStore(scratch, recipe.frames.core())
        assert not store.add(strokes_of(letter("uber", rng)), "über")
        for _ in range(200):
            assert store.add(strokes_of(letter("Quick 47", rng)), " Quick  47 ")
        pool = store.pool(np.arange(200))
    assert "".join(_core.WRITTEN_CHARACTERS[column] for column in store.targets[0]) == "Quick 47"
    before = pool.framer(recipe.frames.core()).natural_counts()
    augment(pool, recipe.augmentation, rng)
    ratios = pool.framer(recipe.frames.core()).natural_counts() / before
    assert 0.03 < ratios.std() < 0.2
    assert (pool.guides[:, 1] > 0).mean() == pytest.approx(
        recipe.augmentation.guide_chance, abs=0.1
    )
