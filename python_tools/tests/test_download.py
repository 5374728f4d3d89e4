"""Against a server of the tests' own, with made-up sets in the shape of the real ones."""

import io
import json
import re
import tarfile
import tomllib
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import ncompress
import pytest
from test_import import FUTO, FUTO_LAYOUT, lines_of, log_rows

from glissando import GlissandoError, shipped
from glissando.data import library
from glissando.data.downloading.fetch import fetch
from glissando.data.downloading.sets import split_of
from glissando.data.recordings import Record, read_records

CONTENT = bytes(range(256)) * 40
WRITERS = [f"w{number}" for number in range(60)]


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        if (content := server.files.get(self.path)) is None:
            return self.send_error(404)
        tag = f'"{hash(content)}"'
        wanted = self.headers.get("Range") if server.resumes else None
        start = int(wanted[6:-1]) if wanted and self.headers["If-Range"] == tag else 0
        if start >= len(content):
            return self.send_error(416)
        server.starts.append(start)
        self.send_response(206 if start else 200)
        self.send_header("ETag", tag)
        self.send_header("Content-Type", server.kind)
        self.send_header("Content-Length", str(len(content) - start))
        self.end_headers()
        return self.wfile.write(content[start:][: server.cuts.pop(0) if server.cuts else None])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.cuts, server.starts = {"/file": CONTENT}, [], []
        server.resumes, server.kind = True, "application/octet-stream"
        server.url = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def stopped(server, tmp_path):
    """A download that got 1,000 bytes and then nothing."""
    server.cuts = [1000, 0]
    with pytest.raises(GlissandoError, match=r"closed early.*again to resume"):
        fetch(f"{server.url}/file", tmp_path / "file")
    assert not (tmp_path / "file").exists()
    server.starts.clear()
    return lambda: fetch(f"{server.url}/file", tmp_path / "file").read_bytes()


def test_a_connection_that_keeps_breaking(server, tmp_path):
    server.cuts = [1000, 3000]
    for _ in range(2):
        assert fetch(f"{server.url}/file", tmp_path / "file").read_bytes() == CONTENT
    assert server.starts == [0, 1000, 4000]
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_a_later_run_resumes(server, stopped):
    assert (stopped(), server.starts) == (CONTENT, [1000])


def test_a_server_that_cannot_resume(server, stopped):
    server.resumes = False
    assert stopped() == CONTENT


def test_a_file_that_has_changed_meanwhile(server, stopped):
    server.files["/file"] = CONTENT[::-1]
    assert stopped() == CONTENT[::-1]


def test_a_part_that_is_already_whole(stopped, tmp_path):
    (tmp_path / "file.part").write_bytes(CONTENT)
    assert stopped() == CONTENT


def test_a_web_page_does_not_spoil_the_part(server, stopped, tmp_path):
    server.kind = "text/html"
    with pytest.raises(GlissandoError, match="a web page"):
        stopped()
    assert (tmp_path / "file.part").read_bytes() == CONTENT[:1000]


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(files):
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w:gz") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content.encode()))
    return buffer.getvalue()


