"""Files of other projects' formats, all made up here."""

import gzip
import json
from collections import Counter

import msgspec
import pytest

from glissando import GlissandoError, Key, Layout
from glissando.data.importing import formats
from glissando.data.importing.found import pseudonym


def log_rows(prompt, word, start, is_error=0, kinds=("touchstart", "touchmove", "touchend")):
    """A stroke from the left edge of the letters' top to the right edge of their bottom."""
    places = [(0.5, 0.5), (180.5, 75.5), (360.5, 150.5)]
    return [
        f"{prompt} {start + 20 * i} 360 184.5 {kind} {x} {y}   0 {word} {is_error}"
        for i, (kind, (x, y)) in enumerate(zip(kinds, places, strict=False))
    ]


LOG = "\n".join(
    [
        "sentence timestamp keyb_width keyb_height event x_pos y_pos x_radius y_radius angle word is_err",  # noqa: E501
        *log_rows("to_be_or_not_to", "to", 1000, is_error=1),
        *log_rows("to_be_or_not_to", "to", 2000),
        *(f"{row} 1" for row in log_rows("to_be_or_not_to", "to", 1000, is_error=1)),
        *log_rows("to_be_or_not_to", "be", 3000, kinds=("touchmove", "touchend")),
        "to_be_or_not_to 3500 360",
        *log_rows("to_be_or_not_to", "or", 4000),
        *log_rows("to_be_or_not_to", "to", 5000),
        *log_rows("walnut_zebra_qzx_fjord", "zebra", 6000),
        *log_rows("we_will_be_there", "be", 7000),
    ]
)
POINTS = [{"t": 5010, "x": 0.55, "y": 0.17}, {"t": 5200, "x": 0.851234, "y": 0.15}]
FUTO = {"session": "s", "word": "you.", "sentence": "See you.", "word_idx": 1, "data": POINTS}
FUTO_LAYOUT = {"name": "two", "keys": [
    {"letter": "b", "cx": 0.75, "cy": 0.5, "rx": 0.25, "ry": 0.5},
    {"letter": "ą", "cx": 0.25, "cy": 0.5, "rx": 0.25, "ry": 0.5},
]}  # fmt: skip
UNIPEN = """\
.VERSION 1.0
.COORD T X Y
.X_POINTS_PER_INCH 200
.Y_POINTS_PER_INCH 100
.WRITER_ID someone
.STYLE PRINTED
.SEGMENT WORD 0-2 OK "a \\"b\\""
.SEGMENT CHARACTER 0:1-0:2,2 ? "b"
.PEN_DOWN
0 1 1
1 2 2
2 3 3
.PEN_UP
3 9 9
.PEN_DOWN
.PEN_UP
.PEN_DOWN
4 5 -5
.START_SET second
.SEGMENT CHARACTER ? ? "c"
.PEN_DOWN
0 7 7
.SEGMENT CHARACTER 1
.PEN_DOWN
0 8 8
"""
INKML = """<ink xmlns="http://www.w3.org/2003/InkML">{}</ink>"""
DIFFERENCES = INKML.format("<trace>10 20,'1'-2,\"1\"1,0-1,* *,!5!#A</trace>")
GROUPS = INKML.format("""
<definitions><context xml:id="c"><inkSource>
  <traceFormat>
    <channel name="T" units="s"/><channel name="X"/><channel name="Y" orientation="-ve"/>
  </traceFormat>
  <channelProperties>
    <channelProperty channel="X" name="resolution" value="100"/>
    <channelProperty channel="Y" name="resolution" value="200"/>
  </channelProperties>
</inkSource></context></definitions>
<annotation type="writer">someone</annotation>
<trace id="0">1 2, 3 4</trace>
<traceGroup>
  <traceGroup><annotation type="truth">a</annotation><traceView traceDataRef="0"/></traceGroup>
  <traceGroup contextRef="#c">
    <annotationXML><emma><literal>be</literal><literal>he</literal></emma></annotationXML>
    <trace>7 1 2, 7.5 3 4</trace><trace type="penUp">8 0 0</trace>
  </traceGroup>
</traceGroup>""")


