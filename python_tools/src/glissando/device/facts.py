"""What a device says about itself."""

import re
from typing import Literal

from msgspec import Struct

from glissando.device.device import Device
from glissando.device.errors import DeviceError

SIMULATOR = "Glissando simulator"


class Facts(Struct):
    kind: Literal["phone", "emulator", "simulated"]
    model: str
    android: str


def facts_of(device: Device) -> Facts:
    """The device's own answer decides its kind, however it was reached."""
    model, android, *qemu = (
        device.run("getprop", f"ro.{name}")
        for name in ("product.model", "build.version.release", "kernel.qemu", "boot.qemu")
    )
    if model == SIMULATOR:
        return Facts("simulated", model, android)
    return Facts("emulator" if "1" in qemu else "phone", model, android)


def memory_mb(device: Device, package: str) -> float:
    """The proportional set size of the package's process."""
    output = device.run("dumpsys", "meminfo", package)
    total = re.search(r"^\s*TOTAL\s+(\d+)", output, re.MULTILINE)
    if not total:
        raise DeviceError(f"{device.name} gave no memory figure for the keyboard: {output[:200]}")
    return int(total[1]) / 1024
