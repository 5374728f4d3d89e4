"""A copy of the keyboard on a device: its recordings, and its model and lexicon."""

import re
from collections import defaultdict
from pathlib import Path

import msgspec

from glissando.data.recordings import Record
from glissando.device.device import Device
from glissando.device.errors import DeviceError
from glissando.errors import blaming
from glissando.shipped import NameOrFile, locate

OWNERS = "org.glissando.keyboard"


class _Saved(Record, kw_only=True):
    layout: str


class App:
    """The other side of it is `AdbProvider.kt`."""

    def __init__(self, device: Device, package: str = OWNERS) -> None:
        self._device = device
        self._package = package
        self._uri = f"content://{package}.adb"

    def recordings(self) -> dict[str, list[str]]:
        """The lines of the app's recording file, by the layout that they were swiped on."""
        by_layout: dict[str, list[str]] = defaultdict(list)
        count = int(self._call("count"))
        lines = [*self._device.lines("content", "read", "--uri", self._uri)] if count else []
        if len(lines) < count:
            raise DeviceError(f"only {len(lines)} of the {count} recordings came; try again")
        # What follows the counted lines is one that was never finished.
        for number, line in enumerate(lines[:count], 1):
            with blaming(f"the recordings on {self._device.name}, line {number}"):
                by_layout[msgspec.json.decode(line, type=_Saved).layout].append(line)
        return by_layout

    def push(self, model: Path | None, lexicon: NameOrFile | None) -> None:
        words = locate(lexicon, "lexicon", ".lexicon") if lexicon else None
        files = {"model": model, "lexicon": words}
        given = {name: path.read_bytes() for name, path in files.items() if path}
        with self._device.holding(given) as folder:
            self._call("push", "--arg", folder)

    def reset(self) -> None:
        self._call("reset")

    def _call(self, method: str, *options: str) -> str:
        name = self._device.name
        if not self._device.has(self._package):
            raise DeviceError(f"Glissando is not on {name}. Run `glissando device install`.")
        output = self._device.run(
            "content", "call", "--uri", self._uri, "--method", method, *options
        )
        answer = re.search(r"Bundle\[\{(result|error)=(.*)\}\]", output, re.DOTALL)
        if not answer:
            raise DeviceError(
                f"Glissando on {name} did not answer. Unlock the device, or update the app with"
                " `glissando device install`."
            )
        if answer[1] == "error":
            raise DeviceError(f"Glissando on {name} refused: {answer[2]}")
        return answer[2]
