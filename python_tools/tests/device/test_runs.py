"""Whole runs of `pytest device_tests`, and every way in which one can end."""

import json
import os
import re
import subprocess
import sys

import msgspec
import numpy as np
import pytest

from builds import ROOT
from glissando import shipped
from glissando.data.recordings import write_records
from glissando.data.synthesis import synthesize
from glissando.export.convert import convert
from glissando.layout import Layout
from glissando.training.checkpoint import Checkpoint

MEASUREMENTS = ROOT / "device_tests/test_measurements.py"
OVER_TCP = ["--device", "127.0.0.1:5555"]
OWNERS_FILE = "data/org.glissando.keyboard/files/recordings.jsonl"


@pytest.fixture(autouse=True)
def the_device_ends_as_it_began(desk):
    (desk.data / OWNERS_FILE).write_text("the owner's")
    before = desk.simulator.state
    yield
    assert desk.simulator.state == before
    assert (desk.data / OWNERS_FILE).read_text() == "the owner's"
    assert not re.search(
        r"^(pm|am|content) .*org\.glissando\.keyboard(\.adb|$)", desk.commands, re.M
    )
    assert not list((desk.data / "local/tmp").iterdir())


def report_of(desk):
    return json.loads((desk.data / "tmp/report/report.json").read_text())


def start_long_run(desk, *options):
    """Returns while its second batch of 100 is being replayed."""
    run = desk.start_tests(MEASUREMENTS, *options)
    desk.await_command("meminfo org.glissando.keyboard.replay\ndumpsys window policy\nam ")
    return run


def assert_results_so_far_are_kept(desk, run, cause):
    report = report_of(desk)
    assert not run.passed
    assert 100 <= report["replayed"] == len(report["swipes"]) < report["planned"]
    assert cause in report["stopped_by"]
    assert "INCOMPLETE" in run.output
    assert "Traceback" not in run.output


def test_through_the_adb_server_with_no_recordings(desk):
    desk.start_adb_server()
    run = desk.start_tests(ROOT / "device_tests", "--limit", 10).finish()
    assert run.passed, run.output
    for words in ("SIMULATED", "10 swipes of synthetic ink", "glissando device pull"):
        assert words in run.output
    assert report_of(desk)["simulated"]


def test_the_users_own_recordings_on_their_own_layout(desk):
    rng, dvorak = np.random.default_rng(0), Layout.load("dvorak")
    words = ["hello", "don't", "London", "people", "keyboard", "world"]
    records = [synthesize(word, dvorak, rng, 0.3) for word in words]
    made = [msgspec.structs.replace(each, tags=None, context="é 😀 '$(id)") for each in records]
    write_records(desk.data / "tmp/recordings/dvorak/mine.jsonl", made)
    run = desk.start_tests(MEASUREMENTS, *OVER_TCP).finish()
    assert run.passed, run.output
    assert "6 swipes of real ink. From mine.jsonl" in run.output
    assert [swipe["offered"][0] for swipe in report_of(desk)["swipes"]] == words


def test_a_fresh_simulators_warming_up_is_not_taken_for_a_leak(tmp_path):
    options = ["--simulated", "--no-build", "--limit=300", f"--report={tmp_path}"]
    command = [sys.executable, "-m", "pytest", MEASUREMENTS, *options]
    environment = os.environ | {"GLISSANDO_RECORDINGS": str(tmp_path)}
    run = subprocess.run(command, capture_output=True, text=True, env=environment)
    assert run.returncode == 0, run.stdout


def test_a_wrong_model_fails(desk):
    checkpoint = Checkpoint.load(shipped.CHECKPOINT)
    for name in [name for name in checkpoint.tensors if "weight_ih" in name]:
        checkpoint.tensors[name] = checkpoint.tensors[name][::-1].copy()
    (desk.data / "tmp/wrong.tflite").write_bytes(convert(checkpoint, int8=True))
    options = ["--model", "/data/tmp/wrong.tflite", "--limit", 30]
    run = desk.start_tests(MEASUREMENTS, *OVER_TCP, *options).finish()
    assert not run.passed
    assert "but --min-top1 is 70" in run.output
    assert report_of(desk)["agreement"] > 80  # So the device did run that model.


@pytest.mark.parametrize("signal", ["INT", "TERM"])
def test_ctrl_c_or_kill(desk, signal):
    run = start_long_run(desk, *OVER_TCP)
    run.signal(signal)
    assert_results_so_far_are_kept(desk, run.finish(), "interrupted")


def test_a_screen_that_is_locked_from_the_start(desk):
    (desk.data / "system/locked").touch()
    run = desk.start_tests(ROOT / "device_tests", *OVER_TCP).finish()
    assert not run.passed
    assert "is locked. Unlock it" in run.output
    assert "install" not in desk.commands


def test_a_screen_that_locks_midway(desk):
    run = start_long_run(desk, *OVER_TCP)
    (desk.data / "system/locked").touch()
    assert_results_so_far_are_kept(desk, run.finish(), "is locked")
    assert report_of(desk)["replayed"] < 200  # It stopped inside a batch.


def plug_in(desk):
    return desk.start("socat", "TCP-LISTEN:5600,reuseaddr,nodelay", "TCP:127.0.0.1:5555,nodelay")


def test_a_cable_that_is_pulled_and_put_back(desk):
    cable = plug_in(desk)
    run = start_long_run(desk, "--device", "127.0.0.1:5600")
    cable.signal("KILL")
    desk.start("socat", "TCP-LISTEN:5600,reuseaddr,fork", "TCP:127.0.0.1:5555")
    assert_results_so_far_are_kept(desk, run.finish(), "connection to 127.0.0.1:5600 was lost")


def test_a_cable_that_stays_out(desk):
    cable = plug_in(desk)
    run = start_long_run(desk, "--device", "127.0.0.1:5600")
    cable.signal("KILL")
    assert_results_so_far_are_kept(desk, run.finish(), "connection to 127.0.0.1:5600 was lost")
    assert "glissando device restore" in run.output
    assert "is as it was" in desk.glissando("device", "restore", *OVER_TCP).output


def test_the_next_run_undoes_a_killed_one_but_not_what_the_owner_did_since(desk):
    run = start_long_run(desk, *OVER_TCP)
    run.signal("KILL")
    run.finish()
    desk.start("ime", "set", "com.example.stock/.Keyboard").finish()
    assert desk.start_tests(MEASUREMENTS, *OVER_TCP, "--limit", 10).finish().passed
    settings = desk.simulator.state["settings"]
    assert settings["secure default_input_method"] == "com.example.stock/.Keyboard"
    desk.start("ime", "set", "org.glissando.keyboard/.KeyboardService").finish()
    desk.start("settings", "put", "secure", "selected_input_method_subtype", 1).finish()
