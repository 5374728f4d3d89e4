import numpy as np
import pytest

from glissando import Layout, Lexicon, Recognizer, _core, shipped
from glissando.cli import main
from glissando.data.synthesis import synthesize
from glissando.modelling.counting import Corpus, count_ngrams, count_words
from glissando_lexicon.pack import Packer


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
    return _core.Decoder(qwerty.core, _core.Language((english.core,)), settings)


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def swipe(qwerty, rng):
    def swipe(text, layout=qwerty, sloppiness=0.3):
        return synthesize(text, layout, rng, sloppiness).strokes

    return swipe


@pytest.fixture
def babble(rng):
    """Sentences of these words, in which each word has its own favourite successors."""

    def babble(words, count):
        chances = rng.dirichlet(np.full(len(words), 0.2), (len(words) + 1, 2))
        sentences = []
        for _ in range(count):
            picked = [-1, -1]
            for _ in range(rng.integers(1, 8)):
                picked.append(rng.choice(len(words), p=chances[picked[-1], picked[-2] % 2]))
            sentences.append(" ".join(words[i] for i in picked[2:]))
        return sentences

    return babble


@pytest.fixture
def counted(tmp_path):
    """A lexicon of the words and n-grams of some sentences."""

    def counted(sentences, order=3, limit=1_000_000, character_order=0):
        (tmp_path / "counted.txt").write_text("\n".join(sentences), encoding="utf-8")
        corpora = [Corpus(tmp_path / "counted.txt")]
        packer = Packer(count_words(corpora))
        ngrams = count_ngrams(Lexicon(packer.pack()), corpora, order, limit)
        return Lexicon(packer.pack(ngrams, character_order))

    return counted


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
