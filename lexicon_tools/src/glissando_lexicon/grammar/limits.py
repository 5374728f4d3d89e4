"""Bounds on a grammar, so that no file can take much time or memory."""

from glissando_lexicon.grammar.error import error_at
from glissando_lexicon.grammar.tree import Rule

MAX_FILE_CHARACTERS = 1_000_000
MAX_ACCENTS = 30  # on one letter, as in Unicode's stream-safe text
MAX_NESTING = 50
MAX_REPEAT = 1_000
MAX_CLASS_CHARACTERS = 25_000  # room for the main block of Chinese characters
MIN_WEIGHT, MAX_WEIGHT = 1e-12, 1e12

# Of one rule, before it is minimised.
MAX_STATES = 300_000
MAX_ARCS = 500_000
MAX_LAG = 10_000  # how much more than the best another reading of the same text may cost

MAX_STEPS = 5_000_000  # of the whole grammar
STEPS_A_STATE = 5  # making a state takes about as long as following this many arcs


class Budget:
    """Counts the work on a grammar, and blames the rule at hand when a limit is passed."""

    def __init__(self, rule: Rule) -> None:
        self.rule = rule
        self._steps = 0

    def spend(self, steps: int) -> None:
        self._steps += steps
        self._check(self._steps, MAX_STEPS, "steps to compile")

    def check_size(self, states: int, arcs: int) -> None:
        self._check(states, MAX_STATES, "states")
        self._check(arcs, MAX_ARCS, "arcs")

    def check_lag(self, lag: int) -> None:
        if lag > MAX_LAG:
            raise error_at(
                self.rule.line,
                f"rule {self.rule.name!r} can repeat the same text in two ways with different"
                " weights; give both the same weights, or bound the repeat",
            )

    def _check(self, count: int, limit: int, unit: str) -> None:
        if count > limit:
            raise error_at(
                self.rule.line,
                f"rule {self.rule.name!r} needs more than {limit:,} {unit};"
                " shorten its repeats, or let its alternatives overlap less",
            )
