"""The network of training/network.py in TFLite's built-in operators, for ink of any length."""

import struct

import msgspec
import numpy as np
from ai_edge_litert import schema_py_generated as schema

from glissando import _core
from glissando.coding import OURS, Coding
from glissando.export.graph import ABSENT, BUFFER_ALIGNMENT, Graph
from glissando.training.checkpoint import Checkpoint, WritingDescription
from glissando.training.recipe import model_settings
from glissando.training.writing.recipe import writing_settings
from glissando_lexicon.seal import SEAL_SIZE, seal

Settings = _core.ModelSettings | _core.WritingSettings

_ACTIVATION = schema.ActivationFunctionType


def convert(checkpoint: Checkpoint, *, int8: bool) -> bytes:
    """The same checkpoint always gives the same bytes."""
    description = checkpoint.description
    layers = _Layers(checkpoint, int8)
    settings: Settings
    if isinstance(description, WritingDescription):
        settings = writing_settings(description.frames, description.search)
    else:
        reranker = checkpoint.tensors.get("reranker")
        settings = model_settings(description.frames, description.search, reranker)
    shape, coding = description.network, checkpoint.coding
    hidden = frames = layers.graph.activation(checkpoint.tensors["probe.frames"].shape[1])
    if shape.embedding:
        hidden = layers.dense("embedding", frames, _ACTIVATION.RELU)
    for layer in range(shape.layers):
        name = f"l{layer}"
        hidden = layers.blstm(name, hidden) if shape.bidirectional else layers.lstm(name, hidden)
    output = layers.dense("head", hidden, _ACTIVATION.NONE)
    return describe(layers.graph.flatbuffer(frames, output), settings, coding)


def _labels_and_width(settings: Settings, coding: Coding) -> tuple[int, int]:
    if isinstance(settings, _core.WritingSettings):
        return _core.LABELS_OF_ASCII, _core.WRITING_FRAME_WIDTH
    return _core.LABELS_FROM_LAYOUT if coding == OURS else _core.LABELS_OF_CODING, _core.FRAME_WIDTH


def describe(flatbuffer: bytes, settings: Settings, coding: Coding = OURS) -> bytes:
    """Opens a gap after the flatbuffer's first eight bytes, for the seal and the settings.

    A flatbuffer's offsets are relative, so only the one to its root has to change.
    """
    header = struct.pack("<II", *_labels_and_width(settings, coding)) + bytes(settings)
    if coding != OURS:
        header += msgspec.json.encode(coding) + b"\0"
    header += bytes(-len(header) % BUFFER_ALIGNMENT)
    root, identifier = struct.unpack_from("<I4s", flatbuffer)
    head = struct.pack("<I4s", root + SEAL_SIZE + len(header), identifier)
    return seal(b"GMOD", _core.MODEL_VERSION, header + flatbuffer[len(head) :], head=head)


class _Layers:
    def __init__(self, checkpoint: Checkpoint, int8: bool) -> None:
        self.graph = Graph()
        self._tensors = checkpoint.tensors
        self._cells = checkpoint.description.network.cells
        self._int8 = int8

    def dense(self, name: str, source: int, activation: int) -> int:
        """In float: these layers are tiny, and positions need more than eight bits."""
        graph = self.graph
        weight, bias = self._tensors[f"{name}.weight"], self._tensors[f"{name}.bias"]
        options = schema.FullyConnectedOptionsT(
            fusedActivationFunction=activation, keepNumDims=True
        )
        inputs = [source, graph.constant(weight), graph.constant(bias)]
        return graph.apply("FULLY_CONNECTED", inputs, graph.activation(len(bias)), options, 5)

    def blstm(self, name: str, source: int) -> int:
        """One operator for both ways, since each is prepared again for every length of ink."""
        ways = [*self._weights(name), *self._weights(f"{name}_reverse")]
        states = [self._fresh_state() for _ in range(4)]
        options = schema.BidirectionalSequenceLSTMOptionsT(
            fusedActivationFunction=_ACTIVATION.TANH,
            mergeOutputs=True,
            timeMajor=False,
            asymmetricQuantizeInputs=self._int8,
        )
        inputs = [source, *ways, *states, *[ABSENT] * 9]  # a second input, and its weights
        output = self.graph.activation(2 * self._cells)
        version = 3 if self._int8 else 1
        return self.graph.apply("BIDIRECTIONAL_SEQUENCE_LSTM", inputs, output, options, version)

    def lstm(self, name: str, source: int) -> int:
        weights, states = self._weights(name), [self._fresh_state() for _ in range(2)]
        options = schema.UnidirectionalSequenceLSTMOptionsT(
            fusedActivationFunction=_ACTIVATION.TANH, asymmetricQuantizeInputs=self._int8
        )
        inputs = [source, *weights, *states, *[ABSENT] * 4]  # layer normalisation
        output = self.graph.activation(self._cells)
        version = 3 if self._int8 else 1
        return self.graph.apply("UNIDIRECTIONAL_SEQUENCE_LSTM", inputs, output, options, version)

    def _weights(self, name: str) -> list[int]:
        """Of one layer in one direction."""
        graph, tensors = self.graph, self._tensors
        weights = graph.int8_constant if self._int8 else graph.constant
        bias = tensors[f"lstm.bias_ih_{name}"] + tensors[f"lstm.bias_hh_{name}"]
        peepholes = tensors.get(f"lstm.peepholes_{name}")
        # torch and TFLite both order the gates input, forget, cell, output.
        return [
            *map(weights, np.split(tensors[f"lstm.weight_ih_{name}"], 4)),
            *map(weights, np.split(tensors[f"lstm.weight_hh_{name}"], 4)),
            *([ABSENT] * 3 if peepholes is None else map(weights, peepholes)),
            *map(graph.constant, np.split(bias, 4)),
            *[ABSENT] * 2,  # projection
        ]

    def _fresh_state(self) -> int:
        """The operator keeps its state between calls, so the graph itself clears it first."""
        like = self.graph.constant(np.zeros((1, self._cells), np.float32))
        return self.graph.apply("ZEROS_LIKE", [like], self.graph.variable(self._cells))
