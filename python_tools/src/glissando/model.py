"""Runs a .tflite model: frames in, a row of output for each."""

from pathlib import Path
from typing import ClassVar, Self

import msgspec
import numpy as np
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from numpy.typing import NDArray

from glissando import _core, shipped
from glissando.coding import OURS, Coding
from glissando.errors import GlissandoError, blaming


class _Network:
    """For one thread at a time. Its settings must be read first, since that checks the file."""

    SHIPPED: ClassVar[Path]
    _input_width: int

    def __init__(self, file: bytes) -> None:
        # XNNPACK has no LSTM, and would plan the few other operators again for every length.
        self._interpreter = Interpreter(
            model_content=file,
            num_threads=1,
            experimental_op_resolver_type=OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES,
        )
        self._input = self._interpreter.get_input_details()[0]["index"]
        self._output = self._interpreter.get_output_details()[0]["index"]
        self(np.zeros((1, self._input_width), np.float32))  # A graph that does not fit fails now.

    @classmethod
    def load(cls, path: shipped.NameOrFile | None = None) -> Self:
        path = path or cls.SHIPPED
        if not Path(path).is_file():
            raise GlissandoError(f"{path}: no such model file")
        with blaming(path, ValueError, RuntimeError):
            return cls(Path(path).read_bytes())

    def __call__(self, frames: NDArray[np.float32]) -> NDArray[np.float32]:
        interpreter = self._interpreter
        interpreter.resize_tensor_input(self._input, (1, *frames.shape))
        interpreter.allocate_tensors()
        interpreter.set_tensor(self._input, frames[np.newaxis])
        interpreter.invoke()
        output: NDArray[np.float32] = interpreter.get_tensor(self._output)[0]
        return output


class Model(_Network):
    """For swipes."""

    SHIPPED = shipped.MODEL

    def __init__(self, file: bytes) -> None:
        self.settings, coding = _core.ModelSettings.read_with_coding(file)
        self.coding = msgspec.json.decode(coding, type=Coding) if coding else OURS
        self._input_width = self.coding.input_width
        super().__init__(file)


class WritingModel(_Network):
    SHIPPED = shipped.WRITING_MODEL
    _input_width = _core.WRITING_FRAME_WIDTH

    def __init__(self, file: bytes) -> None:
        self.settings = _core.WritingSettings.read(file)
        super().__init__(file)
