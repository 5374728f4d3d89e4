"""Runs the core's tests again on arm64, under qemu, with LiteRT's arm64 kernels."""

import os
from importlib.metadata import version
from pathlib import Path

import nanobind
from machines import ARM64, ARM64_COMPILER, CORE_TESTS, ROOT, on_arm64, output_of


def test_the_cores_tests_pass():
    python = on_arm64("usr/bin/python3.11")
    packages = ARM64 / "packages"
    platform = ["--python-platform=aarch64-manylinux_2_31", "--python-version=3.11"]
    # Later builds of torch for arm64 bring gigabytes of CUDA.
    wanted = [
        "--requirements",
        ROOT / "pyproject.toml",
        f"pytest=={version('pytest')}",
        "torch==2.6",
    ]
    output_of("uv", "pip", "install", "--target", packages, *platform, *wanted)

    source, bindings = ROOT / "android_ime", Path(nanobind.include_dir()).parent
    headers = ARM64 / "debian/usr/include"
    folders = [source / "core", bindings / "include", bindings / "ext/robin_map/include"]
    includes = [
        *(f"-I{folder}" for folder in folders),
        f"-I{headers}/python3.11",
        "-idirafter",
        headers,
    ]
    files = [*source.glob("bindings/python/*.cc"), bindings / "src/nb_combined.cpp"]
    files += [file for file in source.glob("core/**/*.cc") if file.parent.name != "tests"]
    core = ARM64 / "_core.so"
    flags = ["-std=c++17", "-O3", "-shared", "-fvisibility=hidden"]
    output_of(*ARM64_COMPILER, *flags, *includes, *files, "-o", core)

    path = [packages, ROOT / "python_tools/src", ROOT / "lexicon_tools/src"]
    environment = {"PYTHONPATH": os.pathsep.join(map(str, path))}
    assert " passed" in output_of(*python, CORE_TESTS, core, cwd=ROOT, env=os.environ | environment)
