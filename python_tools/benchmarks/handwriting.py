"""Errors and speed on real handwriting, and on ink made from it (docs/accuracy.md)."""

import calendar
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
import typer
from msgspec.structs import replace

from glissando import Guide, HandwritingRecognizer, Stroke
from glissando.data.recordings import Record, read_records
from glissando.data.writing.composition import Hand, Strokes, hands_of, record_of, strokes_of
from glissando.data.writing.typography import guide_for
from glissando.evaluation.writing import Errors, evaluate

FIELDS_A_WRITER = 100
PHONE_FORMS = ["###-###-####", "(###) ###-####", "###-####", "###.###.####", "##########"]
DATE_FORMS = ["{m}/{d}/{y:02}", "{m:02}/{d:02}/{Y}", "{m}-{d}-{y:02}", "{Y}-{m:02}-{d:02}"]
DATE_FORMS += ["{d}.{m}.{Y}", "{name} {d}, {Y}", "{d} {name:.3} {Y}"]


def phone(random: Random) -> str:
    return re.sub("#", lambda _: random.choice("0123456789"), random.choice(PHONE_FORMS))


def date(random: Random) -> str:
    year, month, day = random.randint(1940, 2039), random.randint(1, 12), random.randint(1, 28)
    name = calendar.month_name[month]
    return random.choice(DATE_FORMS).format(Y=year, y=year % 100, m=month, d=day, name=name)


def composed(hands: dict[str, Hand], make: Callable[[Random], str]) -> Iterator[Record]:
    """Of the texts drawn for a writer, those that they have the characters for."""
    random, rng = Random(0), np.random.default_rng(0)
    for writer, hand in hands.items():
        for text in (make(random) for _ in range(FIELDS_A_WRITER)):
            if set(text) <= hand.characters:
                yield replace(record_of(hand.write(text, rng), text, "composed"), writer=writer)


def turned(degrees: float, strokes: Strokes) -> Strokes:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return [stroke @ [[cos, -sin], [sin, cos]] for stroke in strokes]


def every_third_point(strokes: Strokes) -> Strokes:
    return [np.vstack([stroke[:-1:3], stroke[-1:]]) for stroke in strokes]


def dots_last(strokes: Strokes) -> Strokes:
    """Dots and crossings: small or flat strokes in the upper half, over the ink before them."""
    points = np.concatenate(strokes)
    height, middle = np.ptp(points[:, 1]), points[:, 1].mean()
    is_late = [False] + [
        np.ptp(one[:, 1]) < height / 6
        and one[:, 1].max() < middle
        and one[:, 0].min() < before[:, 0].max() + height / 10
        for before, one in pairwise(strokes)
    ]
    return [strokes[index] for index in np.argsort(np.array(is_late), kind="stable")]


def is_one_row(record: Record) -> bool:
    """The pen never goes back by half the width."""
    lefts = np.array([min(stroke.x) for stroke in record.strokes])
    return bool((np.maximum.accumulate(lefts) - lefts).max() <= np.ptp(lefts) / 2)


def changed(records: Iterable[Record], change: Callable[[Strokes], Strokes]) -> list[Record]:
    return [
        replace(record, strokes=[Stroke(*one.T.tolist()) for one in change(strokes_of(record))])
        for record in records
    ]


def guided(records: Iterable[Record], error: float) -> Iterator[Record]:
    """The guide comes from the label, so this is what a writer who follows one could gain."""
    rng = np.random.default_rng(0)
    for record in records:
        guide = guide_for(record.text, np.concatenate(strokes_of(record)))
        height, (rise, growth) = guide.height or 1, rng.normal(0, error, 2)
        yield replace(record, guide=Guide(guide.baseline + height * rise, height * np.exp(growth)))


def row(name: str, errors: Errors) -> None:
    shares = (
        f"{title} {100 * share.value:.2f} ({100 * share.low:.1f}-{100 * share.high:.1f})"
        for title, share in errors.columns().items()
    )
    print(f"{name}: {errors.records} by {errors.writers};", ", ".join(shares), flush=True)


def main(folder: Path, split: str = "test", model: Path | None = None) -> None:
    def read(name: str) -> list[Record]:
        return [record for _, record in read_records(folder / f"{name}.{split}.jsonl.xz", Record)]

    def measure(name: str, records: Iterable[Record], field: str, *, by_tag: bool = False) -> None:
        recognizer = HandwritingRecognizer.load(model=model, field=field)
        report = evaluate(recognizer, ((name, record) for record in records))
        row(f"{name}, --field {field}, {report.ms['mean']:.2f} ms", report.all)
        for tag, errors in report.by_tag.items() if by_tag else ():
            row(f"    {tag}", errors)

    words, lines, characters = (read(f"unipen-{name}") for name in ("words", "lines", "characters"))
    for field in ("none", "text"):
        measure("words", words, field, by_tag=True)
        measure("lines", lines, field, by_tag=True)
    measure("characters", characters, "none")
    measure("characters on a simulated guide", guided(characters, 0.15), "none")
    measure("their digits", (one for one in characters if one.text.isdigit()), "digits")
    if split == "test":
        measure("pendigits", read("pendigits"), "digits")

    hands = {str(writer): hand for writer, hand in hands_of(characters).items()}
    for make in (phone, date):
        for field in ("none", make.__name__):
            measure(f"composed {make.__name__}", composed(hands, make), field)

    some = words[::4]
    measure("every fourth word", some, "text")
    for error in (0.15, 0.6):
        measure(f"    on a simulated guide, off by {error}", guided(some, error), "text")
    for degrees in (-15, 15):
        measure(f"    turned by {degrees}", changed(some, partial(turned, degrees)), "text")
    for change in (every_third_point, dots_last):
        measure(f"    {change.__name__}", changed(some, change), "text")
    rows = [record for record in lines if is_one_row(record)]
    measure("lines of one row", rows, "text")
    measure("    turned by 15", changed(rows, partial(turned, 15)), "text")
    measure("    dots_last", changed(rows, dots_last), "text")


if __name__ == "__main__":
    typer.run(main)
