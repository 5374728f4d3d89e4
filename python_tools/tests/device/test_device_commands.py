import json

import pytest

from builds import ROOT
from glissando import shipped

DEVICE = ["--device", "127.0.0.1:5555"]


@pytest.fixture
def files(desk):
    return desk.data / "data/org.glissando.keyboard/files"


def saved(word, layout="qwerty"):
    stroke = {"x": [0.55, 0.85, 0.65], "y": [0.17, 0.15, 0.18], "t": [0, 180, 330 + len(word)]}
    record = {"text": word, "context": "é", "writer": "1f", "layout": layout, "strokes": [stroke]}
    return json.dumps(record, ensure_ascii=False) + "\n"


def test_pulled_recordings_are_ready_to_evaluate_and_never_lost(desk, files):
    pulled = desk.data / "tmp/recordings/qwerty/mine.jsonl"
    (files / "recordings.jsonl").write_text(saved("you") + saved("it", "dvorak") + '{"text": "cu')
    assert "qwerty/mine.jsonl: 1 new of 1" in desk.glissando("device", "pull", *DEVICE).output
    assert (desk.data / "tmp/recordings/dvorak/mine.jsonl").read_text() == saved("it", "dvorak")
    report = desk.glissando("evaluate", "/data/tmp/recordings/qwerty/mine.jsonl", "--json").output
    assert json.loads(report.splitlines()[-1])["all"]["top"]["1"]["value"] == 1

    (files / "recordings.jsonl").write_text(saved("yo"))  # The user has deleted the others.
    assert desk.glissando("device", "pull", *DEVICE).passed
    assert pulled.read_text() == saved("you") + saved("yo")

    edited = pulled.read_text().replace('"yo"', '"to"').replace(", ", ",")
    pulled.write_text(edited.rstrip(), encoding="utf-8-sig", newline="\r\n")
    assert "0 new of 1" in desk.glissando("device", "pull", *DEVICE).output
    assert pulled.read_text() == edited


def test_one_file_takes_one_layout_and_no_other_kind_of_file_is_touched(desk, files):
    (files / "recordings.jsonl").write_text(saved("you") + saved("it", "dvorak"))
    pull = ["device", "pull", *DEVICE, "--output"]
    assert "qwerty, dvorak; choose with --layout" in desk.glissando(*pull, "/data/tmp/a.gz").output
    assert "1 new of 1" in desk.glissando(*pull, "/data/tmp/a.gz", "--layout", "dvorak").output
    assert "0 new of 1" in desk.glissando(*pull, "/data/tmp/a.gz", "--layout", "dvorak").output
    (desk.data / "tmp/notes").write_text("my notes")
    assert not desk.glissando(*pull, "/data/tmp/notes", "--layout", "dvorak").passed
    assert (desk.data / "tmp/notes").read_text() == "my notes"


def test_with_nothing_recorded_pull_says_how_to_record(desk):
    assert "Record swipes" in desk.glissando("device", "pull", *DEVICE).output


def test_push_and_reset(desk, files):
    push = ["device", "push", *DEVICE]
    assert desk.glissando(*push, "--model", shipped.MODEL, "--lexicon", "en").passed
    assert (files / "pushed/model").read_bytes() == shipped.MODEL.read_bytes()

    (desk.data / "tmp/words").write_text("привет\nмир\n")
    desk.glissando("lexicon", "build", "/data/tmp/words", "--output", "/data/tmp/ru; $(id)")
    assert "refused: the layout" in desk.glissando(*push, "--lexicon", "/data/tmp/ru; $(id)").output
    assert not desk.glissando(*push, "--model", "/data/tmp/words").passed
    assert sorted(path.name for path in (files / "pushed").iterdir()) == ["lexicon", "model"]

    assert desk.glissando(*push, "--reset").passed
    assert not (files / "pushed").exists()


def test_install_keeps_the_apps_files(desk, files):
    apk = ROOT / "build/glissando.apk"
    if not apk.exists():
        pytest.skip("needs `make apk`")
    (files / "recordings.jsonl").write_text(saved("you"))
    assert desk.glissando("device", "install", apk, *DEVICE).output.startswith("Installed")
    assert "pm install -r" in desk.commands
    assert (files / "recordings.jsonl").read_text() == saved("you")


def test_install_passes_on_a_refusal(desk):
    output = desk.glissando(
        "device", "install", ROOT / "gradle/wrapper/gradle-wrapper.jar", *DEVICE
    ).output
    assert "was not installed" in output
    assert "INSTALL_PARSE_FAILED" in output
