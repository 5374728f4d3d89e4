"""Capitals that only a context calls for."""

from collections import Counter
from collections.abc import Iterable, Iterator

from glissando_lexicon.english.recipe import Counting
from glissando_lexicon.entry import Entry


def capitalised_forms(
    entries: list[Entry], counted: Iterable[Entry], settings: Counting, removed: list[str]
) -> Iterator[Entry]:
    """The common forms of a text that the entries have only in lower case, with no weight."""
    known = {entry.text: entry for entry in entries}
    counts: Counter[str] = Counter()
    for text, count, _ in counted:
        counts[text] += int(count)
    for text, count in counts.items():
        least = max(
            settings.least_with_capitals, settings.share_with_capitals * counts[text.lower()]
        )
        if count >= least and text not in known and text not in removed and text.lower() in known:
            yield Entry(text, 0, known[text.lower()].offensive)
