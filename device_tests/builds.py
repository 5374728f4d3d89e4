"""Builds what the device tests install and run."""

import os
import subprocess
from pathlib import Path

from glissando import GlissandoError
from glissando.progress import console

ROOT = Path(__file__).parents[1]
GRADLE = ROOT / "build/gradle"
APKS = [
    GRADLE / f"{module}/outputs/apk/replay/{module}-replay.apk" for module in ("app", "testpad")
]


def build_apks() -> None:
    """With the Android SDK where there is one."""
    if "ANDROID_HOME" in os.environ or (ROOT / "local.properties").exists():
        wrapper = ROOT / ("gradlew.bat" if os.name == "nt" else "gradlew")
        _build(str(wrapper), "assembleReplay")
    else:
        _build("make", "replay-apks")


def build_simulator() -> None:
    """And the APKs."""
    _build("make", "simulator")


def _build(*command: str) -> None:
    with console.status("building, which takes some minutes the first time"):
        result = subprocess.run(
            command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
    if result.returncode:
        raise GlissandoError(f"`{' '.join(command)}` failed:\n{result.stdout[-3000:]}")
