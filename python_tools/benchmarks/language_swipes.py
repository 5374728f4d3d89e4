"""What each part of the language model is worth on real swipes (docs/language.md)."""

import math
import random
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path

import typer
from msgspec.structs import replace

from glissando import Grammar, Key, Layout, Lexicon, Recognizer, Stroke, UserWords
from glissando.data.matching import fold, rank_of
from glissando.data.recordings import Record, read_records
from glissando.evaluation.report import evaluate
from glissando_lexicon.entry import Entry
from glissando_lexicon.pack import pack
from glissando_lexicon.spelling import base_of

GRAMMAR_WORDS = 1000
REMOVED_WORDS = 500
CYRILLIC = dict(zip("abcdefghijklmnopqrstuvwxyz", "яюэыщшчцхфутсрпонмлкзждгвб", strict=True))
WIDTH, HEIGHT, TOP = 1080, 520, 1400  # pixels

Records = Sequence[Record]


def show(name: str, recognizer: Recognizer, records: Records, *, use_context: bool = True) -> None:
    report = evaluate(recognizer, ((name, record) for record in records), use_context=use_context)
    tags = (f"{tag} {100 * one.top[1].value:.2f}" for tag, one in report.by_tag.items())
    top1, top3 = (100 * share.value for share in report.all.top.values())
    print(f"{name}: {len(records)} swipes, top-1 {top1:.2f}, top-3 {top3:.2f};", *tags, end="; ")
    print(f"{report.ms['mean']:.2f} ms", flush=True)


def entries_of(lexicon: Lexicon) -> Iterable[Entry]:
    words = map(lexicon.__getitem__, range(len(lexicon)))
    return (Entry(word.text, math.exp(word.log_probability), word.offensive) for word in words)


def conditions(records: Records) -> None:
    letters = Grammar("word = [a-z]+")
    show("none", Recognizer.load(field="none"), records)
    show("character set", Recognizer.load(field=letters, escape=False), records)
    by_characters = Recognizer.load(field=letters, statistics="characters", escape=False)
    show("character set, character n-grams", by_characters, records)
    show("word set", Recognizer.load(statistics="none"), records)
    show("word set, frequencies", Recognizer.load(escape=False), records, use_context=False)
    show("word set, n-grams", Recognizer.load(escape=False), records)
    show("word set, n-grams, escape", Recognizer.load(), records)


def grammar(records: Records) -> None:
    """A grammar of the lexicon's commonest words, for the swipes that are in it and the others."""
    words = sorted(entries_of(Lexicon.load("en")), key=lambda entry: -entry.weight)[:GRAMMAR_WORDS]
    weights = {fold(word.text): word.weight for word in reversed(words)}
    plain = Grammar("word = " + " | ".join(f'"{word}"' for word in weights))
    weighted = Grammar("word = " + " | ".join(f'"{w}" @{p:.9f}' for w, p in weights.items()))
    inside = [record for record in records if fold(record.text) in weights]
    outside = [record for record in records if fold(record.text) not in weights]
    show("grammar", Recognizer.load(field=plain, escape=False), inside)
    show(
        "grammar, word n-grams",
        Recognizer.load(field=plain, statistics="words", escape=False),
        inside,
    )
    show("weighted grammar", Recognizer.load(field=weighted, escape=False), inside)
    recognizer = Recognizer.load(field=plain)
    for name, group in (("inside", inside), ("outside", outside)):
        misfits = sum(not recognizer.decode(record.strokes)[0].fits for record in group)
        print(f"said not to fit: {100 * misfits / len(group):.2f} of {len(group)} {name} it")


def escape(records: Records) -> None:
    """The words also leave the character n-grams. This lexicon has no word n-grams."""
    english = Lexicon.load("en")
    known = sorted({fold(record.text) for record in records if english.find(record.text)})
    removed = set(random.Random(0).sample(known, REMOVED_WORDS))
    lexicon = Lexicon(pack(e for e in entries_of(english) if fold(e.text) not in removed))
    missing = [record for record in records if fold(record.text) in removed]
    rest = [record for record in records if lexicon.find(record.text)]
    own = UserWords()
    for word in removed:
        own.add(word)
    show("removed words, escape", Recognizer.load(lexicon=lexicon), missing)
    show("removed words, as the user's", Recognizer.load(lexicon=lexicon, user_words=own), missing)
    show("the rest, no escape", Recognizer.load(lexicon=lexicon, escape=False), rest)
    show("the rest, escape", Recognizer.load(lexicon=lexicon), rest)
    show("the rest, user's words", Recognizer.load(lexicon=lexicon, user_words=own), rest)


def cyrillic(records: Records) -> None:
    """Accented letters become their keys' letters on both sides. Neither has word n-grams."""
    english, qwerty = Lexicon.load("en"), Layout.load("qwerty")

    def relabel(text: str, letters: dict[str, str]) -> str:
        plain = (letters.get(base_of(c.lower()), c) for c in text)
        return "".join(p.upper() if c.isupper() else p for c, p in zip(text, plain, strict=True))

    def lexicon(letters: dict[str, str]) -> Lexicon:
        return Lexicon(pack(e._replace(text=relabel(e.text, letters)) for e in entries_of(english)))

    def in_pixels(stroke: Stroke) -> Stroke:
        x, y = [round(WIDTH * x) for x in stroke.x], [round(TOP + HEIGHT * y) for y in stroke.y]
        return Stroke(x, y, stroke.t)

    keys = Layout(
        Key(CYRILLIC[k.label], WIDTH * k.x, TOP + HEIGHT * k.y, WIDTH * k.width, HEIGHT * k.height)
        for k in qwerty.keys
    )
    relabelled = [
        replace(r, text=relabel(r.text, CYRILLIC), strokes=[*map(in_pixels, r.strokes)])
        for r in records
    ]
    latin = Recognizer.load(lexicon=lexicon({c: c for c in CYRILLIC}))
    show("Latin, fractions", latin, records, use_context=False)
    recognizer = Recognizer.load(layout=keys, lexicon=lexicon(CYRILLIC))
    show("Cyrillic, pixels", recognizer, relabelled, use_context=False)


def second_language(records: Records) -> None:
    for other in ("de", "fr", "es"):
        show(f"en and {other}", Recognizer.load(lexicon=["en", other]), records)


def revision(records: Records) -> None:
    """Over neighbours in a sentence. The following word is the one that its writer meant."""
    recognizer = Recognizer.load()
    pairs = wrong = mended = needless = 0
    for record, following in pairwise(records):
        if record.context is None or following.context != f"{record.context} {record.text}".strip():
            continue
        read = recognizer.decode(record.strokes, context=record.context, top=8)
        revised = recognizer.revise(read, following.text, context=record.context)
        was, is_now = (rank_of(record.text, (c.text for c in one)) == 1 for one in (read, revised))
        pairs += 1
        wrong += not was
        mended += is_now and not was
        needless += was and not is_now
    print(f"revision: of {pairs} words, {wrong} were wrong; it mends {mended}, spoils {needless}")


def main(recordings: Path, only: str = "") -> None:
    """RECORDINGS are English swipes on the built-in QWERTY."""
    records = [record for _, record in read_records(recordings, Record)]
    for measure in (conditions, grammar, escape, cyrillic, second_language, revision):
        if only in measure.__name__:
            measure(records)


if __name__ == "__main__":
    typer.run(main)
