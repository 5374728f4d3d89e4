import lzma
import tomllib
from pathlib import Path

import pytest

from glissando import Lexicon
from glissando.cli import main

RECIPE = Path(__file__).parents[2] / "python_tools/recipes/english.toml"


@pytest.fixture(scope="module")
def english():
    return Lexicon.load("en")


def test_size(english):
    assert len(english) >= 200_000


@pytest.mark.parametrize(
    "text",
    """I London iPhone Monday John English OK TV YouTube McDonald's O'Brien don't I'm shouldn't it's
    we're the us will no lol gonna selfie colour color naïve e-mail Sunderland Nakamura Okonkwo
    Ljubljana Priyanka""".split(),  # noqa: SIM905
)
def test_the_usual_form_is_there(english, text):
    assert text in [word.text for word in english.find(text)[:2]]


@pytest.mark.parametrize(
    ("letters", "forms"),
    [
        ("i", ["I"]),
        ("london", ["London"]),
        ("dont", ["don't"]),
        ("ill", ["I'll", "ill"]),
        ("its", ["it's", "its"]),
        ("thanks", ["thanks"]),
    ],
)
def test_no_other_form_is(english, letters, forms):
    assert [word.text for word in english.find(letters)] == forms


def test_common_misspellings_are_not_words(english):
    misspellings = """teh recieve definately seperate occured untill wich thier becuase alot
    truely wierd tommorow goverment beleive freind accomodate embarass neccessary arguement
    begining calender existance noticable publically realy suprise tounge thesame jsut waht knwo
    peopel payed programing"""
    assert [text for text in misspellings.split() if english.find(text)] == []


def test_offensive_words_are_marked_and_their_neighbours_are_not(english):
    for text in ("fuck", "fucking", "shit", "bitches", "asshole", "faggot"):
        assert english.find(text)[0].offensive, text
    for text in (
        "class",
        "assess",
        "Scunthorpe",
        "cocktail",
        "Dickens",
        "shiitake",
        "title",
        "gay",
    ):
        assert not english.find(text)[0].offensive, text


def test_frequencies_are_in_order(english):
    words = [english.find(text)[0] for text in ("the", "house", "giraffe", "ocelot")]
    assert words == sorted(words, key=lambda word: -word.log_probability)
    assert -3.5 < words[0].log_probability < -2.5


@pytest.mark.skipif(not Path("/usr/share/dict/scowl").is_dir(), reason="needs the package scowl")
def test_the_recipe_gives_the_shipped_words_and_counts_its_texts(english, tmp_path):
    """The shipped n-grams and a few thousand names come from texts outside the repository."""
    text = b"Tom saw the Giraffe House.\n" * 5 + b"Ask Gartner thr thr recieve recieve.\n"
    for name in tomllib.loads(RECIPE.read_text(encoding="utf-8"))["ngrams"]["weights"]:
        (tmp_path / name).write_bytes(lzma.compress(text))
    with pytest.raises(SystemExit, match=r"^0$"):
        main(
            [
                "lexicon",
                "english",
                str(RECIPE),
                "--text",
                str(tmp_path),
                "--output",
                f"{tmp_path}/en",
            ]
        )
    built = Lexicon.load(tmp_path / "en")

    def without_context(lexicon):
        return {
            (w.text, w.offensive): w.log_probability for w in lexicon if w.log_probability > -25
        }

    words, shipped = without_context(built), without_context(english)
    assert 0.98 * len(shipped) < len(words) < len(shipped)
    assert all(abs(shipped[word] - words[word]) < 0.11 for word in words)
    found = [bool(built.find(word)) for word in ("Gartner", "Pierson", "thr", "recieve")]
    assert found == [True, False, False, False]
    assert built.log_probability("Giraffe", "saw the") > -1
    assert built.log_probability("Giraffe", "a") < -25
    assert built.log_probability("Tom", "") < -8
