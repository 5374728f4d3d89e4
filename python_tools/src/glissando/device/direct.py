"""Talks to a device's adbd without an adb server, over USB or a socket."""

import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import usb1
from adb_shell import exceptions
from adb_shell.auth.keygen import keygen
from adb_shell.auth.sign_cryptography import CryptographySigner
from adb_shell.transport.base_transport import BaseTransport

from glissando.device import usb
from glissando.device.errors import ConnectionLostError, DeviceError, UnauthorisedError
from glissando.device.transport import SILENCE_S
from glissando.progress import console

# isort: split
from adb_shell.adb_device import AdbDevice  # Only after `usb` has seen to libusb.

CONNECT_S = 5
DIALOG_S = 30
_BROKEN = (
    OSError,
    usb1.USBError,
    exceptions.AdbTimeoutError,
    exceptions.InvalidChecksumError,
    exceptions.InvalidCommandError,
    exceptions.InvalidResponseError,
    exceptions.UsbReadFailedError,
    exceptions.UsbWriteFailedError,
)


class SocketLink(BaseTransport):  # type: ignore[misc]
    """adb-shell's own TCP link drops the rest of a partial write, and spins at a closed socket."""

    def __init__(self, dial: Callable[[], socket.socket]) -> None:
        self._dial = dial
        self._socket: socket.socket | None = None

    def connect(self, transport_timeout_s: float) -> None:
        self._socket = self._dial()

    def close(self) -> None:
        if self._socket:
            self._socket.close()

    def bulk_read(self, numbytes: int, transport_timeout_s: float) -> bytes:
        if data := self._within(transport_timeout_s).recv(numbytes):
            return data
        raise ConnectionResetError("the other side hung up")

    def bulk_write(self, data: bytes, transport_timeout_s: float) -> int:
        self._within(transport_timeout_s).sendall(data)
        return len(data)

    def _within(self, seconds: float) -> socket.socket:
        assert self._socket
        self._socket.settimeout(seconds)
        return self._socket


class Direct:
    """`find_link` is asked for each connection, since a replugged phone is a new USB device."""

    def __init__(self, name: str, find_link: Callable[[], BaseTransport]) -> None:
        self.name = name
        self._find_link = find_link
        self._adb: AdbDevice | None = None

    def stream(self, service: str, argument: str) -> Iterator[bytes]:
        with self._connection() as adb:
            # Its public calls offer only the old shell service.
            yield from adb._streaming_service(
                service.encode(), argument.encode(), read_timeout_s=SILENCE_S, decode=False
            )

    def push(self, data: bytes, path: str) -> None:
        with self._connection() as adb:
            try:
                adb.push(BytesIO(data), path, read_timeout_s=SILENCE_S)
            except exceptions.PushFailedError as error:
                cause = error.args[0].decode(errors="replace")
                raise DeviceError(f"{self.name} did not take {path}: {cause}") from None

    def close(self) -> None:
        if self._adb:
            self._adb.close()
        self._adb = None

    @contextmanager
    def _connection(self) -> Iterator[AdbDevice]:
        self._adb = self._adb or self._connect()
        try:
            yield self._adb
        except BaseException as error:
            self.close()  # It may have stopped in the middle of a packet.
            if isinstance(error, _BROKEN):
                raise ConnectionLostError(self.name) from None
            raise

    def _connect(self) -> AdbDevice:
        adb = AdbDevice(self._find_link(), default_transport_timeout_s=SILENCE_S)
        has_asked = False

        def ask(_: object) -> None:
            nonlocal has_asked
            has_asked = True
            console.print(f'Accept "Allow USB debugging?" on {self.name} within {DIALOG_S} s.')

        key = _key()
        try:
            adb.connect([key], CONNECT_S, DIALOG_S, CONNECT_S, auth_callback=ask)
        except _BROKEN as error:
            adb.close()
            if has_asked:
                raise UnauthorisedError(self.name) from None
            raise DeviceError(f"cannot connect to {self.name}: {_explained(error)}") from None
        return adb


def over_tcp(host: str, port: int) -> Direct:
    def dial() -> socket.socket:
        connection = socket.create_connection((host.strip("[]"), port), CONNECT_S)
        # Header and body are written apart, and each packet waits for its answer.
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return connection

    return Direct(f"{host}:{port}", lambda: SocketLink(dial))


def over_usb() -> list[Direct]:
    def named(name: str) -> Direct:
        def find() -> BaseTransport:
            if link := usb.plugged_in().get(name):
                return link
            raise ConnectionLostError(name)

        return Direct(name, find)

    return [named(name) for name in usb.plugged_in()]


def _key() -> CryptographySigner:
    """adb's own, so that a phone which trusts adb on this computer does not ask again."""
    path = Path.home() / ".android/adbkey"
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        path.touch(0o600)
        keygen(str(path))
    return CryptographySigner(str(path))


def _explained(error: Exception) -> str:
    if isinstance(error, usb1.USBErrorAccess):
        return "this user may not open it. On Linux, install Android's udev rules and replug it."
    if isinstance(error, usb1.USBErrorBusy):
        return "another program holds it."
    if isinstance(error, exceptions.InvalidCommandError):
        return "for wireless debugging, run `adb pair` and `adb connect` first."
    return str(error)
