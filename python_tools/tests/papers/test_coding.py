"""The network of Alsharif et al.: its inputs, labels, cells and optimiser."""

import numpy as np
import pytest
import torch

from glissando import GlissandoError, Layout, Recognizer, Stroke, _core, shipped
from glissando.coding import Coding
from glissando.export.convert import convert
from glissando.ink import plain
from glissando.model import Model
from glissando.training.checkpoint import Checkpoint, SwipeDescription
from glissando.training.network import Network
from glissando.training.optimizers import Optimizers
from glissando.training.peepholes import PeepholeLSTM
from glissando.training.recipe import Optimizer, Search, Shape

LETTERS = "abcdefghijklmnopqrstuvwxyz"
THEIRS = Coding(keys=LETTERS + ",'. ", letters=LETTERS + "',.")
RECIPE = """
seed = 1
lexicon = "few.lexicon"
train = [{ file = "train.jsonl" }]
dev = { file = "dev.jsonl" }
frames = { frames_per_stroke = 6, frames_per_key = 1, time_share = 0.5, longest_pause_ms = 250 }
search = { word_weight = 0, letter_bonus = 0, beam_width = 16 }

[network]
embedding = 0
cells = 16
layers = 1
inputs = "keys"
labels = "letters"

[optimizer]
epochs = 12
batch_size = 16
learning_rate = 0.03
warm_up = 0
weight_decay = 0
dropout = 0
gradient_limit = 5
"""
WORDS = ["the", "and", "you", "with", "from", "well"]


def checkpoint_of(shape, coding):
    """With random weights, peepholes among them."""
    torch.manual_seed(0)
    network = Network(shape, coding).eval()
    network.draw_weights(0.3)
    probe = torch.randn(20, coding.input_width)
    tensors = network.state_dict() | {"probe.frames": probe, "probe.output": network(probe)}
    frames = Checkpoint.load(shipped.CHECKPOINT).description.frames
    description = SwipeDescription(1, frames, shape, Search(0, 0, 16), 1, 0, coding)
    return Checkpoint(description, {k: v.detach().numpy() for k, v in tensors.items()})


def test_the_34_inputs_are_a_touch_event_and_the_key_under_it(decoder, qwerty):
    a, f, p = (qwerty.keys[index] for index in qwerty.keys_for("afp"))
    ink = [Stroke([a.x, f.x], [a.y, f.y], [0, 300]), Stroke([p.x] * 2, [-0.2] * 2, [400, 460])]
    inputs = THEIRS.inputs(decoder.frame(plain(ink)), qwerty)
    x, y, time, kind = inputs[:, :4].T
    down, up, down_again, up_again = np.flatnonzero(kind)

    assert inputs.shape[1] == 34
    assert kind[[down, up, down_again, up_again]].tolist() == [-1, 1, -1, 1]
    assert np.c_[x, y][[down, up]] == pytest.approx(qwerty.centres[qwerty.keys_for("af")], abs=1e-4)
    assert time[down] > 2 * time[down_again]
    touched = ["".join(np.array([*THEIRS.keys])[row > 0]) for row in inputs[:, 4:]]
    assert [*dict.fromkeys("".join(touched[: up + 1]))] == [*"asdf"]
    assert set(touched[down_again:]) == {""}


def test_normalising_is_global_and_leaves_an_unused_key_finite(decoder, qwerty, swipe):
    frames = np.concatenate([decoder.frame(plain(swipe(word))) for word in WORDS])
    raw = THEIRS.inputs(frames, qwerty)
    coding = THEIRS.normalising(raw)
    inputs = coding.inputs(frames, qwerty)
    assert inputs.mean(0) == pytest.approx(0, abs=1e-5)
    assert inputs.std(0) == pytest.approx(1.0 * (raw.std(0) > 0), abs=1e-5)
    assert (coding.inputs(frames[:3], qwerty) == inputs[:3]).all()


def test_letters_go_to_their_keys_whatever_the_layouts_order():
    layout = Layout.load("spanish")
    output = np.log(np.arange(1, 31, dtype=np.float32))[np.newaxis]
    [scores] = THEIRS.key_scores(layout, None, output) * np.arange(1, 31).sum()
    expected = [THEIRS.letters.find(letter) + 1 for letter in layout.alphabet]
    assert "ñ" in layout.alphabet
    assert scores == pytest.approx([*expected, 30])


@pytest.mark.parametrize("frames", [1, 2, 9, 900])
def test_a_whole_words_score_is_torchs_ctc_loss(rng, frames):
    output = rng.normal(0, 3, (frames, len(WORDS) + 1)).astype(np.float32)
    logs = torch.tensor(output).double().log_softmax(-1)
    expected = {
        word: -torch.nn.functional.ctc_loss(logs, torch.tensor([i]), [frames], [1], 6).item()
        for i, word in enumerate(WORDS)
    }
    found = Coding(words=(*WORDS,)).read(None, None, None, output, None, 4)
    assert [word for word, *_ in found] == sorted(WORDS, key=expected.get, reverse=True)[:4]
    assert [score for _, score, _ in found] == pytest.approx([expected[one[0]] for one in found])


