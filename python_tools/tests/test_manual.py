"""The manual's shell examples and links. Its Python examples are doctests."""

import doctest
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

from glissando.cli import app_for

ROOT = Path(__file__).parents[2]
PAGES = {
    path.name: path for path in [ROOT / "README.md", ROOT / "CHANGELOG.md", *ROOT.glob("docs/*.md")]
}


def text_of(page):
    return PAGES[page].read_text(encoding="utf-8")


def sessions(page):
    """The commands of its `console` blocks, each with what it prints. ... stands for anything."""
    blocks = re.findall(r"^```console\n(.*?)^```", text_of(page), re.MULTILINE | re.DOTALL)
    return re.findall(r"^\$ ((?:.*[\\|]\n)*.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks), re.MULTILINE)


@pytest.mark.parametrize("page", sorted(filter(sessions, PAGES)))
def test_a_session_prints_what_it_shows(page, tmp_path):
    for folder in ("examples", "models", "python_tools"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    for command, shown in sessions(page):
        result = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command],
            cwd=tmp_path,
            env=os.environ | {"PATH": path},
            capture_output=True,
            text=True,
        )
        printed = result.stderr if shown.startswith("error:") else result.stdout
        assert bool(result.returncode) == shown.startswith("error:"), result.stderr
        assert doctest.OutputChecker().check_output(shown, printed, flags), f"{command}\n{printed}"


@pytest.mark.parametrize("page", sorted({*PAGES} - {"CHANGELOG.md"}))  # which names old ones
def test_commands_that_need_outside_data_or_a_phone_exist_with_their_options(page):
    for line in re.findall(
        r"(?:^ {4}.*?|`)glissando ([a-z][^`|#\n]*)", text_of(page), re.MULTILINE
    ):
        words = shlex.split(line)
        command = get_command(app_for(words[0]))
        while words and hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        known = {option for parameter in command.params for option in parameter.opts}
        assert {word for word in words if word.startswith("--")} <= known, line
    targets = re.search(r"^\.PHONY:((?:.*\\\n)*.*)", (ROOT / "Makefile").read_text(), re.MULTILINE)
    named = re.findall(r"(?:^ {4}|`)make ([a-z-]+)", text_of(page), re.MULTILINE)
    assert set(named) <= set(targets[1].split())


@pytest.mark.parametrize("page", sorted(PAGES))
def test_links_lead_somewhere(page):
    prose = re.sub(r"^```.*?^```|`[^`\n]*`", "", text_of(page), flags=re.MULTILINE | re.DOTALL)
    for file, anchor in re.findall(r'(?:\]\(|src=")([^)"#:]*)(?:#([^)]*))?[)"]', prose):
        target = PAGES[page].parent / (file or page)
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
