import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryFile

import msgspec
import numpy as np
import pytest
import torch

from glissando import Layout, Stroke, shipped
from glissando.data.augment import Augmentation, augment
from glissando.data.recordings import Record
from glissando.data.store import SwipeStore
from glissando.training.batches import Batch, make_round
from glissando.training.checkpoint import Checkpoint
from glissando.training.kinds import read_recipe
from glissando.training.loop import train
from glissando.training.losses import ranking_loss
from glissando.training.network import Network
from glissando.training.recipe import Ranking, Search
from glissando.training.rivals import Rivals

SHIPPED_RECIPE = Path(__file__).parents[1] / "recipes/swipe.toml"


@pytest.fixture
def recipe(tmp_path, run):
    """The shipped recipe, shrunk to seconds."""
    run("synthesize", "--count", 500, "--seed", 1, "--output", tmp_path / "train.jsonl.gz")
    run("synthesize", "--count", 100, "--seed", 2, "--output", tmp_path / "dev.jsonl")
    settings = msgspec.to_builtins(read_recipe(SHIPPED_RECIPE))
    del settings["start_from"], settings["distillation"]
    del settings["optimizer"]["initial_deviation"]  # TOML has no None.
    settings["train"] = [{"file": "train.jsonl.gz"}]
    settings["synthetic"] = [{"count": 100, "layouts": ["qwertz", "dvorak"], "words_joined": 2}]
    run("synthesize", *"ai" * 10, "--output", tmp_path / "taps.jsonl")
    settings["constructed"][0] |= {"file": "train.jsonl.gz", "taps": "taps.jsonl"}
    settings["reranker"] |= {"swipes": 200, "epochs": 1}
    settings["dev"] = {"file": "dev.jsonl"}
    settings["network"] |= {"embedding": 16, "cells": 16}
    settings["optimizer"] |= {
        "epochs": 6,
        "batch_size": 16,
        "learning_rate": 6e-3,
        "dropout": 0.1,
        "bfloat16": False,
    }
    settings["search"]["beam_width"] = 32
    settings["ranking"]["start"] = 0.7
    path = tmp_path / "tiny.toml"
    path.write_text("\n".join(f"{k} = {inline_toml(v)}" for k, v in settings.items()))
    return path


def inline_toml(value):
    return re.sub(r'"(\w+)":', r"\1 = ", msgspec.json.encode(value).decode())


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=pytest.mark.hardware)])
def test_from_recipe_to_words(run, recipe, tmp_path, device):
    if device == "cuda" and not torch.cuda.is_available():
        pytest.skip("needs a GPU")
    best = Path(run("train", recipe, "--run", tmp_path / "run", "--device", device).strip())
    run(
        "export",
        best,
        "--float",
        "--output",
        tmp_path / "m",
        "--recordings",
        tmp_path / "dev.jsonl",
    )
    report = run("evaluate", tmp_path / "dev.jsonl", "--model", tmp_path / "m", "--json")
    top1 = msgspec.json.decode(report)["all"]["top"]["1"]["value"]
    assert top1 >= 0.8
    assert top1 == pytest.approx(Checkpoint.load(best).description.dev_top1, abs=0.011)


def test_a_run_can_start_from_a_checkpoint(run, recipe, tmp_path):
    """One epoch at so low a rate would teach random weights nothing."""
    network = inline_toml(read_recipe(SHIPPED_RECIPE).network)
    text = re.sub(r"network = .*", f"network = {network}", recipe.read_text())
    text = re.sub(r"learning_rate = [^,]*", "learning_rate = 1e-6", text)
    text = re.sub(r"(?m)^reranker = .*\n?", "", text)
    start = f"start_from = '{shipped.CHECKPOINT}'\n"
    recipe.write_text(start + text.replace("epochs = 6", "epochs = 1"))
    printed = run("train", recipe, "--run", tmp_path / "run", "--device", "cpu")
    best, first = Checkpoint.load(Path(printed.strip())), Checkpoint.load(shipped.CHECKPOINT)
    assert best.description.dev_top1 > 0.85
    assert best.tensors["reranker"].tolist() == first.tensors["reranker"].tolist()


