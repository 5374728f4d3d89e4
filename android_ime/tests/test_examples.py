"""The decoder alone, as docs/embedding.md hands it to another keyboard."""

import os
import sys
import zipfile

import pytest
from machines import ROOT, output_of

from glissando import Key, Layout, Recognizer, Stroke, shipped

AAR = ROOT / "build/glissando-decoder.aar"
DESKTOP = ROOT / "build/desktop"
ENGINE = ROOT / "build/gradle/engine"
FILES = [shipped.MODEL, shipped.MODELS / "lexicons/en.lexicon"]


@pytest.fixture(autouse=True)
def _built():
    if not (AAR.exists() and (ENGINE / "test-classpath").exists()):
        pytest.skip("needs `make test-keyboard decoder`")


def assert_pythons_candidates(printed):
    keys = [
        Key(label, 550 - 50 * len(labels) + 100 * column, 75 + 150 * row, 100, 150)
        for row, labels in enumerate(["qwertyuiop", "asdfghjkl", "zxcvbnm"])
        for column, label in enumerate(labels)
    ]
    ink = [Stroke([550, 850, 650], [76, 68, 81], [0, 180, 330])]
    wanted = Recognizer.load(layout=Layout(keys)).decode(ink, context="see", top=3)
    found = [(text, float(score)) for text, score in map(str.split, printed.splitlines())]
    assert found == [(text, pytest.approx(score, abs=0.2)) for text, score in wanted]
    assert found[0][0] == "you"


def test_kotlin_runs_on_what_the_archive_holds(tmp_path):
    with zipfile.ZipFile(AAR) as archive:
        archive.extractall(tmp_path)
    assert len([*tmp_path.glob("jni/*/libglissando.so")]) == 3
    port = [sys.executable, ROOT / "android_ime/desktop/port.py"]
    output_of(*port, tmp_path / "jni/x86_64/libglissando.so", tmp_path / "libglissando.so")
    (tmp_path / "libbionic.so").symlink_to(DESKTOP / "libbionic.so")

    tests = (ENGINE / "test-classpath").read_text().split(os.pathsep)
    libraries = [jar for jar in tests if "litert" in jar or "kotlin-stdlib" in jar]
    classes = [ENGINE / "classes/kotlin/example", tmp_path / "classes.jar", *libraries]
    options = [f"-Djava.library.path={tmp_path}:{DESKTOP}", "-cp", ":".join(map(str, classes))]
    assert_pythons_candidates(output_of("java", *options, "example.DecodeKt", *FILES))


def test_cpp(tmp_path):
    tflite = [
        f"-DTFLITE_HEADERS={ENGINE}/tflite/headers",
        f"-DTFLITE_LIBRARY={DESKTOP}/libLiteRt.so",
    ]
    output_of("cmake", "-S", ROOT / "examples/cpp", "-B", tmp_path, *tflite)
    output_of("cmake", "--build", tmp_path, "--parallel", "2")
    assert_pythons_candidates(output_of(tmp_path / "decode", *FILES))
