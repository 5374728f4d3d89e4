"""Runs the core's tests again on a build with AddressSanitizer and UndefinedBehaviorSanitizer."""

import os
import sys
from pathlib import Path

import pytest
from machines import CORE_TESTS, ROOT, output_of

from glissando import shipped

BUILD = ROOT / "build/sanitized"


@pytest.fixture(scope="module")
def runtimes():
    """Builds the core, and gives the libraries that Python must load first to use it."""
    paths = [
        output_of("c++", f"-print-file-name={name}") for name in ("libasan.so", "libstdc++.so")
    ]
    if not all(Path(path).is_absolute() for path in paths):
        pytest.skip("needs g++ with libasan")
    options = ["-DGLISSANDO_SANITIZE=ON", "-DGLISSANDO_PYTHON=ON", "-DCMAKE_CXX_COMPILER=c++"]
    python = f"-DPython_EXECUTABLE={sys.executable}"
    output_of("cmake", "-S", ROOT / "android_ime", "-B", BUILD, python, *options)
    output_of("cmake", "--build", BUILD, "-j", "4", "--target", "_core", "count_allocations")
    return " ".join(paths)


def test_the_core_is_clean(runtimes):
    [core] = BUILD.glob("bindings/python/_core*.so")
    # Python keeps memory until it exits, which would look like leaks.
    options = {"LD_PRELOAD": runtimes, "ASAN_OPTIONS": "detect_leaks=0", "PYTHONMALLOC": "malloc"}
    too_slow_for_qemu = ["decoding", "shape", "writing_frames", "prose"]
    command = [sys.executable, CORE_TESTS, core, *too_slow_for_qemu]
    assert " passed" in output_of(*command, cwd=ROOT, env=os.environ | options)


@pytest.mark.usefixtures("runtimes")
def test_a_warm_decoder_allocates_nothing():
    lexicon = shipped.MODELS / "lexicons/en.lexicon"
    counts = output_of(BUILD / "count_allocations", shipped.MODEL, lexicon)
    cold, warm, candidates = map(int, counts.split())
    assert cold > 0
    assert (warm, candidates) == (0, 5)
