import json
from html.parser import HTMLParser

import pytest

from glissando import GlissandoError, Stroke
from glissando.data.recordings import Record, write_records
from glissando.device.facts import Facts
from glissando.replay.report import write_report
from glissando.replay.run import STAGES, Outcome, Run, stage_times
from glissando.replay.selection import Case, Selection, select
from glissando.replay.steps import State
from glissando.replay.summary import summarise
from glissando.replay.tables import as_text
from glissando.replay.thresholds import THRESHOLDS

YOU = [Stroke([0.55, 0.85, 0.65], [0.17, 0.15, 0.18], [0, 180, 330])]
HOSTILE = '<script>alert("x")</script>{{7*7}}[bold]'


@pytest.fixture
def run_on(qwerty):
    def run_on(kind):
        words = [
            ("you", ["You", "yo"], ["you"]),
            ("its", ["is", "it's"], ["its"]),
            ("far", ["", "for"], []),
            (HOSTILE, [HOSTILE[:-1]], [HOSTILE[:-1]]),
        ]
        outcomes = [
            Outcome(Case("", Record(YOU, text=text), desktop), offered, dict.fromkeys(STAGES, n), 7)
            for n, (text, offered, desktop) in enumerate(words, 1)
        ]
        selection = Selection([each.case for each in outcomes], qwerty, "qwerty", HOSTILE)
        return Run(Facts(kind, "Q1", "15"), selection, outcomes, [90, 300, 100], {2: 50, 4: 62})

    return run_on


def test_each_threshold_reads_its_figure_and_fails_on_the_right_side(run_on):
    summary = summarise(run_on("phone"))
    assert {each.option: each.figure(summary) for each in THRESHOLDS} == {
        "min-top1": 25,
        "min-top3": 50,
        "min-agreement": 75,
        "max-top1-gap": 25,
        "max-p95-ms": pytest.approx(19.25),
        "max-cold-start-ms": 100,
        "max-memory-growth-mb": 12,
    }
    for each in THRESHOLDS:
        verdicts = [each.allows(0.1 + 0.2, limit) for limit in (0.2, 0.3, 0.4)]
        assert verdicts == [each.option.startswith("min"), True, each.option.startswith("max")]


def test_a_restart_of_the_keyboard_is_noticed(run_on):
    run = run_on("phone")
    run.outcomes[-1] = run.outcomes[-1]._replace(started_ms=8)
    assert summarise(run).restarts == 1


def test_latency_is_split_into_stages_unless_the_decode_was_an_earlier_swipes():
    def times(lifted):
        stamps = {"decode_ns": [2_000_000, 4_000_000, 7_000_000, 11_000_000], "changed_ns": 16e6}
        return stage_times(
            State(text="", strip=[], started_ms=0, answered_ns=0, lifted_ns=lifted, **stamps)
        )

    assert times(1_000_000) == {"touch": 1, "frames": 2, "network": 3, "search": 4, "commit": 5}
    assert times(15_000_000) is None


@pytest.mark.parametrize("kind", ["simulated", "phone", "emulator"])
def test_every_report_says_what_it_was_measured_on(run_on, tmp_path, kind):
    write_report(run_on(kind), tmp_path)
    files = [(tmp_path / name).read_text() for name in ("report.json", "report.html")]
    where = (
        "a desktop JVM (simulated device)" if kind == "simulated" else f"Q1 ({kind}, Android 15)"
    )
    assert json.loads(files[0])["costs"]["measured_on"] == where
    for text in [*files, as_text(summarise(run_on(kind)), 100)]:
        assert where in text
        assert ("SIMULATED" in text) == (kind == "simulated")


def test_the_page_draws_the_misses_and_keeps_words_as_text(run_on, tmp_path):
    write_report(run_on("phone"), tmp_path)
    tags, texts = [], []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append(
        (tag, dict(attributes).get("class"))
    )
    parser.handle_data = texts.append
    parser.feed((tmp_path / "report.html").read_text())
    assert tags.count(("polyline", "ink")) == 3
    assert ("script", None) not in tags
    assert HOSTILE in texts


def test_without_a_file_the_users_held_out_recordings_come_before_synthetic_ones(
    monkeypatch, tmp_path
):
    def chosen():
        return select(None, None, 3, None, "en")

    monkeypatch.setenv("GLISSANDO_RECORDINGS", str(tmp_path))
    write_records(tmp_path / "qwerty/public.train.jsonl.xz", [Record(YOU, text="trained")])
    assert (chosen().ink, len(chosen().cases)) == ("synthetic", 3)
    write_records(tmp_path / "qwerty/a.dev.jsonl.xz", [Record(YOU, text="downloaded")] * 5)
    write_records(tmp_path / "qwerty/mine.jsonl", [Record(YOU, text="made")])
    assert [case.record.text for case in chosen().cases] == ["made", "downloaded", "downloaded"]
    assert chosen().ink == "real"


@pytest.mark.parametrize(
    ("content", "cause"),
    [("", "no records"), ('{"text": "a", "strokes": [{"x": [900], "y": [900]}]}', "line 1")],
)
def test_a_bad_recording_is_refused_before_any_replay(tmp_path, content, cause):
    (tmp_path / "bad.jsonl").write_text(content)
    with pytest.raises(GlissandoError, match=cause):
        select(tmp_path / "bad.jsonl", None, 10, None, "en")
