"""Training in several processes, under torchrun."""

import subprocess
import sys

import pytest
import torch

from glissando.data.recordings import write_records
from glissando.data.synthesis import synthesize
from glissando.data.writing.lettering import letter

# SGD, since Adam would hide a gradient of the wrong size. One batch has a single ink.
COMMON = """
seed = 1
train = [{ file = "ink.jsonl" }]
network = { embedding = 8, cells = 8, layers = 1 }
search = { word_weight = 0, letter_bonus = 0, beam_width = 1 }
"""
OPTIMIZER = """
[optimizer]
sgd = true
epochs = 3
batch_size = 2
learning_rate = 0.02
warm_up = 0
weight_decay = 0
dropout = 0
gradient_limit = 1e6
"""
OWN = {
    "swipes": """
dev = { file = "ink.jsonl" }
augmentation = { flip_x_chance = 0.5, wobble = 0.1 }
frames = { frames_per_stroke = 6, frames_per_key = 1, time_share = 0.5, longest_pause_ms = 250 }
""",
    "handwriting": """
ink = "handwriting"
dev = ["ink.jsonl"]
frames = { frames_per_height = 1.5 }
""",
}


@pytest.mark.parametrize("kind", OWN)
def test_two_processes_match_one(run, tmp_path, rng, qwerty, kind):
    texts = ["a", "it", "the", "with", "going", "little", "everybody"]
    inks = [letter(t, rng) if kind == "handwriting" else synthesize(t, qwerty, rng) for t in texts]
    write_records(tmp_path / "ink.jsonl", inks)
    recipe, still = tmp_path / "recipe.toml", tmp_path / "still.toml"
    recipe.write_text(COMMON + OWN[kind] + OPTIMIZER)
    still.write_text(recipe.read_text().replace("0.02", "1e-12"))

    run("train", recipe, "--run", tmp_path / "one", "--device", "cpu")
    run("train", still, "--run", tmp_path / "still", "--device", "cpu")
    launcher = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node", "2"]
    launcher += ["--standalone", "--local-addr", "127.0.0.1"]
    command = [
        "-m",
        "--",
        "glissando",
        "train",
        recipe,
        "--run",
        tmp_path / "two",
        "--device",
        "cpu",
    ]
    team = subprocess.run([*launcher, *command], capture_output=True, text=True)

    assert team.stdout == f"{tmp_path / 'two/best.safetensors'}\n", team.stderr
    assert team.stderr.count("in 2 processes") == team.stderr.count("epoch 3: ") == 1
    one, two, first = (
        torch.load(tmp_path / name / "state.pt")["network"] for name in ("one", "two", "still")
    )
    torch.testing.assert_close(two, one, rtol=0, atol=1e-5)
    assert all((one[name] - first[name]).abs().max() > 1e-3 for name in one)
