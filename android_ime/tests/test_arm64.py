"""Runs the core's tests again on arm64, under qemu, with LiteRT's arm64 kernels."""

import os
import sys
from importlib.metadata import version
from pathlib import Path

import nanobind
from machines import ARM64, ARM64_COMPILER, CORE_TESTS, ROOT, on_arm64, output_of

from glissando import _core

# Prints a digest of every bit of the key scores of one extension, for fixed inputs.
KEY_SCORES = """
import hashlib, importlib.util, sys
import numpy as np
core = importlib.util.module_from_spec(importlib.util.spec_from_file_location("_core", sys.argv[1]))
core.__spec__.loader.exec_module(core)
rng = np.random.default_rng(0)
widths = core.FRAME_WIDTH, 1 + 3 * core.GAUSSIAN_WIDTH
frames, output = (rng.integers(-999, 999, (500, n)).astype("f") / 300 for n in widths)
layout = core.Layout([(ord("a") + key, key % 9, key // 9, 1, 1) for key in range(27)])
print(hashlib.sha256(core.score_keys(layout, frames, output)).hexdigest())
"""


def test_the_cores_tests_pass():
    python = on_arm64("usr/bin/python3.11")
    packages = ARM64 / "packages"
    platform = ["--python-platform=aarch64-manylinux_2_31", "--python-version=3.11"]
    wanted = ["--requirements", ROOT / "pyproject.toml", f"pytest=={version('pytest')}"]
    output_of(
        "uv", "pip", "install", "--compile-bytecode", "--target", packages, *platform, *wanted
    )

    source, bindings = ROOT / "android_ime", Path(nanobind.include_dir()).parent
    headers = ARM64 / "debian/usr/include"
    folders = [source / "core", bindings / "include", bindings / "ext/robin_map/include"]
    includes = [
        *(f"-I{folder}" for folder in folders),
        f"-I{headers}/python3.11",
        "-idirafter",
        headers,
    ]
    ours = [*source.glob("bindings/python/*.cc"), *source.glob("core/**/*.cc")]
    whole = "".join(f'#include "{file}"\n' for file in sorted(ours) if file.parent.name != "tests")
    (ARM64 / "whole.cc").write_text(whole)
    files = [ARM64 / "whole.cc", bindings / "src/nb_combined.cpp"]
    core = ARM64 / "_core.so"
    flags = ["-std=c++17", "-O3", "-shared", "-fvisibility=hidden", "-ffp-contract=off"]
    output_of(*ARM64_COMPILER, *flags, *includes, *files, "-o", core)

    path = [packages, ROOT / "python_tools/src", ROOT / "lexicon_tools/src"]
    environment = {
        "PYTHONPATH": os.pathsep.join(map(str, path)),
        "PYTEST_ADDOPTS": "-m 'not torch'",
    }
    assert " passed" in output_of(*python, CORE_TESTS, core, cwd=ROOT, env=os.environ | environment)

    with_neon = output_of(*python, "-c", KEY_SCORES, core, env=os.environ | environment)
    assert with_neon == output_of(sys.executable, "-c", KEY_SCORES, _core.__file__)
