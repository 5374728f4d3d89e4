import numpy as np
import pytest

from glissando import Layout, Lexicon, Recognizer, _core, shipped
from glissando.cli import main
from glissando.data.synthesis import synthesize


@pytest.fixture(scope="session")
def qwerty():
    return Layout.load("qwerty")


@pytest.fixture(scope="session")
def english():
    return Lexicon.load("en")


@pytest.fixture(scope="session")
def recognizer():
    return Recognizer.load()


@pytest.fixture(scope="session")
def decoder(qwerty, english):
    settings = _core.ModelSettings.read(shipped.MODEL.read_bytes())
    return _core.Decoder(qwerty.core, english.core, settings)


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def swipe(qwerty, rng):
    def swipe(text, layout=qwerty, sloppiness=0.3):
        return synthesize(text, layout, rng, sloppiness).strokes

    return swipe


@pytest.fixture
def run(capsys):
    """Runs a command and gives what it printed, or raises SystemExit with its error."""

    def run(*arguments):
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as stop:
            if stop.code:
                raise
        return capsys.readouterr().out

    return run
