"""Programs that the tests of the native builds run, here or on an emulated arm64 machine."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CORE_TESTS = Path(__file__).with_name("core_tests.py")
APK = ROOT / "build/glissando.apk"
ARM64 = ROOT / "build/arm64"
ARM64_COMPILER = [sys.executable, "-m", "ziglang", "c++", "-target", "aarch64-linux-gnu"]
CORTEX_A53 = """\
processor\t: {}
Features\t: fp asimd evtstrm aes pmull sha1 sha2 crc32 cpuid
CPU implementer\t: 0x41
CPU architecture: 8
CPU variant\t: 0x0
CPU part\t: 0xd03
CPU revision\t: 4

"""


def output_of(*command, **options):
    if not shutil.which(command[0]):
        pytest.skip(f"needs {command[0]}")
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout[-4000:] + result.stderr[-4000:]
    return result.stdout.strip()


def on_arm64(program):
    """The command that runs a program of Debian's for arm64. The first call downloads them."""
    debian = ARM64 / "debian"
    if not debian.exists():
        ARM64.mkdir(parents=True, exist_ok=True)
        unfinished = ARM64 / "unfinished"
        shutil.rmtree(unfinished, ignore_errors=True)
        packages = "--include=python3,libpython3-dev,libstdc++6,openjdk-17-jre-headless"
        options = ["--mode=chrootless", "--variant=extract", "--arch=arm64", packages]
        output_of("mmdebstrap", *options, "bookworm", unfinished)
        unfinished.rename(debian)
    # LiteRT chooses its kernels by this file, and crashes on the host's. qemu looks here first.
    (debian / "proc").mkdir(exist_ok=True)
    (debian / "proc/cpuinfo").write_text("".join(map(CORTEX_A53.format, range(os.cpu_count()))))
    # A core of a cheap phone, which is also much quicker to emulate than qemu's default.
    return ["qemu-aarch64", "-cpu", "cortex-a53", "-L", debian, debian / program]
