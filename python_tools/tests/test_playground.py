"""The command's own server, and its page in a real Chromium."""

import json
import shutil
import socket
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from glissando import Layout
from glissando.data.writing.lettering import letter
from glissando_lexicon.entry import Entry
from glissando_lexicon.pack import pack

PICTURES = Path(__file__).parents[2] / "build/pictures"
MARKUP = "<i>hello</i>"
QUESTION = {
    "choice": {"layout": "qwerty", "language": "en", "field": "text"},
    "record": {"strokes": [{"x": [0.55, 0.85, 0.65], "y": [0.17, 0.15, 0.18]}], "text": "you"},
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("playground")


@pytest.fixture(scope="module")
def url(folder):
    (folder / "own.lexicon").write_bytes(pack([Entry(MARKUP), Entry("other")]))
    command = [sys.executable, "-m", "glissando", "playground", "--lexicon", "own.lexicon"]
    with subprocess.Popen(
        [*command, "--output", "saved"], cwd=folder, stdout=subprocess.PIPE, text=True
    ) as server:
        yield server.stdout.readline().split()[1]
        server.terminate()


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, url):
    faults = []
    with browser.new_page(viewport={"width": 1100, "height": 470}, has_touch=True) as page:
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda sent: sent.url.startswith(url) or faults.append(sent.url))
        page.goto(url)
        page.select_option("#language", "en")
        yield page
    assert not faults


def on_screen(page, strokes):
    """From a layout's units, in which its keys fill 0 to 1."""
    box = page.locator("#paper").bounding_box()
    return [
        [
            {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
            for x, y in zip(stroke.x, stroke.y, strict=True)
        ]
        for stroke in strokes
    ]


def draw(page, strokes, tool="mouse"):
    send = page.context.new_cdp_session(page).send
    clock = 1.8e9
    for stroke, points in zip(strokes, on_screen(page, strokes), strict=True):
        times = stroke.t or range(len(points))
        events = [(0, points[0], times[0]), *((1, *one) for one in zip(points, times, strict=True))]
        for phase, point, ms in [*events, (2, points[-1], times[-1])]:
            event = {"timestamp": clock + ms / 1000}
            if tool == "finger":
                event["type"] = ("touchStart", "touchMove", "touchEnd")[phase]
                send("Input.dispatchTouchEvent", event | {"touchPoints": [point] * (phase < 2)})
            else:
                event["type"] = ("mousePressed", "mouseMoved", "mouseReleased")[phase]
                event |= {"button": "left", "buttons": int(phase < 2), "pointerType": tool}
                send("Input.dispatchMouseEvent", event | point)


def write(page, text, rng):
    """Along the guide, whose capitals are 90 high on a pad of 600 by 260."""
    strokes = letter(text, rng, 0.3).strokes
    for stroke in strokes:
        stroke.x = [(40 + 90 * x) / 600 for x in stroke.x]
        stroke.y = [(165 + 90 * y) / 260 for y in stroke.y]
    draw(page, strokes, "pen")


def first(page):
    return page.locator("#candidates span").first


@pytest.mark.parametrize("tool", ["mouse", "finger", "pen"])
def test_a_swipe_shows_its_candidates_scores_and_time(page, swipe, tool):
    page.fill("#context", "a private")
    draw(page, swipe("keyboard"), tool)
    expect(first(page)).to_have_text("keyboard")
    assert 0 < float(page.inner_text("#time").removesuffix(" ms")) < 10_000
    labels = page.locator("#scores span").all_inner_texts()
    assert [label for label in labels if label in "keyboard"] == [*"keyboard"]
    page.screenshot(path=PICTURES / "playground.png")


def test_another_layout_and_language(page, swipe):
    page.select_option("#layout", "russian")
    draw(page, swipe("привет", Layout.load("russian")))
    expect(page.locator("#message")).to_contain_text("same alphabet")
    page.select_option("#language", "ru")
    expect(first(page)).to_have_text("привет")
    expect(page.locator("#message")).to_be_empty()


def test_handwriting_in_a_field(page, rng):
    page.select_option("#layout", "handwriting")
    write(page, "Hello", rng)
    expect(first(page)).to_have_text("Hello")
    page.screenshot(path=PICTURES / "playground-writing.png")
    page.click("#undo")
    expect(first(page)).to_have_text("Hell")
    page.click("#clear")
    expect(page.locator("#candidates")).to_be_empty()
    page.select_option("#field", "time")
    write(page, "9:30", rng)
    expect(first(page)).to_have_text("9:30")


def test_saved_ink_is_a_recording(page, swipe, folder, run):
    page.select_option("#layout", "dvorak")
    for word in ("first", "second"):
        page.click("#clear")
        draw(page, swipe(word, Layout.load("dvorak")))
        expect(page.locator("#text")).to_have_value(word)
        page.click("#save")
        expect(page.locator("#message")).to_contain_text("Saved in")
    page.click("#save")
    expect(page.locator("#message")).to_contain_text("already")
    file = folder / "saved/dvorak.jsonl"
    assert [json.loads(line)["text"] for line in file.open()] == ["first", "second"]
    assert run("decode", file, "--layout", "dvorak", "--top", 1) == "first\nsecond\n"


def test_words_stay_text(page, swipe):
    page.select_option("#language", "own.lexicon")
    draw(page, swipe("ihelloi"))
    expect(first(page)).to_have_text(MARKUP)
    assert page.locator("i").count() == 0


@pytest.mark.parametrize(
    ("method", "path", "body", "headers", "status"),
    [
        ("POST", "/read", QUESTION, {}, 200),
        ("POST", "/save", QUESTION, {"Origin": "http://elsewhere.example"}, 403),
        ("GET", "/menus", None, {"Host": "elsewhere.example"}, 403),
        ("GET", "/../server.py", None, {}, 404),
        ("POST", "/read", {"choice": 1}, {}, 400),
        ("POST", "/read", QUESTION | {"record": {"strokes": []}}, {}, 400),
        ("POST", "/save", QUESTION | {"choice": QUESTION["choice"] | {"layout": "../a"}}, {}, 400),
        ("POST", "/read", None, {"Content-Length": "16000001"}, 413),
    ],
)
def test_only_the_pages_own_requests_are_served(url, folder, method, path, body, headers, status):
    connection = HTTPConnection(urlsplit(url).netloc)
    connection.request(method, path, body and json.dumps(body), headers)
    assert connection.getresponse().status == status
    connection.close()
    assert not (folder / "saved/qwerty.jsonl").exists()


def test_it_holds_its_port_on_loopback_alone(url, run):
    port = urlsplit(url).port
    with pytest.raises(SystemExit, match="choose another --port"):
        run("playground", "--port", port)
    with socket.socket() as other:
        other.bind(("127.0.0.2", port))  # This fails if the server has taken every address.
        assert other.getsockname()[1] == port
