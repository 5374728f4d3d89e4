"""Finds the one device that is meant."""

import os
import re
from collections.abc import Sequence

from glissando.device import direct, usb
from glissando.device.device import Device
from glissando.device.errors import DeviceError, NoDeviceError
from glissando.device.server import held_by_server, is_listening
from glissando.device.transport import Transport

LOCALHOST = "127.0.0.1"
# An emulator has its console on one of these, and adbd on the next.
EMULATOR_CONSOLES = range(5554, 5586, 2)


def find_device(name: str | None = None) -> Device:
    """`name` is a serial number or HOST:PORT. Without one, there must be exactly one device."""
    name = name or os.environ.get("ANDROID_SERIAL")
    # A server claims every device on USB, so then there is no point in looking beside it.
    held = held_by_server()
    found: Sequence[Transport] = [*direct.over_usb(), *_emulators()] if held is None else held
    names = ", ".join(each.name for each in found)
    if name:
        chosen = [each for each in found if each.name == name] or _at_address(name)
        if not chosen:
            raise DeviceError(f"no device is called {name}. Connected: {names or 'none'}.")
        return Device(chosen[0])
    if len(found) > 1:
        raise DeviceError(f"several devices are connected: {names}. Choose one with --device.")
    if not found:
        hint = (
            "" if usb.IS_AVAILABLE or held is not None else " USB needs libusb, or an adb server."
        )
        raise NoDeviceError(
            "no Android device found. Turn on USB debugging in a phone's developer options and"
            f" plug it in, start an emulator, or give --device HOST:PORT.{hint}"
        )
    return Device(found[0])


def _emulators() -> list[Transport]:
    return [
        direct.over_tcp(LOCALHOST, port + 1)
        for port in EMULATOR_CONSOLES
        if is_listening(LOCALHOST, port) and is_listening(LOCALHOST, port + 1)
    ]


def _at_address(name: str) -> list[Transport]:
    if re.fullmatch(r"\d+(\.\d+){3}", name):
        name += ":5555"
    address = re.fullmatch(r"(.+):(\d{1,5})", name)
    if address and int(address[2]) > 65535:
        raise DeviceError(f"{name}: a port is at most 65535")
    return [direct.over_tcp(address[1], int(address[2]))] if address else []
