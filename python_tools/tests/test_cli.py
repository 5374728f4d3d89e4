import gzip
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples/swipes.jsonl"
YOU = '{"strokes": [{"x": [0.55, 0.84, 0.66], "y": [0.17, 0.15, 0.18], "t": [0, 180, 330]}]}'


def test_the_demo_reads_its_sentence(run):
    firsts = [line.split()[0] for line in run("decode", EXAMPLES).splitlines()]
    assert " ".join(firsts) == "hello I don't think London is that far"


def test_decoding_from_a_pipe_loads_no_training_library():
    absent = ["torch", "tensorflow", "wordfreq", "numba", "sklearn", "glissando.baselines"]
    program = f"import sys; sys.modules.update(dict.fromkeys({absent}))\n"
    program += "from glissando.cli import main; main()"
    command = [sys.executable, "-c", program]
    assert subprocess.check_output([*command, "decode", "-"], input=YOU, text=True).startswith(
        "you "
    )
    refusal = subprocess.run([*command, "train", "recipe"], capture_output=True, text=True)
    assert re.fullmatch(r"error: this needs torch, .* -m pip install 'torch.*\n", refusal.stderr)


def test_help_lists_the_commands_without_importing_them(run):
    program = "import sys; sys.modules['numpy'] = None; from glissando.cli import main; main()"
    listing = subprocess.check_output([sys.executable, "-c", program, "--help"], text=True)
    names = re.findall(r"(?m)^  ([a-z]+)  ", listing)
    assert {"decode", "benchmark", "lexicon"} < {*names}
    for name in names:
        assert f"glissando {name} [OPTIONS]" in run(name, "--help")


def test_output_is_utf8_whatever_the_locale():
    command = [Path(sys.executable).with_name("glissando"), "lexicon", "inspect", "en", "café"]
    assert subprocess.check_output(command, env={"PYTHONIOENCODING": "ascii"}).startswith(
        "café".encode()
    )


def test_json_has_a_line_a_record_and_never_reads_text(run, tmp_path):
    extras = [{}, {"text": "banana"}, {"text": 7, "unknown": [], "context": None}]
    (tmp_path / "r").write_text("\n".join(json.dumps(json.loads(YOU) | extra) for extra in extras))
    lines = run("decode", tmp_path / "r", "--json", "--top", 2, "--no-context").splitlines()
    results = [json.loads(line) for line in lines]

    assert [[*result] for result in results] == [["candidates", "ms"]] * 3
    first, second = results[0]["candidates"]
    assert first["text"] == "you"
    assert first["score"] > second["score"]
    assert all(result["candidates"] == [first, second] for result in results)


def test_a_file_saved_on_windows(run, tmp_path):
    (tmp_path / "r").write_bytes(f"\ufeff{YOU}\r\n\r\n {YOU} \r\n".encode())
    assert run("decode", tmp_path / "r", "--top", 1) == "you\nyou\n"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{}", "missing required field `strokes`"),
        ('{"strokes": []}', "no points"),
        ('{"strokes": [{"x": [0.5, NaN], "y": [0.5, 0.5]}]}', "NaN"),
        ('{"strokes": [{"x": [0.5, null], "y": [0.5, 0.5]}]}', r"null.*x\[1\]"),
        ('{"strokes": [{"x": [0.5], "y": [0.5, 0.5]}]}', "unequal lengths"),
        (YOU[:30], "one whole record"),
        pytest.param('{"a": ' + "[" * 100_000, "recursion", id="deep"),
        pytest.param("x" * 16_000_001, "longer than", id="long"),
    ],
)
def test_a_bad_record_is_named_by_its_line(run, tmp_path, line, message):
    (tmp_path / "r").write_text(f"{YOU}\n\n{line}\n")
    with pytest.raises(SystemExit, match=f"r[,:] line 3: .*{message}"):
        run("decode", tmp_path / "r")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no records"),
        (YOU.encode(), "missing required field `text`"),
        (gzip.compress(EXAMPLES.read_bytes())[:-100], "damaged"),
        (YOU.encode("utf-16"), "not UTF-8"),
    ],
    ids=["empty", "unlabelled", "truncated", "utf-16"],
)
def test_what_cannot_be_evaluated(run, tmp_path, content, message):
    (tmp_path / "r").write_bytes(content)
    with pytest.raises(SystemExit, match=message):
        run("evaluate", tmp_path / "r")


def test_the_table_shows_tags_as_plain_text(run, tmp_path):
    record = json.loads(YOU) | {"text": "you", "tags": ["[/b]", "\x1b[2J"]}
    (tmp_path / "r").write_text(json.dumps(record))
    table = run("evaluate", tmp_path / "r")
    assert all(text in table for text in ("top-1", "top-3", "100.00", "[/b]", "p99"))
    assert "\x1b[2J" not in table


def test_ones_own_words_from_list_to_candidates(run, tmp_path):
    words, lexicon, swipes = tmp_path / "w.csv", tmp_path / "my.lexicon", tmp_path / "s.jsonl.xz"
    words.write_text("word,count\nGlissando,3\nglass,1,offensive\n")
    assert "2 words" in run("lexicon", "build", words, "--output", lexicon)
    run("synthesize", "glissando", "--layout", "dvorak", "--output", swipes)
    assert run("decode", swipes, "--layout", "dvorak", "--lexicon", lexicon) == "Glissando\n"

    assert "likeliest: Glissando glass" in run("lexicon", "inspect", lexicon)
    assert run("lexicon", "inspect", lexicon, "GLASS", "x").splitlines() == [
        "glass\t2.47e-01\toffensive",
        "x\tnot in the lexicon",
    ]
    words.write_text(run("lexicon", "inspect", lexicon, "--dump"))
    run("lexicon", "build", words, "--output", tmp_path / "again")
    assert (tmp_path / "again").read_bytes() == lexicon.read_bytes()


def test_a_failure_loses_nothing(run, tmp_path):
    kept = tmp_path / "kept"
    kept.write_text("word\n")
    with pytest.raises(SystemExit, match="lacks the keys for 'да'"):
        run("synthesize", "yes", "да", "--output", kept)
    with pytest.raises(SystemExit, match="replace its own input"):
        run("lexicon", "build", kept, "--output", kept)
    assert [*tmp_path.iterdir()] == [kept]
    assert kept.read_text() == "word\n"


def test_synthesis_is_seeded(run):
    def swipes(seed):
        return run("synthesize", "--count", 5, "--seed", seed)

    assert swipes(1) == swipes(1) != swipes(2)
    assert len(swipes(1).splitlines()) == 5
