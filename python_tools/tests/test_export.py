import struct
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from ai_edge_litert import schema_py_generated as schema
from msgspec.structs import replace

from glissando import Recognizer, _core, shipped
from glissando.data.synthesis import sample_words
from glissando.export.convert import convert
from glissando.export.graph import Graph
from glissando.model import Model
from glissando.training.checkpoint import Checkpoint
from glissando.training.network import Network
from glissando_lexicon.seal import seal

ROOT = Path(__file__).parents[2]
OLD_PYTHON = ROOT / "build/old-runtime/bin/python"
ON_OLD_RUNTIME = """
import sys, numpy as np, tflite_runtime
from tflite_runtime.interpreter import Interpreter
assert tflite_runtime.__version__.startswith("2.14")
interpreter = Interpreter(sys.argv[1])
source, result = interpreter.get_input_details()[0], interpreter.get_output_details()[0]
outputs = []
for frames in np.load(sys.argv[2]).values():
    interpreter.resize_tensor_input(source["index"], (1, *frames.shape), strict=True)
    interpreter.allocate_tensors()
    interpreter.set_tensor(source["index"], frames[None])
    interpreter.invoke()
    outputs.append(interpreter.get_tensor(result["index"])[0])
np.savez(sys.argv[3], *outputs)
"""


@pytest.fixture
def checkpoint():
    return Checkpoint.load(shipped.CHECKPOINT)


@pytest.mark.parametrize("length", [1, 8, 80, 2000])
def test_any_length_gives_torchs_output(checkpoint, decoder, swipe, length):
    network = Network(checkpoint.description.network).eval()
    network.take_weights(checkpoint)
    [stroke] = swipe("extraordinarily", sloppiness=1)
    frames = np.resize(decoder.frame([(stroke.x, stroke.y, stroke.t)]), (length, _core.FRAME_WIDTH))
    expected = network(torch.tensor(frames)).detach().numpy()

    assert Model(convert(checkpoint, int8=False))(frames) == pytest.approx(expected, abs=2e-3)
    assert np.abs(Model.load()(frames) - expected).mean() < 0.05


def test_the_shipped_model_is_small_int8_and_built_in_operators_only():
    file = shipped.MODEL.read_bytes()
    model = schema.ModelT.InitFromPackedBuf(file)
    sizes = dict.fromkeys(
        (schema.TensorType.INT8, schema.TensorType.FLOAT32, schema.TensorType.INT32), 0
    )
    for tensor in model.subgraphs[0].tensors:
        if tensor.buffer:
            data = model.buffers[tensor.buffer].data
            assert (data.ctypes.data - np.frombuffer(file, np.uint8).ctypes.data) % 16 == 0
            sizes[tensor.type] += np.prod(tensor.shape)
    assert len(file) <= 1_000_000
    assert sizes[schema.TensorType.INT8] > 0.9 * sum(sizes.values())
    assert schema.BuiltinOperator.CUSTOM not in [code.builtinCode for code in model.operatorCodes]


def test_the_launcher_rebuilds_the_shipped_model(tmp_path):
    command = [sys.executable, ROOT / "python_tools/export.py", "--output", tmp_path / "model"]
    printed = subprocess.check_output(command, text=True)
    assert (tmp_path / "model").read_bytes() == shipped.MODEL.read_bytes()
    assert all(word in printed for word in ("bytes", "agreement", "ms a record"))


def test_version_1_models_and_checkpoints_without_a_reranker_still_decode(
    checkpoint, english, qwerty, swipe
):
    del checkpoint.tensors["reranker"]
    checkpoint.description.search = replace(checkpoint.description.search, beam_depth=0)
    new = convert(checkpoint, int8=True)
    root, identifier = struct.unpack_from("<I4s", new)
    gap = 8 + len(bytes(_core.ModelSettings.read(new)))
    gap += -gap % 16
    body = new[24:60] + bytes(12) + new[24 + gap :]
    old = seal(b"GMOD", 1, body, head=struct.pack("<I4s", root - gap + 48, identifier))
    ink = swipe("keyboard", sloppiness=1)
    found = [Recognizer(Model(file), qwerty, english).decode(ink) for file in (old, new)]
    assert found[0] == found[1]
    assert found[0][0].text == "keyboard"


def test_other_exports_land_beside_their_checkpoint(run, tmp_path, checkpoint):
    checkpoint.save(tmp_path / "mine.safetensors")
    swipes = ROOT / "examples/swipes.jsonl"
    run("export", tmp_path / "mine.safetensors", "--float", "--recordings", swipes)
    assert (tmp_path / "mine.float.tflite").read_bytes() == convert(checkpoint, int8=False)


def test_a_model_that_lost_accuracy_is_not_written(run, tmp_path, monkeypatch):
    exact = Graph.int8_constant
    monkeypatch.setattr(Graph, "int8_constant", lambda graph, values: exact(graph, values.round()))
    (tmp_path / "model").write_text("the last good one")
    with pytest.raises(SystemExit, match="not written"):
        run("export", "--output", tmp_path / "model")
    assert (tmp_path / "model").read_text() == "the last good one"


def test_a_damaged_checkpoint_is_refused(run, tmp_path, checkpoint):
    path = tmp_path / "bad.safetensors"
    checkpoint.tensors["head.bias"] = checkpoint.tensors["head.bias"] + 1
    checkpoint.save(path)
    with pytest.raises(SystemExit, match="output that torch gave"):
        run("export", path)
    path.write_bytes(path.read_bytes()[:5000])
    with pytest.raises(SystemExit, match="not a usable checkpoint"):
        run("export", path)
    assert [*tmp_path.iterdir()] == [path]


@pytest.mark.skipif(
    not [*OLD_PYTHON.parents[1].glob("lib/*/site-packages/tflite_runtime")],
    reason="needs tflite-runtime 2.14 on Python 3.11 for Linux: make old-runtime",
)
def test_an_old_runtime_gives_the_same_words(tmp_path, decoder, english, qwerty, swipe, rng):
    strokes = [swipe(word, sloppiness=1)[0] for word in sample_words(english, qwerty, rng, 500)]
    inputs = [decoder.frame([(stroke.x, stroke.y, stroke.t)]) for stroke in strokes]
    inputs += [inputs[0], inputs[0]]
    np.savez(tmp_path / "in.npz", *inputs)
    files = [shipped.MODEL, tmp_path / "in.npz", tmp_path / "out.npz"]
    subprocess.run([OLD_PYTHON, "-c", ON_OLD_RUNTIME, *files], check=True)
    outputs = [*np.load(tmp_path / "out.npz").values()]

    model = Model.load()
    for stroke, output in zip(strokes, outputs, strict=False):
        own = model(decoder.frame([(stroke.x, stroke.y, stroke.t)]))
        assert decoder.decode(output, None, 1)[0][0] == decoder.decode(own, None, 1)[0][0]
    assert (outputs[0] == outputs[-1]).all(), "state passed from one call to the next"
