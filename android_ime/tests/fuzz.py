"""Fuzzes the core under sanitizers, with clang's libFuzzer. Usage: fuzz.py SECONDS [KIND...]

Each kind of input gets that long. What it finds, and its corpus for next time, go to build/fuzz.
"""

import os
import subprocess
import sys
from pathlib import Path

from glissando import Grammar, Lexicon, shipped
from glissando.modelling.counting import Corpus, count_ngrams, count_words
from glissando_lexicon.pack import Packer

ROOT = Path(__file__).parents[2]
BUILD = ROOT / "build/fuzz"
MODEL_HEADER = 5200  # bytes, up to the end of the reranker


def small_lexicon():
    (BUILD / "text").write_text("a an Ann\nan ant can't\nné a an\nAnn can't né", encoding="utf-8")
    corpora = [Corpus(BUILD / "text")]
    packer = Packer(count_words(corpora))
    return packer.pack(count_ngrams(Lexicon(packer.pack()), corpora, 3, 100), 2, ["nan"])


def seeds(lexicon):
    grammars = [Grammar('a = ("an" @3 | [a-e]{1,2} "t")+'), Grammar.load("time")]
    return {
        "lexicon": [lexicon],
        "model": [
            shipped.MODEL.read_bytes()[:MODEL_HEADER],
            shipped.WRITING_MODEL.read_bytes()[:64],
        ],
        "grammar": [grammar.compiled() for grammar in grammars],
        "ink": [bytes([0, 3, 0, 90, 50, 0, 20, 40, 0, 50, 100] * 2)],
        "words": [b"Ann\nant\tblocked\n# note\nna-na learnt\n"],
    }


if __name__ == "__main__":
    options = ["-DGLISSANDO_SANITIZE=ON", "-DGLISSANDO_FUZZ=ON", "-DCMAKE_CXX_COMPILER=clang++"]
    subprocess.run(["cmake", "-S", ROOT / "android_ime", "-B", BUILD, *options], check=True)
    subprocess.run(["cmake", "--build", BUILD, "-j", "2", "--target", "fuzz_core"], check=True)
    (BUILD / "sound.lexicon").write_bytes(lexicon := small_lexicon())
    seconds, *kinds = sys.argv[1:]
    for kind in kinds or seeds(lexicon):
        (corpus := BUILD / kind).mkdir(exist_ok=True)
        for number, seed in enumerate(seeds(lexicon)[kind]):
            (corpus / f"seed-{number}").write_bytes(seed)
        limits = [f"-max_total_time={seconds}", "-timeout=20", f"-artifact_prefix={corpus}-"]
        limits += ["-entropic=0", "-max_len=400"] if kind in ("ink", "words") else ["-entropic=0"]
        environment = os.environ | {"FUZZ": kind, "FUZZ_LEXICON": str(BUILD / "sound.lexicon")}
        subprocess.run([BUILD / "fuzz_core", corpus, *limits], env=environment, check=True)
