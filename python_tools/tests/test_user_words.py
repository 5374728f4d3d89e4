import os
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from glissando import GlissandoError, Recognizer, UserWords, _core
from glissando_lexicon.spelling import base_of, labels_of


@pytest.fixture
def words(tmp_path):
    return UserWords(tmp_path / "words.txt")


@pytest.fixture
def own(english, words):
    return Recognizer.load(lexicon=english, user_words=words, escape=False)


@pytest.fixture
def offered(own, swipe):
    return lambda word, top=1: [text for text, _ in own.decode(swipe(word), context="to", top=top)]


@pytest.mark.parametrize("word", ["Xiomarita", "Dvořáková", "O'Zorkin", "kubectl"])
def test_an_added_word_can_be_swiped_at_once_until_it_is_removed(own, words, offered, word):
    assert offered(word) != [word]
    words.add(word)
    assert offered(word) == [word]
    assert own.suggest("to", word[:5])[0].text == word
    words.remove(word.upper())
    assert offered(word) != [word]


def test_a_word_is_learnt_at_its_third_use_and_not_stored_before(own, words, offered, tmp_path):
    for word in ("Kubectl", "kubectl"):
        own.learn(word)
    assert not [*tmp_path.iterdir()]
    own.learn("Kubectl")
    assert offered("kubectl") == ["kubectl"]
    assert [*UserWords(tmp_path / "words.txt")] == [("kubectl", "learnt")]


@pytest.mark.parametrize(
    "word", ["hello", "dont", "recieve", "bullshit", "hunter2", "привет", "", "x" * 99]
)
def test_known_words_misspellings_and_codes_are_never_learnt(own, words, word):
    for _ in range(4):
        own.learn(word)
    assert [*words] == []


def test_any_word_can_be_blocked(english, own, words, offered, swipe):
    for word in ("Ducking", "I’ll", "vorland"):
        words.block(word)
    assert "ducking" not in offered("ducking", 50)
    assert offered("ill") == ["ill"]
    assert "ducking" not in dict(own.suggest(None, "ducki"))
    escaping = Recognizer.load(lexicon=english, user_words=words)
    assert "vorland" not in dict(escaping.decode(swipe("vorland", sloppiness=0)))
    for _ in range(3):
        own.learn("vorland")
    assert {standing for _, standing in words} == {"blocked"}


def test_blocking_a_form_with_capitals_leaves_the_ordinary_word(words, offered):
    words.block("US")
    assert {"us", "US"} & {*offered("us", 50)} == {"us"}
    words.block("us")
    assert not {"us", "US"} & {*offered("us", 50)}


def test_a_name_with_accents_of_its_own_is_learnt(own, words):
    for word in ["Chlöe", "fiancee", "creme"] * 3:
        own.learn(word)
    assert [*words] == [("Chlöe", "learnt")]


def test_threads_and_copies_lose_no_word_and_no_permission(words, tmp_path):
    words.add("first")
    (tmp_path / "words.txt").chmod(0o600)
    copies = [words, UserWords(tmp_path / "words.txt")]
    with ThreadPoolExecutor(3) as threads:
        [*threads.map(lambda i: copies[i % 2].add("x" * (i + 1)), range(60))]
    assert len([*UserWords(tmp_path / "words.txt")]) == 61
    assert (tmp_path / "words.txt").stat().st_mode & 0o777 == 0o600


def test_adding_an_offensive_word_allows_it_alone(words, offered):
    words.add("bullshit")
    assert [word for word in offered("bullshit", 50) if "shit" in word] == ["bullshit"]


def test_export_and_import(words, tmp_path):
    (tmp_path / "in").write_text(
        '\ufeff# Mine\r\n Zoe\u0308 \r\n\r\n"d’Arc",Learnt\r\nduck\nduck; blocked', newline=""
    )
    words.add("earlier")
    words.import_from(tmp_path / "in")
    words.export_to(tmp_path / "out")
    # Stored words must keep opening: a change here needs a migration.
    assert (
        tmp_path / "out"
    ).read_bytes() == "d'Arc\tlearnt\nduck\tblocked\nearlier\nZoë\n".encode()
    assert [*UserWords(tmp_path / "out")] == [*UserWords(tmp_path / "words.txt")] == [*words]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"fine\r\n\r\nNew York", "line 3: expected one word"),
        (b"fine\n---", "line 2: a word needs a letter"),
        (b"x" * 65, "line 1: a word has at most 64"),
        (b"fine\ncaf\xe9", "line 2: not UTF-8"),
        (b"a\n" * 200_001, "more than 200,000"),
    ],
    ids=range(5),
)
def test_a_bad_file_changes_nothing(words, tmp_path, content, message):
    words.add("earlier")
    (tmp_path / "in").write_bytes(content)
    with pytest.raises(GlissandoError, match=f"in: .*{message}"):
        words.import_from(tmp_path / "in")
    assert [*words] == [("earlier", "added")]


def test_every_word_that_is_taken_comes_back(rng, tmp_path):
    words, characters = UserWords(), "aAé#\"',;\t\n\r -\0\u00a0\ufeff\u2028😀"
    for _ in range(2000):
        try:
            words.add("".join(characters[i] for i in rng.integers(len(characters), size=3)))
        except GlissandoError:
            continue
    words.export_to(tmp_path / "out")
    assert len([*words]) > 50
    assert [*UserWords(tmp_path / "out")] == [*words]


def test_a_full_disk_loses_nothing(words, tmp_path, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    words.add("first")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        with pytest.raises(OSError, match="No space"):
            words.add("second")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["first\n"]
    words.add("third")
    assert (tmp_path / "words.txt").read_text() == "first\nsecond\nthird\n"


def test_the_command_line_reads_them(run, tmp_path):
    (tmp_path / "mine").write_text("Xiomarita\n")
    run("synthesize", "xiomarita", "--sloppiness", 0.3, "--output", tmp_path / "ink")
    assert (
        run("decode", tmp_path / "ink", "--top", 1, "--user-words", tmp_path / "mine")
        == "Xiomarita\n"
    )


def test_the_core_folds_letters_as_python_does(english):
    blocks = [range(0xC0, 0x180), range(0x218, 0x21C), range(0x386, 0x3CF), range(0x400, 0x460)]
    for code in (code for block in [*blocks, range(0x1E9E, 0x1EFA)] for code in block):
        if unicodedata.category(letter := chr(code))[0] != "L":
            continue
        words = UserWords()
        words.add(letter)
        # The last letters only let the English lexicon in.
        alphabet = "".join(dict.fromkeys(base_of(labels_of(letter)) + "sned"))
        language = _core.Language((english.core,), words.core, escapes=False)
        scores = np.eye(1, len(alphabet) + 1, dtype=np.float32)
        found = _core.Search(alphabet, language, _core.SearchSettings(1, 0, 16)).read(
            scores, None, 16
        )
        assert letter in [text for text, *_ in found]