def test_a_pruned_network_learns_from_its_teacher(run, recipe, tmp_path, capsys):
    """Without the ranking loss it never sees a label."""
    text = re.sub(r"(?m)^(ranking|reranker) = .*\n?", "", recipe.read_text())
    teacher = f"start_from = '{shipped.CHECKPOINT}'\ndistillation = {{weight = 1}}\n"
    recipe.write_text(teacher + text.replace("epochs = 6", "epochs = 3"))
    best = train(read_recipe(recipe), tmp_path, tmp_path / "run", "cpu")
    losses = [float(loss) for loss in re.findall(r"loss (.*), dev", capsys.readouterr().err)]
    described = Checkpoint.load(best).description
    assert losses[-1] < 0.8 * losses[0]
    assert (described.network.cells, described.epoch) == (16, 3)
    assert described.dev_top1 > 0.85

    recipe.write_text(teacher + text.replace("cells = 16", "cells = 500"))
    with pytest.raises(SystemExit, match="or narrower"):
        run("train", recipe, "--run", tmp_path / "wider")


def test_each_shipped_recipe_makes_the_network_that_the_next_needs():
    base, large = (read_recipe(SHIPPED_RECIPE.with_stem(f"swipe-{n}")) for n in ("base", "large"))
    last = read_recipe(SHIPPED_RECIPE)
    teacher = Checkpoint.load(shipped.MODELS.parent / last.start_from).description
    pupil = Checkpoint.load(shipped.CHECKPOINT).description
    assert base.frames == large.frames == teacher.frames
    assert base.network == large.network == teacher.network
    assert (last.frames, last.network) == (pupil.frames, pupil.network)


def test_a_processor_without_bfloat16_trains_in_float32(monkeypatch):
    shape = read_recipe(SHIPPED_RECIPE).network
    asked, plain = Network(shape, bfloat16=True), Network(shape)
    asked.load_state_dict(plain.state_dict())
    frames = torch.randn(2, 10, plain.input_width, generator=torch.Generator().manual_seed(0))
    assert torch.allclose(asked(frames), plain(frames), atol=0.05)
    monkeypatch.setattr(torch.cpu, "get_capabilities", dict)
    assert torch.equal(asked(frames), plain(frames))


def test_a_killed_run_resumes_to_the_same_weights(recipe, tmp_path):
    def command(name):
        program = Path(sys.executable).with_name("glissando")
        return [program, "train", recipe, "--run", tmp_path / name, "--device", "cpu"]

    with subprocess.Popen(command("killed"), stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if line.startswith("epoch 2"))
        process.kill()
    resumed, whole = (
        subprocess.run(command(name), check=True, capture_output=True, text=True).stderr
        for name in ("killed", "whole")
    )
    assert "resuming" in resumed
    assert "epoch 6: " in resumed
    assert "epoch 1: " not in resumed
    killed_best, whole_best = (tmp_path / name / "best.safetensors" for name in ("killed", "whole"))
    assert killed_best.read_bytes() == whole_best.read_bytes()

    by_epoch = [float(top1) for top1 in re.findall(r"loss .*, dev top-1 (.*)%", whole)]
    assert by_epoch[Checkpoint.load(whole_best).description.epoch - 1] == max(by_epoch)

    recipe.write_text(recipe.read_text().replace("seed = ", "seed = 7"))
    assert (
        "another recipe" in subprocess.run(command("whole"), capture_output=True, text=True).stderr
    )
    assert killed_best.read_bytes() == whole_best.read_bytes()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("seed = ", 'start_from = "absent"\nseed = ', "absent: no such checkpoint"),
        ("seed = ", f"start_from = '{shipped.CHECKPOINT}'\nseed = ", "differ from the recipe's"),
        ("seed = ", "distillation = {weight = 1}\nseed = ", "network of start_from"),
        ("cells", "cels", "unknown field `cels`"),
        ("epochs = 6", "epochs = 0", r"optimizer\.epochs"),
        ("time_share = ", "time_share = -", "frame settings are out of range"),
        ("dev.jsonl", "absent.jsonl", "absent.jsonl: No such file"),
    ],
)
def test_a_wrong_recipe_is_named(run, recipe, tmp_path, old, new, message):
    recipe.write_text(recipe.read_text().replace(old, new))
    with pytest.raises(SystemExit, match=message):
        run("train", recipe, "--run", tmp_path / "run")


