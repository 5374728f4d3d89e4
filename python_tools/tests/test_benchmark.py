import json

import numpy as np
import pytest

from glissando import Lexicon, Recognizer, _core
from glissando.baselines.flashlight_search import Beam, FlashlightSearch
from glissando.benchmark import peers, processes
from glissando.benchmark.runs import Run, fastest_reaching, frontier
from glissando.data.synthesis import sample_words
from glissando_lexicon.entry import Entry
from glissando_lexicon.pack import pack


@pytest.fixture(scope="module")
def small(english, tmp_path_factory):
    words = (english[i] for i in (-english.core.log_probabilities()).argsort()[:3000])
    path = tmp_path_factory.mktemp("benchmark") / "small.lexicon"
    path.write_bytes(pack(Entry(word.text, np.exp(word.log_probability)) for word in words))
    return path


def test_flashlight_finds_our_words_when_neither_prunes(small, qwerty, swipe, rng):
    """So the benchmark sets two searches for the same thing side by side."""
    lexicon = Lexicon.load(small)
    recognizer = Recognizer.load(lexicon=lexicon)
    language = _core.Language((lexicon.core,), escapes=False)
    ours = _core.Search(qwerty.alphabet, language, _core.SearchSettings(0.8, 2.2, 3000))
    theirs = FlashlightSearch(qwerty, lexicon, 0.8, 2.2)
    theirs.use(Beam(3000, 40, 255))
    misread = 0
    for word in sample_words(lexicon, qwerty, rng, 25):
        scores = recognizer.key_scores(swipe(word, sloppiness=4))
        found = {text: score for text, score, _ in ours.read(scores, None, 5)}
        assert found[theirs.read(theirs.emissions(scores))] == pytest.approx(max(found.values()))
        misread += word != next(iter(found))
    assert misread


def test_only_settings_that_earn_their_time_are_kept():
    figures = {"a": (80, 1), "slower": (79, 2), "b": (85, 3), "no better": (85, 4), "c": (86, 9)}
    runs = {name: Run(top1, np.array([ms])) for name, (top1, ms) in reversed(figures.items())}
    assert frontier(runs) == ["a", "b", "c"]
    assert fastest_reaching(84, runs.values()) is runs["b"]


def test_the_benchmark_measures_what_evaluate_does(run, small, tmp_path, monkeypatch):
    monkeypatch.setattr(processes, "REPEATS", 1)
    monkeypatch.setattr(peers, "WIDTHS", (4, 32))
    files = [tmp_path / "test.jsonl", tmp_path / "dev.jsonl"]
    for seed, file in enumerate(files):
        options = ["--count", 40, "--seed", seed, "--sloppiness", 3, "--output", file]
        run("synthesize", "--lexicon", small, *options)
    options = ["--lexicon", small, "--count", 50, "--run", tmp_path]
    text = run("benchmark", files[0], "--dev", files[1], *options)

    assert text == (tmp_path / "tables.md").read_text()
    assert text.startswith("Measured on 40 swipes of test.jsonl.")
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")
    whole, stages, *_ = json.loads((tmp_path / "tables.json").read_text())
    report = json.loads(run("evaluate", files[0], "--lexicon", small, "--json"))
    top1 = 100 * report["all"]["top"]["1"]["value"]
    assert float(whole["rows"]["Glissando"]["top-1"]) == pytest.approx(top1)
    assert [*stages["rows"]] == ["frames", "network", "key scores", "search", "reranker"]


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ('{"text": "a", "strokes": []}', "line 1: .*no points"),
        ('{"text": "a", "strokes": [{"x": [0.1], "y": [0.5]}]}', "too few records"),
    ],
)
def test_bad_recordings_are_refused_before_any_timing(run, tmp_path, record, message):
    (tmp_path / "r").write_text(record)
    with pytest.raises(SystemExit, match=message):
        run("benchmark", tmp_path / "r", "--run", tmp_path)