@pytest.fixture
def imported(run, tmp_path):
    def imported(content, *options, name="ink"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        printed = run("data", "import", tmp_path / name, *options)
        return [*map(json.loads, printed.splitlines())]

    return imported


def lines_of(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def test_how_we_swipe(imported):
    records = imported(LOG)
    assert [(r["text"], r.get("context"), *r["tags"]) for r in records] == [
        ("to", "", "sentence"),
        ("or", "to be", "sentence"),
        ("to", "to be or not", "sentence"),
        ("zebra", None, "random"),
        ("be", "we will", "sentence"),
    ]
    stroke = {"x": [0, 0.5, 1], "y": [0, 0.5, 1], "t": [0, 20, 40]}
    assert all(record["strokes"] == [stroke] for record in records)


def test_what_is_left_out_is_counted(tmp_path):
    (tmp_path / "a.log").write_text(LOG)
    left_out = Counter()
    assert len([*formats.kept(formats.read(tmp_path / "a.log"), left_out)]) == 5
    assert sorted(left_out.values()) == [1, 1, 1]


def test_a_folder_gives_its_logs_and_not_the_details_beside_them(run, tmp_path):
    for name, content in {"a.log": LOG, "b.log": LOG, "a.json": lines_of(FUTO)}.items():
        (tmp_path / name).write_text(content)
    writers = [json.loads(line)["writer"] for line in run("data", "import", tmp_path).splitlines()]
    assert writers == [pseudonym("hws", "a")] * 5 + [pseudonym("hws", "b")] * 5


def test_futo(imported):
    late = [{"t": 5100, "x": 0.1, "y": 0.5}]
    one, two, three, astray = imported(
        lines_of(
            FUTO,
            FUTO | {"data": []},
            FUTO | {"data": {"L": [late], "R": [POINTS]}},
            FUTO | {"data": {"L": late, "R": POINTS}},
            FUTO | {"word_idx": 2},
        )
    )
    stroke = {"x": [0.55, 0.8512], "y": [0.17, 0.15], "t": [0, 190]}
    assert one == {"strokes": [stroke], "context": "See", "text": "you", "writer": "s"}
    assert two == three
    assert two["strokes"] == [stroke, {"x": [0.1], "y": [0.5], "t": [90]}]
    assert "context" not in astray


@pytest.mark.parametrize(
    ("prompt", "word"), [("cafe\u0301,", "café"), ("“don’t”", "don't"), ("हिंदी।", "हिंदी")]
)
def test_a_word_loses_its_punctuation_and_keeps_its_marks(imported, prompt, word):
    assert imported(lines_of(FUTO | {"word": prompt}))[0]["text"] == word


def test_futos_layouts_are_not_mixed(imported):
    mixed = lines_of(FUTO, FUTO | {"layout": "dvorak", "word": "other"})
    assert [record["text"] for record in imported(mixed, "--layout", "dvorak")] == ["other"]
    with pytest.raises(SystemExit, match=r"line 2: .* choose one with --layout"):
        imported(mixed)


def test_a_futo_layout(run, tmp_path):
    (tmp_path / "theirs.json").write_text(json.dumps(FUTO_LAYOUT, indent=2))
    run("data", "import", tmp_path / "theirs.json", "--output", tmp_path / "ours.json")
    keys = Layout.load(tmp_path / "ours.json").keys
    assert keys == (Key("ą", 0.25, 0.5, 0.5, 1), Key("b", 0.75, 0.5, 0.5, 1))


def test_unipen(imported):
    word, part, following, unlabelled = imported(UNIPEN)
    assert word == {
        "strokes": [{"x": [1, 2, 3], "y": [-2, -4, -6]}, {"x": [5], "y": [10]}],
        "text": 'a "b"',
        "writer": pseudonym("unipen", "/someone"),
        "tags": ["word", "printed"],
    }
    assert [stroke["x"] for stroke in part["strokes"]] == [[2, 3], [5]]
    assert (following["text"], following["strokes"]) == ("c", [{"x": [7], "y": [-14]}])
    assert ("text" in unlabelled, unlabelled["strokes"]) == (False, [{"x": [8], "y": [-16]}])


def test_unipen_finds_what_it_includes(imported, tmp_path):
    (tmp_path / "include/abc").mkdir(parents=True)
    (tmp_path / "include/abc/ink.dat").write_bytes(b".COMMENT caf\xe9\n.PEN_DOWN\n1 2\n")
    data = '.INCLUDE abc/absent.doc\n.INCLUDE abc/ink.dat\n.SEGMENT WORD 0 OK "a"'
    [record] = imported(data, name="data/7/abc/w.dat")
    assert record["strokes"] == [{"x": [1], "y": [-2]}]
    assert record["writer"] == pseudonym("unipen", "abc/w")


@pytest.mark.parametrize("stroke", ["0 0\n0 9", "0 9\n0 0"])
def test_unipen_stands_upright_whichever_way_its_y_points(imported, stroke):
    file = f'.SEGMENT CHARACTER ? ? "l"\n.PEN_DOWN\n{stroke}\n' * 50
    top, bottom = imported(file)[0]["strokes"][0]["y"]
    assert bottom - top == 9
    up, down = (imported(file, "--y-axis", way)[0]["strokes"][0]["y"] for way in ("up", "down"))
    assert down == [-y for y in up] == [float(point[2]) for point in stroke.split("\n")]


def test_inkml_differences(imported):
    stroke = {"x": [10, 11, 13, 15, 17, 5], "y": [20, 18, 17, 15, 12, 10]}
    assert imported(DIFFERENCES) == [{"strokes": [stroke]}]
    assert imported(DIFFERENCES.encode("utf-16")) == [{"strokes": [stroke]}]


def test_inkml_groups(imported):
    writer = pseudonym("inkml", "someone")
    assert imported(GROUPS) == [
        {"strokes": [{"x": [1, 3], "y": [2, 4]}], "text": "a", "writer": writer},
        {
            "strokes": [{"x": [1, 3], "y": [-1, -2], "t": [0, 500]}],
            "text": "be",
            "writer": writer,
            "tags": ["model-labelled"],
        },
    ]


@pytest.mark.parametrize("file", [LOG, lines_of(FUTO, FUTO), UNIPEN, GROUPS], ids=range(4))
def test_files_as_people_save_them(imported, file):
    clean = imported(file)
    assert imported("\ufeff" + file.replace("\n", "\r\n")) == clean
    assert imported("\n" + file.replace("\n", " \n\n")) == clean
    assert imported(gzip.compress(file.encode()), name="ink.gz") == clean


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ("", "not a How We Swipe log"),
        (lines_of({"strokes": []}), "not a How We Swipe log"),
        (LOG.splitlines()[0], "no ink"),
        (lines_of(FUTO) + '{"word": "cut', "line 2: .*truncated"),
        (lines_of(FUTO | {"data": [{"x": 1}]}), "line 1: .*missing required field `y`"),
        (UNIPEN.replace("0-2", "0-7"), "line 7: it names component 7, but there are 3"),
        (UNIPEN.replace("0-2", "0to2"), "line 7: '0to2' is no range"),
        (UNIPEN.replace("4 5 -5", "4 5"), "line 17: each point must have"),
        (UNIPEN.replace("4 5 -5", "4 5 x"), "line 17: .*'x'"),
        (UNIPEN.replace("4 5 -5", "4 5 nan"), "line 17: .*no number"),
        (INKML.format("<trace>1 1e308</trace>"), "a value that is huge"),
        (".INCLUDE absent.dat", "line 1: 'absent.dat' is neither beside it"),
        (".INCLUDE ink", "line 1: .*one by itself"),
        (GROUPS[:-9], "line 19"),
        ("<html/>", "not InkML"),
        (INKML.format("<trace>1 2, 3</trace>"), "trace 1: a point has fewer values"),
        (INKML.format("<trace>1 x</trace>"), "trace 1: 'x' is no value"),
        (INKML.format(f"<trace>{'1 2,' * 100_001}x</trace>"), "more than 100,000 points"),
        (lines_of(FUTO | {"data": POINTS * 50_001}), "line 1: .*more than 100,000 points"),
        (INKML.format('<traceView traceDataRef="#t"/>'), "'t', which is not in the file"),
        (gzip.compress(LOG.encode())[:-20], "damaged"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_what_is_wrong_is_named_and_nothing_is_lost(imported, tmp_path, file, message):
    (tmp_path / "old").write_text("kept")
    with pytest.raises(SystemExit, match=f"ink.*{message}"):
        imported(file, "--output", tmp_path / "old")
    assert {path.name for path in tmp_path.iterdir()} == {"ink", "old"}
    assert (tmp_path / "old").read_text() == "kept"


@pytest.mark.parametrize("file", [LOG, lines_of(FUTO), UNIPEN, DIFFERENCES, GROUPS], ids=range(5))
def test_a_mangled_file_is_read_or_refused(tmp_path, mangled, file):
    refused = 0
    for number, content in enumerate(mangled(file, 300)):
        (path := tmp_path / f"{number}").write_bytes(content)
        try:
            msgspec.json.encode([*formats.read(path)])
        except GlissandoError:
            refused += 1
    assert refused < 300