@pytest.fixture
def store():
    with TemporaryFile() as scratch:
        yield SwipeStore(scratch)


def test_the_store_keeps_strokes_in_key_units(store, qwerty):
    ink = [
        Stroke([0.5, 0.6], [0.5, 0.5], [1.8e12, 1.8e12 + 17]),
        Stroke([0.1], [0.5], [1.8e12 + 90]),
    ]
    assert not store.add(Record(ink, text="да"), qwerty)
    assert store.add(Record(ink, text="Gha"), qwerty)
    pool = store.pool(np.array([0]))
    assert pool.points == pytest.approx(np.array([[0, 1, -4], [0, 0, 0], [0, 17, 90]]), abs=1e-4)
    assert pool.starts_stroke.tolist() == [True, False, True]
    assert pool.keys[0, [*store.targets[0]]] == pytest.approx(pool.points[:2].T, abs=1e-4)


@pytest.mark.parametrize(("balance", "ratio"), [(0, 9), (0.5, 3), (1, 1)])
def test_an_epoch_draws_words_by_their_balance(store, qwerty, swipe, balance, ratio):
    for word in ["the"] * 900 + ["zebra"] * 100:
        store.add(Record(swipe(word), text=word), qwerty)
    store.weigh(2, balance)
    batches = make_round(store, read_recipe(SHIPPED_RECIPE), 0)
    lengths = [len(target) for batch in batches for target in batch.targets]
    assert len(lengths) == pytest.approx(2000, rel=0.03)
    assert lengths.count(3) / lengths.count(5) == pytest.approx(ratio, rel=0.1)


def test_augmented_ink_still_runs_between_its_keys(store, qwerty, swipe, rng):
    for layout in (qwerty, Layout.load("qwertz")) * 20:
        store.add(Record(swipe("plane", layout, sloppiness=0), text="plane"), layout)
    pool, plain = store.pool(np.arange(40)), store.pool(np.arange(40))
    augment(pool, Augmentation(0.5, 0.5, 0.2, 0.2, 1, sparse_chance=0.5, lift_chance=0.5), rng)

    lasts = pool.sizes.cumsum() - 1
    for points, letter in ((lasts - pool.sizes + 1, 0), (lasts, -1)):
        keys = [target[letter] for target in store.targets]
        assert pytest.approx(pool.keys[range(40), keys], abs=0.01) == pool.points[:2, points].T
    assert np.nanmean(np.abs(pool.keys - plain.keys)) > 1
    assert pool.sizes.sum() == pool.points.shape[1] < plain.sizes.sum()
    assert 45 < pool.starts_stroke.sum() < 75


def test_the_ranking_loss_is_the_right_words_share_in_the_search(english, qwerty):
    (i, o, n), blank = qwerty.keys_for("ion"), len(qwerty.keys)
    scores = torch.full((1, 2, blank + 1), -60.0)
    scores[0, 0, [i, o]], scores[0, 1, n] = torch.tensor([0.3, 0.7]).log(), 0
    batch = Batch(None, None, [bytes([o, n])], [qwerty])
    settings = Ranking(start=0, rivals=4, sharpness=1, floor=1e-9, ctc_weight=0)
    loss = ranking_loss(scores, batch, Rivals(english, Search(1, 0, 8)), settings)

    on, in_ = (np.exp(english.find(word)[0].log_probability) for word in ("on", "in"))
    assert loss.item() == pytest.approx(-np.log(0.7 * on / (0.7 * on + 0.3 * in_)), abs=1e-4)
