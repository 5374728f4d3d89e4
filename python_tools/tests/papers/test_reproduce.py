"""The short form of each paper's recipe, from the command line."""

import json
import shutil

import pytest

from glissando import shipped
from glissando.data.recordings import Record, read_records
from glissando.reproduction.pitrelli.conditions import OF_PAPER
from glissando.reproduction.reproduce import read_recipe


def tables_in(folder):
    assert (folder / "plot.png").read_bytes().startswith(b"\x89PNG")
    return [table["rows"] for table in json.loads((folder / "tables.json").read_text())]


def test_alsharif(run, tmp_path):
    command = ["reproduce", "alsharif", "--short", "--run", tmp_path]
    printed = run(*command)
    census, accuracy, _ = tables_in(tmp_path)
    assert printed == (tmp_path / "tables.md").read_text(encoding="utf-8")
    assert "synthetic" in printed.splitlines()[0]
    assert census["ALK"]["shown"] == census["Enron"]["shown"] == "6,000"
    assert [*accuracy][-1] == "Glissando, as shipped"
    for name in ("BLSTM-34-32*", "Shape matcher", "Glissando"):
        for column in ("Salt", "ALK, whole", "ALK, in pieces", "Enron"):
            cell = accuracy[name][column]
            assert 0.5 < cell["low"] < cell["value"] <= cell["high"], (name, column)

    train = [one for _, one in read_records(tmp_path / "steps/stand-ins/alk.train.jsonl", Record)]
    assert sum(len(one.strokes) > 1 for one in train) / len(train) == pytest.approx(0.3, abs=0.03)

    # Only what is missing is done again, and it comes out the same.
    shutil.rmtree(tmp_path / "steps/blstm-34-32-decay-on-enron")
    others = {path: path.stat().st_mtime_ns for path in tmp_path.glob("steps/*/*")}
    assert run(*command) == printed
    assert others == {path: path.stat().st_mtime_ns for path in others}

    changed = tmp_path / "changed.toml"
    changed.write_text((shipped.RECIPES / "papers/alsharif.toml").read_text().replace("6000", "70"))
    with pytest.raises(SystemExit, match="another recipe"):
        run("reproduce", changed, "--short", "--run", tmp_path)


def test_pitrelli(run, tmp_path):
    run("reproduce", "pitrelli", "--short", "--run", tmp_path)
    *by_field, outside, by_hmm, by_blstm, _ = tables_in(tmp_path)
    for rows in (*by_field, by_hmm, by_blstm):
        assert [*rows][:7] == OF_PAPER
        assert len(rows) >= 9
        for row, content in (
            (row, one) for row in rows.values() for one in ("Phone numbers", "Dates")
        ):
            assert row[content]["low"] <= row[content]["value"] < min(row[content]["high"], 0.5)
    for rows in (by_hmm, by_blstm):
        assert rows["Word set"]["General text"]["value"] < 0.1
        assert "General text" not in rows["Grammar"]
    for rows in by_field:  # A field with a digit too many cannot be right under the grammar.
        assert rows["Grammar"]["Phone numbers"]["value"] > 0
    assert outside["Grammar"]["Dates"]["value"] > outside["Character set"]["Dates"]["value"]


def test_the_full_recipe_has_the_papers_rows():
    recipe = read_recipe(shipped.RECIPES / "papers/alsharif.toml", short=False)
    names = {f"{way}LSTM-34-{size}" for way in "UB" for size in (50, 100, 200, 400, "400*")}
    assert {one.name for one in recipe.networks if one.published} == names
    shown = {size * recipe.epochs(size) for size in recipe.stand_ins.train.values()}
    assert shown == {recipe.gestures}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["shark"], "the built-in papers are alsharif, pitrelli"),
        (["alsharif"], "give --data, a folder with swipes/how-we-swipe.train.jsonl.xz, "),
        (["pitrelli", "--data", "absent"], "unipen-words.train.jsonl.xz: No such file"),
        ([shipped.RECIPES / "swipe.toml"], "missing required field `paper`"),
    ],
)
def test_what_is_missing_is_named_before_anything_is_written(run, tmp_path, arguments, message):
    with pytest.raises(SystemExit, match=message):
        run("reproduce", *arguments, "--run", tmp_path / "run")
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("alsharif", "taps.{split}", "taps", r"split.*files\.taps"),
        ("alsharif", "learning_rate = 0.16", "learning_rate = 0", "learning_rate"),
        ("pitrelli", "gap = [ -]", 'gap = "–"', "'–' is in none of its words"),
        ("pitrelli", "{line}{digit}", "{line}{digits}", "cannot be filled"),
    ],
)
def test_a_wrong_recipe_is_named(run, tmp_path, name, old, new, message):
    text = (shipped.RECIPES / f"papers/{name}.toml").read_text(encoding="utf-8")
    (tmp_path / "own.toml").write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(SystemExit, match=message):
        run("reproduce", tmp_path / "own.toml", "--short", "--run", tmp_path / "run")