def public_sets():
    log = "\n".join(log_rows("i_do", "i", 1000) + log_rows("i_do", "do", 2000))
    off_the_keys = "\n".join(log_rows("so_far", "far", 3000)).replace(" 360 ", " 1 ")
    log += "\n" + "\n".join([off_the_keys, *log_rows("я", "я", 4000)])
    unipen = {"../include/outside": "", "v07/data/7/abc/bad.dat": ".SEGMENT WORD 5"}
    for writer in WRITERS:
        unipen[f"v07/include/abc/{writer}.dat"] = f".WRITER_ID {writer}\n.PEN_DOWN\n1 2\n"
        for category, label in {"1a": "1", "2": "a", "7": "word", "8": "a line"}.items():
            data = f'.INCLUDE abc/{writer}.dat\n.SEGMENT TEXT 0 OK "{label}"'
            unipen[f"v07/data/{category}/abc/{writer}.dat"] = data
    digit = '.SEGMENT DIGIT {0} ? "8"\n.COMMENT 8 {0} 1\n.PEN_DOWN\n1 2\n.PEN_UP\n.DT 100\n'
    digits = ncompress.compress(f".INCLUDE dene.doc\n{digit.format(0)}{digit.format(1)}".encode())
    return {
        "/how-we-swipe/swipelogs.zip": zipped({f"logs/{writer}.log": log for writer in WRITERS}),
        "/unipen/unipen-CDROM-train_r01_v07.tgz": tarred(unipen),
        "/pendigits/pendigits.zip": zipped(
            {f"pendigits-orig.{n}.Z": digits for n in ("tra", "tes")}
        ),
        "/futo/qwerty.json": json.dumps(FUTO_LAYOUT).encode(),
        **{f"/futo/{split}.jsonl": lines_of(FUTO).encode() for split in ("train", "dev", "test")},
    }


@pytest.fixture
def download(server, run, tmp_path, monkeypatch):
    monkeypatch.setenv("GLISSANDO_RECORDINGS", str(tmp_path))
    server.files = public_sets()
    return lambda *names: run("data", "download", *names, "--mirror", server.url)


def records_in(folder, pattern):
    files = sorted(folder.glob(f"{pattern}.jsonl.xz"))
    return [(file, record) for file in files for _, record in read_records(file, Record)]


def test_it_gives_every_file_that_a_recipe_names(download, tmp_path):
    download()
    for recipe in shipped.RECIPES.glob("*.toml"):
        folder = tomllib.loads(recipe.read_text()).get("ink", "swipes")
        for name in re.findall(r'"(\S+\.jsonl\.xz)"', recipe.read_text()):
            assert (tmp_path / folder / name).is_file()

    for pattern, text in {
        "swipes/how-we-swipe.*": "do",
        "swipes/taps.*": "i",
        "handwriting/unipen-characters.*": "a",
        "handwriting/unipen-words.*": "word",
        "handwriting/unipen-lines.*": "a line",
    }.items():
        found = records_in(tmp_path, pattern)
        assert [record.text for _, record in found] == [text] * len(WRITERS)
        assert all(file.suffixes[0] == f".{split_of(one.writer)}" for file, one in found)
    assert len({record.writer for _, record in records_in(tmp_path, "*/pendigits.*")}) == 4
    assert library.held_out_files("qwerty") == [tmp_path / "swipes/how-we-swipe.test.jsonl.xz"]
    assert not [*tmp_path.rglob("outside")]


def test_a_writer_keeps_their_split():
    """Or a retrained model would be measured on writers that the shipped one trained on."""
    assert [writer for writer in WRITERS if split_of(writer) == "dev"] == [
        "w22",
        "w28",
        "w35",
        "w38",
    ]
    assert [writer for writer in WRITERS if split_of(writer) == "test"] == [
        "w7",
        "w8",
        "w16",
        "w27",
        "w33",
        "w42",
    ]


def test_futo(download, tmp_path):
    download("futo")
    assert [record.text for _, record in records_in(tmp_path, "swipes/futo.*")] == ["you"] * 3
    assert json.loads((tmp_path / "swipes/futo.json").read_text())["name"] == "two"


@pytest.mark.parametrize(
    ("content", "message"),
    [(None, "404.*save the file as"), (b"junk", "delete it"), (zipped({}), "none of the set's")],
    ids=["absent", "damaged", "empty"],
)
def test_a_bad_download_writes_no_recording(server, download, tmp_path, content, message):
    server.files["/how-we-swipe/swipelogs.zip"] = content
    with pytest.raises(SystemExit, match=message):
        download("how-we-swipe")
    assert not (tmp_path / "swipes").exists()


def test_an_unknown_set(download):
    with pytest.raises(SystemExit, match="there are how-we-swipe, unipen"):
        download("swipes")
