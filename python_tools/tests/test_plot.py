import re
from xml.etree import ElementTree

import matplotlib
import pytest

from glissando.data.recordings import Record, write_records


@pytest.fixture
def recording(tmp_path, swipe):
    records = [
        Record(swipe("hello"), text="hello"),
        Record(swipe("world"), text="would", context="$a_{<b>$\n"),
        Record(swipe("key") + swipe("board"), text="да"),
    ]
    write_records(tmp_path / "swipes.jsonl", records)
    return tmp_path / "swipes.jsonl"


def test_the_misses_are_drawn_and_their_text_stays_text(run, recording, tmp_path):
    def titles(*options):
        with matplotlib.rc_context({"svg.fonttype": "none"}):
            run("plot", recording, "--output", tmp_path / "plot.svg", *options)
        texts = [*ElementTree.parse(tmp_path / "plot.svg").getroot().itertext()]
        assert {"world", "blank"} <= {*texts}
        return [text for text in texts if re.search(r"\(line \d\)", text)]

    assert titles("--misses") == ["$a_{<b>$ [would] (line 2)", "[да] (line 3)"]
    assert titles("--skip", 1, "--count", 1) == ["$a_{<b>$ [would] (line 2)"]


def test_nothing_is_written_for_a_wrong_request(run, recording, tmp_path):
    with pytest.raises(SystemExit, match=r"must end in one of \.png"):
        run("plot", recording, "--output", tmp_path / "plot.txt")
    with pytest.raises(SystemExit, match="no misses"):
        run("plot", recording, "--output", tmp_path / "plot.png", "--misses", "--skip", 2)
    assert [*tmp_path.iterdir()] == [recording]
