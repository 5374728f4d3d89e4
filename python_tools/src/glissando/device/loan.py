"""Borrows someone's device for the tests, and gives it back as it was.

What must be put back is written down on the device before anything changes. So it can be put back
later too, when a pulled cable or a killed process has cut a run short.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from glissando.device.app import OWNERS
from glissando.device.device import TEMP, Device
from glissando.device.errors import DeviceError
from glissando.progress import console

TEST_KEYBOARD = f"{OWNERS}.replay"
TEST_PAD = "org.glissando.testpad"
TEST_SERVICE = f"{TEST_KEYBOARD}/{OWNERS}.ProbedService"
RECONNECT_S = 10

_NOTE = f"{TEMP}/loan.json"
_KEYBOARD = "secure default_input_method"
# Android changes these by itself, when the keyboard is switched and when automation ends.
_SIDE_EFFECTS = (
    "secure selected_input_method_subtype",
    "secure input_methods_subtype_history",
    "system user_rotation",
)
_WHILE_TESTING = {
    "secure show_ime_with_hard_keyboard": "1",  # An emulator has a hardware keyboard.
    "global stay_on_while_plugged_in": "7",  # on any kind of power
}
_UNSET = "null"


@contextmanager
def borrowed(device: Device) -> Iterator[None]:
    restore(device)
    device.run("input", "keyevent", "KEYCODE_WAKEUP")
    device.require_unlocked()
    before = {name: _get(device, name) for name in (_KEYBOARD, *_SIDE_EFFECTS, *_WHILE_TESTING)}
    try:
        device.transport.push(msgspec.json.encode(before), f"{_NOTE}.draft")
        device.run("mv", f"{_NOTE}.draft", _NOTE)
        for name, value in _WHILE_TESTING.items():
            _put(device, name, value)
        yield
    finally:
        _give_back(device, before)


def select_test_keyboard(device: Device) -> None:
    # Android takes a moment to notice a keyboard that has just been installed.
    for _ in range(20):
        if TEST_SERVICE in device.run("ime", "list", "-a", "-s").split():
            break
        time.sleep(0.5)
    device.run("ime", "enable", TEST_SERVICE)
    device.run("ime", "set", TEST_SERVICE)
    if _get(device, _KEYBOARD) != TEST_SERVICE:
        raise DeviceError(f"{device.name} did not switch to the test keyboard")


def restore(device: Device) -> bool:
    """Undoes a run that was cut short, if any. What the owner has changed since then stays."""
    note = device.attempt("cat", _NOTE)
    if not note:
        return False
    before = msgspec.json.decode(note, type=dict[str, str])
    for name, value in _WHILE_TESTING.items():
        if _get(device, name) != value:
            del before[name]
    if _get(device, _KEYBOARD) != TEST_SERVICE:
        for name in (_KEYBOARD, *_SIDE_EFFECTS):
            del before[name]
    _put_back(device, before)
    return True


def _give_back(device: Device, before: dict[str, str]) -> None:
    device.transport.close()  # It may be in the middle of a replay.
    deadline = time.monotonic() + RECONNECT_S
    while True:
        try:
            return _put_back(device, before)
        except DeviceError as error:
            if time.monotonic() > deadline:
                raise DeviceError(
                    f"{device.name} could not be put back as it was, and may still use the test"
                    f" keyboard. Connect it and run `glissando device restore`. The cause: {error}"
                ) from None
            console.print(f"Waiting for {device.name}, to put it back as it was.")
            time.sleep(2)


def _put_back(device: Device, before: dict[str, str]) -> None:
    """Each step may be done twice, or find that there is nothing to undo."""
    device.run("am", "force-stop", TEST_PAD)
    # First, or Android would choose a keyboard by itself. The owner's may be gone by now.
    if before.get(_KEYBOARD, _UNSET) != _UNSET:
        device.attempt("ime", "set", before[_KEYBOARD])
    device.attempt("ime", "disable", TEST_SERVICE)
    for name, value in before.items():
        if name != _KEYBOARD:
            _put(device, name, value)
    for package in (TEST_KEYBOARD, TEST_PAD):
        if device.has(package):
            device.run("pm", "uninstall", package)
    device.run("rm", "-rf", TEMP)


def _get(device: Device, name: str) -> str:
    return device.run("settings", "get", *name.split())


def _put(device: Device, name: str, value: str) -> None:
    if value == _UNSET:
        device.run("settings", "delete", *name.split())
    else:
        device.run("settings", "put", *name.split(), value)
