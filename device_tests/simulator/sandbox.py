"""Starts the simulated device.

adbd is a shell without a password. It runs in namespaces of its own, with no network, a read-only
view of this machine, and no vsock. The one way in is a Unix socket in a private folder.
"""

import json
import os
import shlex
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from builds import GRADLE, ROOT
from glissando import GlissandoError
from glissando.device.device import Device
from glissando.device.direct import Direct, SocketLink
from simulator import android

NEEDED = {"aapt": "aapt", "bwrap": "bubblewrap", "mmdebstrap": "mmdebstrap", "socat": "socat"}
ADB = ROOT / "build/adb"
START_S = 120

_JVM = [
    # A fixed heap that is resident from the start, so that growth can be told from warming up.
    *("-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"),
    "-XX:-Inline",  # With inlining the compiler takes 60 MB at some point, like a leak.
    "--add-opens=java.base/java.io=ALL-UNNAMED",
    "--add-exports=java.base/jdk.internal.access=ALL-UNNAMED",
    "-Djava.io.tmpdir=/data/tmp",
    "-Duser.home=/data/tmp",
    f"-Djava.library.path={ROOT}/build/desktop",
    "-Drobolectric.offline=true",
    f"-Drobolectric.dependency.dir={GRADLE}/app/simulator",
    "-Drobolectric.graphicsMode=NATIVE",
]


class Simulator:
    def __init__(self, data: Path) -> None:
        self.data = data  # what the device sees as /data

    def connect(self) -> Device:
        def dial() -> socket.socket:
            connection = socket.socket(socket.AF_UNIX)
            connection.connect(str(self.data / "cable"))
            return connection

        return Device(Direct("the simulated device", lambda: SocketLink(dial)))

    @property
    def state(self) -> Any:
        return json.loads((self.data / "system/state.json").read_text())


def require_tools() -> None:
    if missing := [package for program, package in NEEDED.items() if not shutil.which(program)]:
        raise GlissandoError(f"--simulated needs Linux, and Debian's {', '.join(missing)}")


@contextmanager
def simulated_device() -> Iterator[Simulator]:
    """`build_simulator` must have run."""
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder)
        _lay_out(data)
        with (data / "log").open("w") as log:
            # A session of its own, so that Ctrl-C leaves it running for the clean-up.
            process = subprocess.Popen(
                [*_confinement(data), "sh", "-ec", _boot_script()],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        try:
            deadline = time.monotonic() + START_S
            while not (data / "cable").exists():
                if process.poll() is not None or time.monotonic() > deadline:
                    log_end = (data / "log").read_text()[-3000:]
                    raise GlissandoError(f"the simulated device did not start:\n{log_end}")
                time.sleep(0.1)
            yield Simulator(data)
        finally:
            process.kill()
            process.wait()


def debian_adb(program: str) -> list[str]:
    """The command for `adb` or `adbd`."""
    libraries = ADB / "usr/lib/x86_64-linux-gnu"
    paths = f"{libraries}/android:{libraries}:{ADB}/lib/x86_64-linux-gnu"
    loader = ADB / "lib/x86_64-linux-gnu/ld-linux-x86-64.so.2"
    binary = ADB / "usr/lib/android-sdk/platform-tools" / program
    return [str(loader), "--library-path", paths, str(binary)]


def _lay_out(data: Path) -> None:
    for name in ("bin", "tmp", "system", "local/tmp"):
        (data / name).mkdir(parents=True)
    android.switch_on(data)
    stand_in = shlex.join([sys.executable, "-I", "-S", android.__file__])
    for command in android.COMMANDS:
        (data / "bin" / command).write_text(f'#!/bin/sh\nexec {stand_in} {command} "$@"\n')
        (data / "bin" / command).chmod(0o755)


def _confinement(data: Path) -> list[str]:
    # No /run, where this machine's services have their sockets.
    own = {"data", "dev", "proc", "run", "sys"}
    visible = [str(path) for path in Path("/").iterdir() if path.name not in own]
    return [
        *("bwrap", "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"),
        *(word for path in visible for word in ("--ro-bind-try", path, path)),
        *("--proc", "/proc", "--dev", "/dev", "--ro-bind", "/sys", "/sys"),
        *("--bind", str(data), "/data"),
        *("--ro-bind", str(ROOT), str(ROOT)),  # It may lie under this machine's own /data.
        *("--chdir", str(ROOT / "android_ime/app")),
        "--clearenv",
        *("--setenv", "LANG", "C.UTF-8"),
        *("--setenv", "PATH", f"/data/bin:{os.environ['PATH']}", "--setenv", "HOME", "/data/tmp"),
        *("--setenv", "MALLOC_ARENA_MAX", "1"),  # or freed memory would pass for growth
        *("--setenv", "LD_PRELOAD", str(ROOT / "build/desktop/libno_vsock.so")),
    ]


def _boot_script() -> str:
    classpath = (GRADLE / "app/simulator/classpath").read_text()
    apps = ["org.junit.runner.JUnitCore", "org.glissando.keyboard.simulator.Simulator"]
    wait_for = "socat -u /dev/null TCP:127.0.0.1:{},retry=600,interval=0.1".format
    return "\n".join(
        [
            # The loader only warns about a preload that fails.
            "grep -q libno_vsock /proc/self/maps",
            shlex.join(["java", *_JVM, "-cp", classpath, *apps]) + " &",
            shlex.join(debian_adb("adbd")) + " &",
            wait_for(android.APPS_PORT),
            wait_for(5555),
            "socat UNIX-LISTEN:/data/cable,fork TCP:127.0.0.1:5555,nodelay",
        ]
    )