@pytest.mark.parametrize("bidirectional", [False, True])
def test_closed_peepholes_leave_torchs_lstm(bidirectional):
    options = {"batch_first": True, "bidirectional": bidirectional}
    ours, torchs = PeepholeLSTM(5, 7, 2, **options), torch.nn.LSTM(5, 7, 2, **options)
    ours.load_state_dict(torchs.state_dict(), strict=False)
    inputs = torch.randn(3, 11, 5)
    torch.testing.assert_close(ours(inputs)[0], torchs(inputs)[0])


@pytest.mark.parametrize("bidirectional", [False, True])
@pytest.mark.parametrize("peepholes", [False, True])
def test_tflite_gives_torchs_output(bidirectional, peepholes):
    checkpoint = checkpoint_of(Shape(0, 12, 2, bidirectional, peepholes), THEIRS)
    frames, expected = checkpoint.tensors["probe.frames"], checkpoint.tensors["probe.output"]
    assert Model(convert(checkpoint, int8=False))(frames) == pytest.approx(expected, abs=1e-4)
    assert Model(convert(checkpoint, int8=True))(frames) == pytest.approx(expected, abs=0.05)


def test_the_phone_and_the_pad_refuse_such_a_model(run, tmp_path):
    file = convert(checkpoint_of(Shape(0, 4, 1), THEIRS), int8=True)
    assert Model(file).coding == THEIRS
    with pytest.raises(GlissandoError, match="not one for handwriting"):
        _core.WritingSettings.read(file)
    (tmp_path / "theirs.tflite").write_bytes(file)
    with pytest.raises(SystemExit, match="only the Python tools"):
        run("device", "push", "--model", tmp_path / "theirs.tflite")


@pytest.mark.parametrize(("decay", "rate"), [(False, 0.1), (True, 0.05)])
def test_sgd_steps_down_the_clipped_gradient(decay, rate):
    network = Network(Shape(0, 4, 1), THEIRS)
    before = network.head.bias.detach().clone()
    settings = Optimizer(1, 1, 0.1, 0, 0, 0, gradient_limit=2, sgd=True, decay=decay)
    Optimizers(network, settings).descend(
        30 * network.head.bias[0] + 40 * network.head.bias[1], 0.5
    )
    assert (before - network.head.bias)[:3].tolist() == pytest.approx([1.2 * rate, 1.6 * rate, 0])


@pytest.fixture
def recipe(tmp_path, run):
    (tmp_path / "few.txt").write_text("\n".join(WORDS))
    run("lexicon", "build", tmp_path / "few.txt", "--output", tmp_path / "few.lexicon")
    run("synthesize", *WORDS * 15, "zebra", "--seed", 1, "--output", tmp_path / "train.jsonl")
    run("synthesize", *WORDS * 5, "--seed", 2, "--output", tmp_path / "dev.jsonl")
    (tmp_path / "theirs.toml").write_text(RECIPE)
    return tmp_path / "theirs.toml"


@pytest.mark.parametrize(
    ("inputs", "labels"),
    [("keys", "letters"), ("keys", "words"), ("keys", "places"), ("motion", "letters")],
)
def test_it_trains_exports_and_decodes_like_ours(run, recipe, tmp_path, swipe, inputs, labels):
    recipe.write_text(RECIPE.replace('"keys"', f'"{inputs}"').replace('"letters"', f'"{labels}"'))
    best = run("train", recipe, "--run", tmp_path / "run", "--device", "cpu").strip()
    model, lexicon = tmp_path / "model.tflite", tmp_path / "few.lexicon"
    dev = tmp_path / "dev.jsonl"
    run("export", best, "--output", model, "--lexicon", lexicon, "--recordings", dev)
    recognizer = Recognizer.load(model=model, lexicon=lexicon)
    assert [recognizer.decode(swipe(word))[0].text for word in WORDS] == WORDS


def test_the_first_weights_have_the_recipes_deviation(run, recipe, tmp_path):
    still = RECIPE.replace("epochs = 12", "epochs = 1").replace("0.03", "1e-9")
    recipe.write_text(still + "initial_deviation = 0.01\n")
    run("train", recipe, "--run", tmp_path / "run", "--device", "cpu")
    tensors = Checkpoint.load(tmp_path / "run/best.safetensors").tensors
    for name in ("lstm.weight_ih_l0", "lstm.weight_hh_l0_reverse", "head.weight"):
        assert tensors[name].std() == pytest.approx(0.01, rel=0.1)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("seed = 1", "seed = 1\naugmentation = { flip_x_chance = 0.5 }", "moves the keys"),
        ('"few.lexicon"', '"en"', "at most 10,000 words"),
    ],
)
def test_a_recipe_that_cannot_work_is_refused(run, recipe, tmp_path, old, new, message):
    recipe.write_text(RECIPE.replace(old, new).replace('"letters"', '"words"'))
    with pytest.raises(SystemExit, match=message):
        run("train", recipe, "--run", tmp_path / "run")
