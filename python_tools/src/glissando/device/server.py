"""Reaches devices through an adb server that is already running."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from adbutils import AdbClient, AdbError

from glissando.device.errors import ConnectionLostError, DeviceError, UnauthorisedError
from glissando.device.transport import SILENCE_S


class ViaServer:
    def __init__(self, client: AdbClient, name: str, state: str) -> None:
        self.name = name
        self._device = client.device(name)
        self._state = state

    def stream(self, service: str, argument: str) -> Iterator[bytes]:
        with self._errors_explained(), self._device.open_transport(timeout=SILENCE_S) as stream:
            stream.send_command(f"{service}:{argument}")
            stream.check_okay()
            yield from iter(partial(stream.recv, 1 << 16), b"")

    def push(self, data: bytes, path: str) -> None:
        with self._errors_explained():
            self._device.sync.push(data, path, mode=0o644, check=True)

    def close(self) -> None:
        """Each command has had a connection of its own."""

    @contextmanager
    def _errors_explained(self) -> Iterator[None]:
        if self._state in ("unauthorized", "authorizing"):
            raise UnauthorisedError(self.name)
        if self._state != "device":
            raise DeviceError(f"{self.name} is not ready: `adb devices` says why.")
        try:
            yield
        except (AdbError, OSError, EOFError):
            raise ConnectionLostError(self.name) from None


def held_by_server() -> list[ViaServer] | None:
    """None if no server runs. This starts none."""
    client = AdbClient()
    if not is_listening(client.host, client.port):
        return None
    return [ViaServer(client, each.serial, each.state) for each in client.list()]


def is_listening(host: str, port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(0.2)
        return probe.connect_ex((host, port)) == 0
