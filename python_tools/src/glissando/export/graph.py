"""Writes a TFLite graph, operator by operator, through the runtime's own schema."""

from collections.abc import Sequence
from typing import Any

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from numpy.typing import NDArray

ABSENT = -1  # in place of an optional input
SCHEMA_VERSION = 3
BUFFER_ALIGNMENT = 16


class _AlignedBuffer(schema.BufferT):  # type: ignore[misc]
    """The schema asks for aligned data, but its generated Python does not see to it."""

    def Pack(self, builder: flatbuffers.Builder) -> int:  # noqa: N802
        builder.Prep(BUFFER_ALIGNMENT, len(self.data))
        return int(super().Pack(builder))


class Graph:
    """Tensors are known by their indices. Activations have the shape (1, frames, width)."""

    def __init__(self) -> None:
        self._tensors: list[Any] = []
        self._operators: list[Any] = []
        self._codes: list[tuple[int, int]] = []
        self._buffers = [schema.BufferT()]

    def activation(self, width: int) -> int:
        return self._tensor(shape=[1, 1, width], shapeSignature=[1, -1, width])

    def variable(self, width: int) -> int:
        return self._tensor(shape=[1, width], isVariable=True)

    def constant(self, values: NDArray[np.float32]) -> int:
        return self._stored(values, type=schema.TensorType.FLOAT32)

    def int8_constant(self, values: NDArray[np.float32]) -> int:
        """Symmetric, with one scale: old runtimes take no other kind of int8 weights."""
        scale = float(np.abs(values).max()) / 127 or 1.0
        return self._stored(
            np.rint(values / scale).astype(np.int8),
            type=schema.TensorType.INT8,
            quantization=schema.QuantizationParametersT(scale=[scale], zeroPoint=[0]),
        )

    def apply(
        self, name: str, inputs: Sequence[int], output: int, options: Any = None, version: int = 1
    ) -> int:
        code = (getattr(schema.BuiltinOperator, name), version)
        if code not in self._codes:
            self._codes.append(code)
        kind = type(options).__name__.removesuffix("T") if options else "NONE"
        self._operators.append(
            schema.OperatorT(
                opcodeIndex=self._codes.index(code),
                inputs=list(inputs),
                outputs=[output],
                builtinOptionsType=getattr(schema.BuiltinOptions, kind),
                builtinOptions=options,
            )
        )
        return output

    def flatbuffer(self, source: int, result: int) -> bytes:
        graph = schema.SubGraphT(
            tensors=self._tensors, operators=self._operators, inputs=[source], outputs=[result]
        )
        codes = [
            schema.OperatorCodeT(builtinCode=code, deprecatedBuiltinCode=min(code, 127), version=v)
            for code, v in self._codes
        ]
        model = schema.ModelT(
            version=SCHEMA_VERSION, operatorCodes=codes, subgraphs=[graph], buffers=self._buffers
        )
        builder = flatbuffers.Builder()
        builder.Finish(model.Pack(builder), file_identifier=b"TFL3")
        return bytes(builder.Output())

    def _stored(self, values: NDArray[Any], **fields: Any) -> int:
        self._buffers.append(_AlignedBuffer(data=np.frombuffer(values.tobytes(), np.uint8)))
        return self._tensor(shape=list(values.shape), buffer=len(self._buffers) - 1, **fields)

    def _tensor(self, **fields: Any) -> int:
        self._tensors.append(schema.TensorT(name=f"t{len(self._tensors)}", **fields))
        return len(self._tensors) - 1
