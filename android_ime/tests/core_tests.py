"""Runs the core's tests on another build of it. Usage: core_tests.py EXTENSION [MORE_NAMES]"""

import importlib.util
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
NAMES = "search frames bad_input recognizer language user_words"
TESTS = [
    ROOT / "lexicon_tools/tests/test_pack.py",
    *(ROOT / f"python_tools/tests/test_{name}.py" for name in NAMES.split() + sys.argv[2:]),
]

spec = importlib.util.spec_from_file_location("glissando._core", sys.argv[1])
core = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(core)
assert importlib.import_module("glissando.recognizer")._core is core
options = ["-q", "--capture=sys", "-p", "no:cacheprovider", "--forbid-skips"]
sys.exit(pytest.main([*options, *map(str, TESTS)]))
