"""A device's shell. This is the only way to it, and it takes words, never a command line."""

import re
import secrets
import shlex
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from glissando.device.errors import ConnectionLostError, DeviceError, LockedError
from glissando.device.transport import Transport

# The shell may write here, and apps may read here.
TEMP = "/data/local/tmp/org.glissando"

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
        """A command's output and errors, a line as soon as it is whole."""
        # adb's plain shell service gives no exit status, and an output that is cut off looks whole.
        mark = secrets.token_hex(8)
        pending, status = b"", None
        for chunk in self.transport.shell(f"{shlex.join(words)} </dev/null; echo {mark}$?"):
            *whole, pending = (pending + chunk).split(b"\n")
            for line in whole:
                text, is_last, code = line.decode(errors="replace").rstrip("\r").partition(mark)
                if is_last:
                    status = code
                if text or not is_last:
                    yield text
        if status is None:
            raise ConnectionLostError(self.name)
        if status != "0":
            raise CommandError(f"`{' '.join(words[:2])}` failed on {self.name}")

    def run(self, *words: str) -> str:
        output: list[str] = []
        try:
            output.extend(self.lines(*words))
        except CommandError as error:
            raise CommandError(f"{error}: {' '.join(output[:5])}") from None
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
