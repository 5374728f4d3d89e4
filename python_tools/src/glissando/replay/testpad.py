"""Runs steps on the test pad, through `am instrument`."""

from collections.abc import Iterator, Sequence

import msgspec

from glissando.device.device import CommandError, Device
from glissando.device.errors import DeviceError
from glissando.device.loan import TEST_PAD
from glissando.replay.steps import State, Step

_STEP = "INSTRUMENTATION_STATUS: step="
_ERROR = "INSTRUMENTATION_RESULT: error="


def play(device: Device, steps: Sequence[Step]) -> Iterator[State]:
    """The state after each step, as soon as it is known."""
    device.require_unlocked()
    done, remarks = 0, []
    with device.holding({"script": msgspec.json.encode(steps)}) as folder:
        options = ["-w", "-r", "-e", "script", f"{folder}/script"]
        try:
            for line in device.lines("am", "instrument", *options, f"{TEST_PAD}/{TEST_PAD}.Replay"):
                if line.startswith(_STEP):
                    done += 1
                    yield msgspec.json.decode(line.removeprefix(_STEP), type=State)
                elif "_CODE: " not in line:
                    remarks.append(line.removeprefix(_ERROR))
        except CommandError as error:
            remarks.append(str(error))
    if done < len(steps):
        device.require_unlocked()
        raise DeviceError(f"the replay stopped on {device.name}: {' '.join(remarks[:5])}")
