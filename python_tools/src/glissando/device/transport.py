"""All that is needed of a way to reach a device."""

from collections.abc import Iterator
from typing import Protocol

# The longest that a command may print nothing. Installing on a slow phone comes nearest.
SILENCE_S = 120


class Transport(Protocol):
    """It connects when first used, and again after `close`. Its errors are `DeviceError`s."""

    @property
    def name(self) -> str: ...

    def stream(self, service: str, argument: str) -> Iterator[bytes]:
        """What one of adbd's services sends, as it comes."""

    def push(self, data: bytes, path: str) -> None: ...

    def close(self) -> None: ...
