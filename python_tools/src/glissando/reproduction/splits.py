"""Recordings that come as train, dev and test."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, TypeVar

from msgspec import Meta

from glissando.data.recordings import Record, read_records
from glissando.errors import GlissandoError

SPLITS = ("train", "dev", "test")
Pattern = Annotated[str, Meta(pattern=r"\{split\}")]  # or all three would be one file
T = TypeVar("T")


def of_split(pattern: str, split: str) -> str:
    return pattern.replace("{split}", split)


def of_splits(pattern: str) -> list[str]:
    return [of_split(pattern, split) for split in SPLITS]


def read_all(path: Path) -> list[Record]:
    if records := [record for _, record in read_records(path, Record)]:
        return records
    raise GlissandoError(f"{path}: there are no records")


def evenly(items: Sequence[T], most: int) -> list[T]:
    """From all over, and so from every writer."""
    count = min(most, len(items))
    return [items[index * len(items) // count] for index in range(count)]
