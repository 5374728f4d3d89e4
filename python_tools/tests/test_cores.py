import json
import os
import subprocess
import sys
from itertools import count, islice

import psutil
import pytest

from glissando import GlissandoError, HandwritingRecognizer, Stroke, cores
from glissando.cores import spread
from glissando.data.writing.lettering import letter


@pytest.fixture(autouse=True)
def _at_once(monkeypatch):
    """All but the first item go to other processes, however fast this machine is."""
    monkeypatch.setattr(cores, "ALONE_SECONDS", 0)


def test_results_keep_their_order_and_come_from_other_processes():
    numbers, processes = zip(*spread(lambda n: (n, os.getpid()), range(200), 2), strict=True)
    assert numbers == (*range(200),)
    assert os.getpid() not in processes[1:]
    assert {*spread(lambda _: os.getpid(), range(9), 1)} == {os.getpid()}


def test_an_endless_stream_is_not_read_whole():
    assert [*islice(spread(abs, count(), 2), 50)] == [*range(50)]


@pytest.mark.parametrize("good", [0, 1, 2, 17])
@pytest.mark.parametrize("culprit", ["function", "items"])
def test_an_error_follows_all_results_before_it(good, culprit):
    def checked(number):
        if number >= good:
            raise GlissandoError(f"number {number}")
        return number

    function, items = (checked, count()) if culprit == "function" else (abs, map(checked, count()))
    results = []
    with pytest.raises(GlissandoError, match=f"number {good}$"):
        results.extend(spread(function, items, 2))
    assert results == [*range(good)]


def test_no_worker_outlives_a_killed_parent():
    program = """
import itertools, os
from glissando.cores import spread
for worker in spread(lambda _: os.getpid(), itertools.count(), 2):
    if worker != os.getpid():
        print(worker, flush=True)
"""
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as parent:
        worker = psutil.Process(int(parent.stdout.readline()))
        parent.kill()
        parent.communicate(timeout=60)  # The pipe ends only when every worker has closed it.
    assert not worker.is_running() or worker.num_fds() == 0


def test_decode_all_gives_what_decode_gives(recognizer, swipe, rng):
    inks = [swipe(word) for word in ["to", "its", "zorblax", "there"]]
    contexts = ["me", None, "", "over"]
    expected = [recognizer.decode(i, context=c, top=3) for i, c in zip(inks, contexts, strict=True)]
    found = recognizer.decode_all(inks, contexts=contexts, top=3, jobs=2)
    assert found == expected
    assert [[c.fits for c in one] for one in found] == [[c.fits for c in one] for one in expected]
    assert not all(candidate.fits for candidate in found[2])

    reader, written = HandwritingRecognizer.load(), [letter("hi", rng).strokes] * 3
    assert reader.decode_all(written, jobs=2) == [*map(reader.decode, written)]


def test_decode_all_names_what_is_wrong(recognizer, swipe):
    inks = [swipe("you"), swipe("you"), [Stroke([], [])]]
    with pytest.raises(GlissandoError, match=r"ink 2: .*no points"):
        recognizer.decode_all(inks, jobs=2)
    with pytest.raises(GlissandoError, match="3 inks, but 1 contexts"):
        recognizer.decode_all(inks, contexts=[""])
    with pytest.raises(GlissandoError, match="jobs must be at least 1"):
        recognizer.decode_all(inks, jobs=0)


def test_commands_give_the_same_on_any_number_of_cores(run, tmp_path, capsys):
    file = tmp_path / "swipes.jsonl"
    run("synthesize", "--count", 40, "--sloppiness", 2, "--output", file)
    alone = run("decode", file, "--jobs", 1)
    assert run("decode", file, "--jobs", 3) == alone
    one, three = (json.loads(run("evaluate", file, "--json", "--jobs", n)) for n in (1, 3))
    assert one["all"] == three["all"]

    file.write_text(file.read_text() + "{}\n")
    with pytest.raises(SystemExit, match="line 41"):
        run("decode", file, "--jobs", 3)
    assert capsys.readouterr().out == alone


def test_a_pipe_gets_each_answer_before_the_next_record(run):
    record = run("synthesize", "you")
    program = "from glissando import cli, cores; cores.ALONE_SECONDS = 0; cli.main()"
    command = [sys.executable, "-c", program, "decode", "-", "--top", "1"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as one:
        for _ in range(3):
            print(record, end="", file=one.stdin, flush=True)
            assert one.stdout.readline() == "you\n"
