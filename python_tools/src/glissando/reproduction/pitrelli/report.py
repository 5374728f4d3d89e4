"""Tables 2, 3 and 4, the BLSTM's errors beside the HMM's, and the plot."""

from collections.abc import Container, Hashable
from typing import NamedTuple

from matplotlib.figure import Figure

from glissando.data.matching import as_written
from glissando.data.recordings import Record
from glissando.evaluation.proportion import proportion, ratio
from glissando.evaluation.tables import Entry, Findings, Table, draw_shares
from glissando.reproduction.pitrelli.cells import SHIPPED, Texts
from glissando.reproduction.pitrelli.conditions import (
    CONSTRAINTS,
    NONE,
    OF_PAPER,
    OPEN,
    WEIGHTED,
    WORDS,
)
from glissando.reproduction.pitrelli.measures import (
    Measure,
    character_error,
    edit_error,
    field_error,
)
from glissando.reproduction.pitrelli.recipe import TITLES, Content, Published
from glissando.reproduction.pitrelli.word_sets import WORD

ROWS = [*OF_PAPER, WEIGHTED, OPEN, SHIPPED]
COLOURS = {"HMM": "tab:orange", "BLSTM": "tab:blue"}


class Outcome(NamedTuple):
    """On one content."""

    test: list[Record]
    outside: dict[str, list[bool]]  # by constraint
    texts: dict[str, Texts]  # by system

    @property
    def writers(self) -> list[Hashable]:
        return [record.writer for record in self.test]


Outcomes = dict[Content, Outcome]


def findings(outcomes: Outcomes, words: Container[str], published: Published) -> Findings:
    fields: Outcomes = {content: one for content, one in outcomes.items() if content != "text"}

    def by_system(
        title: str, some: Outcomes, measure: Measure, theirs: dict[Content, list[float]]
    ) -> dict[str, Table]:
        return {
            system: Table(
                f"{title} of the {system}, in percent", _rows(system, some, measure, theirs)
            )
            for system in COLOURS
        }

    by_field = by_system("Table 2: field error", fields, field_error, published.field_error)
    by_character = by_system(
        "Table 4: character error", outcomes, character_error, published.character_error
    )
    tables = [*by_field.values(), _outside(outcomes, words, published), *by_character.values()]
    return Findings([*tables, _gains(outcomes)], _plot(by_character, published))


def _errors(
    outcome: Outcome, content: Content, system: str, row: str, measure: Measure
) -> tuple[list[int], list[int]]:
    """By ink: its errors, and how many it could have."""
    pairs = zip(outcome.test, outcome.texts[system][row], strict=True)
    counts = [measure(as_written(record.text), text, content) for record, text in pairs]
    return [errors for errors, _ in counts], [size for _, size in counts]


def _rows(
    system: str, outcomes: Outcomes, measure: Measure, published: dict[Content, list[float]]
) -> dict[str, dict[str, Entry]]:
    rows: dict[str, dict[str, Entry]] = {row: {} for row in ROWS}
    for content, outcome in outcomes.items():
        plain, _ = _errors(outcome, content, system, NONE, measure)
        theirs = dict(zip(OF_PAPER, published.get(content, []), strict=False))
        for row in filter(outcome.texts[system].__contains__, ROWS):
            errors, sizes = _errors(outcome, content, system, row, measure)
            rows[row] |= {
                TITLES[content]: proportion(errors, outcome.writers, sizes),
                f"{content}, relative": "100"
                if row == NONE
                else ratio(errors, plain, outcome.writers),
                f"{content}, paper": f"{theirs[row]:g}" if row in theirs else None,
            }
    return {name: row for name, row in rows.items() if row}


def _outside(outcomes: Outcomes, words: Container[str], published: Published) -> Table:
    rows: dict[str, dict[str, Entry]] = {name: {} for name in CONSTRAINTS}
    for content, outcome in outcomes.items():
        for name, is_outside in outcome.outside.items():
            rows[name][TITLES[content]] = proportion(is_outside, outcome.writers)
        for name, rate in zip(CONSTRAINTS, published.out_of_domain.get(content, []), strict=False):
            rows[name][f"{content}, paper"] = f"{rate:g}"
    text = outcomes["text"]
    runs = [[*filter(str.isalnum, WORD.findall(record.text))] for record in text.test]
    lacking = [sum(word not in words for word in some) for some in runs]
    by_word = proportion(lacking, text.writers, [*map(len, runs)])
    rows[f"{WORDS}, by word"] = {TITLES["text"]: by_word}
    counts: dict[str, Entry] = {
        TITLES[content]: f"{len(one.test):,} by {len(set(one.writers))}"
        for content, one in outcomes.items()
    }
    return Table("Table 3: texts out of domain, in percent", rows | {"Inks and writers": counts})


def _gains(outcomes: Outcomes) -> Table:
    rows: dict[str, dict[str, Entry]] = {row: {} for row in ROWS if row != SHIPPED}
    for measure, suffix in ((character_error, ""), (edit_error, ", by edits")):
        for content, outcome in outcomes.items():
            for row in outcome.texts["HMM"]:
                hmm, blstm = (_errors(outcome, content, one, row, measure)[0] for one in COLOURS)
                rows[row][TITLES[content] + suffix] = ratio(blstm, hmm, outcome.writers)
    return Table("The BLSTM's character errors, in percent of the HMM's", rows)


def _plot(tables: dict[str, Table], published: Published) -> Figure:
    figure = Figure((12, 7), layout="constrained")
    panels = figure.subplots(2, len(TITLES), sharey=True)
    for (absolute, relative), (content, title) in zip(panels.T, TITLES.items(), strict=True):
        for shift, (system, colour) in zip((-0.15, 0.15), COLOURS.items(), strict=True):
            for axes, column in ((absolute, title), (relative, f"{content}, relative")):
                shares = [tables[system].rows.get(row, {}).get(column) for row in ROWS]
                draw_shares(axes, shares, shift, system, colour)
        theirs = published.character_error.get(content, [])
        relative.plot(theirs, range(len(theirs)), "x", color="0.4", label="paper, on its own data")
        absolute.set(title=title, xlabel="character error, %", xlim=0)
        relative.set(xlabel="in percent of that with no language model", xlim=0)
    panels[0, 0].set_yticks(range(len(ROWS)), ROWS)
    figure.legend(*panels[1, 0].get_legend_handles_labels(), loc="outside lower left", ncols=3)
    return figure
