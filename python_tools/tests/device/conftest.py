"""These tests run the product inside the simulator's sandbox, which has no other adb to reach."""

import sys
import time

import pytest

from builds import APKS, GRADLE
from glissando.device.device import CommandError
from simulator.sandbox import ADB, debian_adb, simulated_device

# adbd runs in the background, where Ctrl-C is ignored.
INSIDE = ["env", "--default-signal", "HOME=/data/tmp", "GLISSANDO_RECORDINGS=/data/tmp/recordings"]


class Job:
    """A program that runs inside the sandbox, on a connection of its own."""

    def __init__(self, simulator, *words):
        self._simulator = simulator
        self._device = simulator.connect()
        self._lines = self._device.lines(
            "sh", "-c", 'echo $$; exec "$@" 2>&1', "-", *INSIDE, *map(str, words)
        )
        self.output = None
        self._pid = next(self._lines)

    def signal(self, name):
        device = self._simulator.connect()
        device.attempt("kill", f"-{name}", self._pid)
        device.transport.close()

    def finish(self):
        """Waits for its `output`, and for whether it `passed`."""
        if self.output is not None:
            return self
        lines, self.passed = [], True
        try:
            lines.extend(self._lines)
        except CommandError:
            self.passed = False
        self._device.transport.close()
        self.output = "\n".join(lines)
        return self


class Desk:
    """A computer with the simulated device at 127.0.0.1:5555."""

    def __init__(self, simulator):
        self.simulator = simulator
        self.data = simulator.data
        self.helpers = []

    def start(self, *words):
        self.helpers.append(Job(self.simulator, *words))
        return self.helpers[-1]

    def glissando(self, *words):
        program = [sys.executable, "-c", "from glissando.cli import main; main()"]
        return Job(self.simulator, *program, *words).finish()

    def start_tests(self, *words):
        fixed = ["-p", "no:cacheprovider", "--no-build", "--report", "/data/tmp/report"]
        return Job(self.simulator, sys.executable, "-m", "pytest", *fixed, *words)

    def adb(self, *words):
        return Job(self.simulator, *debian_adb("adb"), *words).finish()

    def start_adb_server(self):
        """It finds the device by itself, and takes it for an emulator."""
        self.start(*debian_adb("adb"), "server", "nodaemon")
        self.await_port(5037)
        assert self.adb("wait-for-device").passed

    def await_port(self, port):
        knock = f"TCP:127.0.0.1:{port},retry=100,interval=0.1"
        assert Job(self.simulator, "socat", "-u", "/dev/null", knock).finish().passed

    @property
    def commands(self):
        return (self.data / "system/commands").read_text()

    def await_command(self, text):
        deadline = time.monotonic() + 120
        while text not in self.commands:
            assert time.monotonic() < deadline
            time.sleep(0.02)


@pytest.fixture(scope="session")
def simulator():
    if not all(path.exists() for path in [ADB, GRADLE / "app/simulator/classpath", *APKS]):
        pytest.skip("needs `make simulator`")
    with simulated_device() as simulator:
        yield simulator


@pytest.fixture
def desk(simulator):
    (simulator.data / "system/commands").write_text("")
    desk = Desk(simulator)
    yield desk
    for helper in desk.helpers:
        helper.signal("KILL")
        helper.finish()
    (simulator.data / "system/locked").unlink(missing_ok=True)
    clean = "rm -rf /data/tmp/report /data/tmp/recordings /data/data/org.glissando.keyboard/files/*"
    assert Job(simulator, "sh", "-c", clean).finish().passed
