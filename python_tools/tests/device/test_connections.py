import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from builds import ROOT
from glissando.device import discovery, usb
from glissando.device.device import CommandError, Device
from glissando.device.errors import ConnectionLostError, DeviceError, NoDeviceError
from simulator.sandbox import debian_adb

DISTRUSTFUL = [sys.executable, Path(__file__).with_name("distrustful_adbd.py"), 6000]
NOTHING_TO_DO = "There was nothing to put back."


@pytest.fixture
def device(simulator):
    device = simulator.connect()
    yield device
    device.transport.close()


def test_text_reaches_the_shell_as_text(device):
    rng = np.random.default_rng(0)
    pieces = [*"'\"`$;&|<>()*?#~\\ \t!{}é😀", "$(id)", "\n", "-n", "../"]
    for _ in range(50):
        text = "".join(rng.choice(pieces, 8))
        assert device.run("printf", "[%s]", text) == f"[{text}]"


def test_a_failing_command_gives_its_output(device):
    with pytest.raises(CommandError, match="Unknown input method nonsense"):
        device.run("ime", "set", "nonsense")


def test_a_large_file_arrives_whole_and_is_taken_away(device, simulator):
    data = np.random.default_rng(0).bytes(5_000_000)
    with device.holding({"it's a file": data}) as folder:
        arrived = simulator.data / folder.removeprefix("/data/") / "it's a file"
        assert arrived.read_bytes() == data
    assert not arrived.parent.exists()


def test_output_that_is_cut_off_is_not_taken_for_whole():
    packets = b"\2\4\0\0\0oops" + b"\1\6\0\0\0one\ntw" + b"\3\1\0\0\0"
    cut = SimpleNamespace(name="it", stream=lambda *_: (bytes([byte]) for byte in packets))
    lines = Device(cut).lines("cat")
    assert next(lines) == "one"
    with pytest.raises(ConnectionLostError):
        next(lines)


def test_the_sandbox_has_no_network_no_vsock_and_no_right_to_write(device):
    interfaces = device.run("cat", "/proc/net/dev").splitlines()[2:]
    assert [line.split(":")[0].strip() for line in interfaces] == ["lo"]
    with pytest.raises(CommandError, match="Operation not permitted"):
        device.run(sys.executable, "-c", "import socket; socket.socket(socket.AF_VSOCK)")
    with pytest.raises(CommandError, match="Read-only"):
        device.run("touch", str(ROOT / "build/escaped"))


def test_with_no_device_the_tests_skip_and_say_how_to_connect_one(desk):
    run = desk.start_tests(ROOT / "device_tests", "--forbid-skips").finish()
    assert run.passed
    assert "14 skipped" in run.output
    assert "Turn on USB debugging" in run.output


def test_an_emulator_is_found_without_a_server(desk):
    desk.start("socat", "TCP-LISTEN:5554,fork,reuseaddr", "/dev/null")
    desk.await_port(5554)
    assert desk.glissando("device", "restore").output == NOTHING_TO_DO


def test_several_devices_must_be_chosen_from(desk):
    desk.start_adb_server()
    desk.adb("connect", "localhost:5555")
    refusal = desk.start_tests(ROOT / "device_tests").finish()
    assert not refusal.passed
    for words in ("several devices", "emulator-5554", "localhost:5555", "--device"):
        assert words in refusal.output
    assert desk.glissando("device", "restore", "--device", "emulator-5554").output == NOTHING_TO_DO
    assert "no device is called other" in desk.glissando("device", "pull", "--device=other").output


def test_an_unauthorised_device_behind_the_server(desk):
    desk.start(*DISTRUSTFUL)
    desk.await_port(6000)
    desk.start_adb_server()
    desk.start(*debian_adb("adb"), "connect", "127.0.0.1:6000")
    assert any("unauthorized" in desk.adb("devices").output for _ in range(200))
    refusal = desk.start_tests(ROOT / "device_tests", "--device", "127.0.0.1:6000").finish()
    assert not refusal.passed
    assert "has not authorised this computer" in refusal.output


def test_an_unauthorised_device_is_asked_and_given_time(desk):
    desk.start(*DISTRUSTFUL)
    desk.await_port(6000)
    program = "from glissando import cli; from glissando.device import direct as d; d.DIALOG_S = 1"
    arguments = ["device", "pull", "--device", "127.0.0.1:6000"]
    output = desk.start(sys.executable, "-c", f"{program}; cli.main()", *arguments).finish().output
    assert 'Accept "Allow USB debugging?"' in output
    assert "has not authorised this computer" in output
    assert (desk.data / "tmp/.android/adbkey").stat().st_mode & 0o077 == 0


def test_addresses(desk):
    assert desk.glissando("device", "restore", "--device", "127.0.0.1").output == NOTHING_TO_DO
    assert "at most 65535" in desk.glissando("device", "pull", "--device=127.0.0.1:99999").output
    output = desk.glissando("device", "pull", "--device", "127.0.0.1:6001").output
    assert output.startswith("error: cannot connect to 127.0.0.1:6001")


def usb_link(**members):
    endpoints = [SimpleNamespace(getMaxPacketSize=lambda: 512)]
    return SimpleNamespace(_setting=SimpleNamespace(iterEndpoints=endpoints.copy), **members)


def test_a_usb_write_of_whole_packets_ends_with_an_empty_one():
    sizes = []
    link = usb.UsbLink(usb_link(bulk_write=lambda data, _: sizes.append(len(data))))
    for size in (24, 1024, 1025):
        link.bulk_write(bytes(size), 1)
    assert sizes == [24, 1024, 0, 1025]


@pytest.mark.parametrize("error", ["OSError", "usb1.USBErrorOther"])
def test_tcp_works_without_libusb(desk, error):
    program = f"""import usb1
def fail(*_): raise {error}
usb1.USBContext.open = fail
from glissando.cli import main; main()"""
    restore = [sys.executable, "-c", program, "device", "restore"]
    assert desk.start(*restore, "--device", "127.0.0.1:5555").finish().output == NOTHING_TO_DO
    assert "USB needs libusb" in desk.start(*restore).finish().output


def test_usb_devices_are_told_apart_by_serial_number_or_port(monkeypatch):
    plugged_in = [usb_link(usb_info=" R58M"), usb_link(usb_info="", port_path=[1, 3])]
    monkeypatch.delenv("ANDROID_SERIAL", raising=False)
    monkeypatch.setattr(usb, "UsbTransport", SimpleNamespace(find_all_adb_devices=plugged_in.copy))
    monkeypatch.setattr(discovery, "held_by_server", lambda: None)
    monkeypatch.setattr(discovery, "EMULATOR_CONSOLES", [])
    with pytest.raises(DeviceError, match="several devices are connected: R58M, usb:1-3"):
        discovery.find_device()
    chosen = discovery.find_device("R58M")
    plugged_in.clear()
    with pytest.raises(ConnectionLostError):
        chosen.run("true")
    with pytest.raises(NoDeviceError):
        discovery.find_device()
