"""Phones on USB, through libusb."""

import sys
from collections.abc import Iterable
from typing import Any

import usb1
from adb_shell.transport.base_transport import BaseTransport

try:
    from adb_shell.transport.usb_transport import UsbTransport
except (OSError, usb1.USBError):  # libusb is missing, or cannot start, as under WSL.
    UsbTransport = None
    # Or the rest of adb-shell would try again, and fail to load.
    sys.modules["adb_shell.transport.usb_transport"] = None  # type: ignore[assignment]

IS_AVAILABLE = UsbTransport is not None


class UsbLink(BaseTransport):  # type: ignore[misc]
    """adb-shell's link, with the empty packet that must end a write of only whole packets."""

    def __init__(self, link: Any) -> None:
        self._link = link
        self._packet_size = min(each.getMaxPacketSize() for each in link._setting.iterEndpoints())

    def connect(self, transport_timeout_s: float) -> None:
        self._link.connect(transport_timeout_s)

    def close(self) -> None:
        self._link.close()

    def bulk_read(self, numbytes: int, transport_timeout_s: float) -> bytes:
        return bytes(self._link.bulk_read(numbytes, transport_timeout_s))

    def bulk_write(self, data: bytes, transport_timeout_s: float) -> int:
        self._link.bulk_write(data, transport_timeout_s)
        if len(data) % self._packet_size == 0:
            self._link.bulk_write(b"", transport_timeout_s)
        return len(data)


def plugged_in() -> dict[str, UsbLink]:
    """By serial number, or by port where this user may not read that."""
    links: Iterable[Any] = UsbTransport.find_all_adb_devices() if UsbTransport else ()
    return {
        link.usb_info.strip() or "usb:" + "-".join(map(str, link.port_path)): UsbLink(link)
        for link in links
    }
