"""Installs as a stranger would, and decodes from another folder."""

import json
import os
import shlex
import subprocess
import sys
import zipfile
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
UV = [sys.executable, "-m", "uv"]
# Only the wheel is optimised, since compiling is most of an install's time.
UNOPTIMISED = {"SKBUILD_CMAKE_BUILD_TYPE": "None"}
PROBE = """
import importlib.util, json, glissando
from glissando import shipped
heavy = [name for name in ("torch", "tensorflow") if importlib.util.find_spec(name)]
print(json.dumps([heavy, glissando.__file__, str(shipped.MODEL)]))
"""


def call(*command, folder, variables=None, stdin=None, status=0):
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONPATH"} | (variables or {})
    result = subprocess.run(
        command, cwd=folder, env=environment, input=stdin, capture_output=True, text=True
    )
    assert result.returncode == status, result.stdout[-3000:] + result.stderr[-3000:]
    return result.stderr if status else result.stdout


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """What to give pip. The repository holds this tree as it is, whether committed or not."""
    folder = tmp_path_factory.mktemp("sources")
    call(*UV, "build", "--out-dir", folder, ROOT, folder=folder)
    call("git", "init", "repository", folder=folder)
    git = ["git", "--git-dir", folder / "repository/.git", "--work-tree", ROOT]
    call(*git, "-c", "core.compression=0", "add", "--all", folder=ROOT)
    author = ["-c", "user.name=test", "-c", "user.email=test", "-c", "commit.gpgsign=false"]
    call(*git, *author, "commit", "--message", "All", folder=ROOT)
    [wheel], [sdist] = folder.glob("*.whl"), folder.glob("*.tar.gz")
    return {"wheel": wheel, "sdist": sdist, "git": f"git+{(folder / 'repository').as_uri()}"}


@pytest.fixture(scope="module")
def installed(sources, tmp_path_factory):
    """Gives the folder of programs of a new environment. pip is slow, so it installs only ours."""

    @cache
    def installed(kind):
        folder = tmp_path_factory.mktemp(kind)
        call(*UV, "venv", "--python", sys.executable, "env", folder=folder)
        python = ["--python", folder / "env/bin/python"]
        call(*UV, "pip", "install", *python, "-r", ROOT / "pyproject.toml", folder=folder)
        pip = [sys.executable, "-m", "pip", *python, "install", "--no-cache-dir", "--no-compile"]
        call(*pip, sources[kind], folder=folder, variables=UNOPTIMISED)
        return folder / "env/bin"

    return installed


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_it_decodes_without_the_checkout(installed, tmp_path, kind):
    programs = installed(kind)
    for text, options in {"hello": [], "Call Ann at 5": ["--handwriting"]}.items():
        ink = call(programs / "glissando", "synthesize", text, *options, folder=tmp_path)
        decode = [programs / "glissando", "decode", "-", "--top", "1", *options]
        assert call(*decode, stdin=ink, folder=tmp_path) == f"{text}\n"
    heavy, *files = json.loads(call(programs / "python", "-c", PROBE, folder=tmp_path))
    assert not heavy
    assert all(Path(file).is_relative_to(programs.parent) for file in files)


def test_the_wheel_holds_every_file_of_the_packages(sources):
    with zipfile.ZipFile(sources["wheel"]) as wheel:
        packed = set(wheel.namelist())
    for folder in ROOT.glob("*_tools/src"):
        files = [path for path in folder.rglob("*.*") if "__pycache__" not in path.parts]
        assert {path.relative_to(folder).as_posix() for path in files} - packed == set()


@pytest.mark.parametrize(
    ("command", "extra", "package"),
    [
        ("train recipe.toml", "train", "torch"),
        ("plot - --output a.png", "plot", "matplotlib"),
        ("benchmark", "benchmark", "flashlight-text"),
        ("reproduce alsharif --short", "papers", "scikit-learn"),
        ("device pull", "device", "adbutils"),
        ("lexicon build --language it --output it.lexicon", "lexicon", "wordfreq"),
    ],
)
def test_a_missing_extra_is_one_line_with_its_command(installed, tmp_path, command, extra, package):
    programs = installed("wheel")
    printed = call(programs / "glissando", *command.split(), folder=tmp_path, stdin="", status=1)
    [line] = printed.splitlines()
    assert f"glissando[{extra}]" in line
    python, *words = shlex.split(line.partition("run: ")[2])
    assert (Path(python).parent, words[:3]) == (programs, ["-m", "pip", "install"])
    assert any(word.startswith(package) for word in words)
