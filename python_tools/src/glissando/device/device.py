"""A device's shell. This is the only way to it, and it takes words, never a command line."""

import re
import secrets
import shlex
import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from glissando.device.errors import ConnectionLostError, DeviceError, LockedError
from glissando.device.transport import Transport

# The shell may write here, and apps may read here.
TEMP = "/data/local/tmp/org.glissando"

# A packet of adbd's shell protocol begins with its kind and its length.
_HEADER = struct.Struct("<BI")
_OUTPUT, _ERRORS, _EXIT = 1, 2, 3

_INSTALL_REMEDIES = {
    "UPDATE_INCOMPATIBLE": "The installed copy was signed with another key. Build with that key"
    " (GLISSANDO_KEYSTORE), or uninstall that copy yourself, which deletes its recordings.",
    "VERSION_DOWNGRADE": "The installed copy is newer.",
    "USER_RESTRICTED": "Allow installing over USB in its developer options.",
    "OLDER_SDK": "Glissando needs Android 8 or later.",
}


class CommandError(DeviceError):
    pass


class Device:
    def __init__(self, transport: Transport) -> None:
        self.transport = transport
        self.name = transport.name

    def lines(self, *words: str) -> Iterator[str]:
        """A command's output, a line as soon as it is whole."""
        pending, errors, status = b"", b"", None
        # The old shell service has no exit status, and its terminal can lose the last bytes.
        stream = self.transport.stream("shell,v2,raw", f"{shlex.join(words)} </dev/null")
        for kind, data in _packets(stream):
            if kind == _OUTPUT:
                *whole, pending = (pending + data).split(b"\n")
                yield from (line.decode(errors="replace") for line in whole)
            elif kind == _ERRORS:
                errors += data
            elif kind == _EXIT:
                status = data[0]
        if status is None:
            raise ConnectionLostError(self.name)
        if pending:
            yield pending.decode(errors="replace")
        if status:
            cause = errors.decode(errors="replace").strip()[:1000]
            raise CommandError(f"`{' '.join(words[:2])}` failed on {self.name}: {cause}")

    def run(self, *words: str) -> str:
        output: list[str] = []
        try:
            output.extend(self.lines(*words))
        except CommandError as error:
            raise CommandError(" ".join([str(error), *output[:5]])) from None
        return "\n".join(output)

    def attempt(self, *words: str) -> str:
        """Runs a command for which failing is one of the right outcomes."""
        with suppress(CommandError):
            return self.run(*words)
        return ""

    @contextmanager
    def holding(self, files: dict[str, bytes]) -> Iterator[str]:
        """Yields a folder on the device that has these files, for as long as they are needed."""
        folder = f"{TEMP}/{secrets.token_hex(8)}"
        self.run("mkdir", "-p", folder)
        try:
            self.run("chmod", "711", TEMP)  # Only an app that is told the folder can find it.
            for name, data in files.items():
                self.transport.push(data, f"{folder}/{name}")
            self.run("chmod", "-R", "755", folder)
            yield folder
        finally:
            with suppress(DeviceError):  # It must not hide the error that came first.
                self.run("rm", "-r", folder)

    def has(self, package: str) -> bool:
        # Asked about all users, it fails on a phone with a work profile or a Secure Folder.
        listing = self.run("pm", "list", "packages", "--user", "0", package)
        return f"package:{package}" in listing.splitlines()

    def install(self, apk: Path) -> None:
        """An update keeps the app's data. Nothing is ever uninstalled to make way."""
        with self.holding({"app.apk": apk.read_bytes()}) as folder:
            try:
                output = self.run("pm", "install", "-r", f"{folder}/app.apk")
            except CommandError as error:
                output = str(error)
        if "Success" not in output:
            remedies = (remedy for cause, remedy in _INSTALL_REMEDIES.items() if cause in output)
            raise DeviceError(" ".join([f"{apk} was not installed: {output}", *remedies]))

    def require_unlocked(self) -> None:
        if re.search(r"\bmIsShowing=true", self.run("dumpsys", "window", "policy")):
            raise LockedError(self.name)


def _packets(stream: Iterator[bytes]) -> Iterator[tuple[int, bytes]]:
    buffer = b""
    for chunk in stream:
        buffer += chunk
        while len(buffer) >= _HEADER.size:
            kind, length = _HEADER.unpack_from(buffer)
            end = _HEADER.size + length
            if len(buffer) < end:
                break
            yield kind, buffer[_HEADER.size : end]
            buffer = buffer[end:]
