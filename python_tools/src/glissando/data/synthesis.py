"""Synthetic swipes: a reach to each key, begun before the last one ends."""

from collections.abc import Callable, Iterator
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from glissando.data.recordings import Record
from glissando.errors import GlissandoError
from glissando.ink import Stroke
from glissando.layout import Layout
from glissando.lexicon import Lexicon

# Reaching is by minimum jerk, with a pause on a doubled letter. Looping circles that letter
# instead. A steady finger keeps to straight lines and one speed, and ignores doubles.
Style = Literal["reaching", "looping", "steady"]
_Floats = NDArray[np.float64]

SAMPLE_MS = 1000 / 60
# At a sloppiness of 1:
AIM_ERROR = 0.2  # keys, at each letter
OFFSET = 0.1  # keys, of the whole swipe
OVERLAP = 0.3  # the most that a reach overlaps the next, which rounds the corner
PACE_SPREAD = 0.25  # of the log of the whole swipe's duration, and of each reach's
LOOP_RADII = (0.15, 0.4)  # keys
LOOP_MS = 280
STEADY_MS = 70  # for a key of path
# Words are drawn by this power of their frequency, so that rare ones turn up too.
FREQUENCY_POWER = 0.7


def minimum_jerk(phase: _Floats) -> _Floats:
    """The share of a reach covered by this share of its time, on the smoothest course."""
    phase = phase.clip(0, 1)
    return phase**3 * (10 - 15 * phase + 6 * phase**2)


def synthesize(
    text: str,
    layout: Layout,
    rng: np.random.Generator,
    sloppiness: float = 1,
    style: Style = "reaching",
) -> Record:
    """At a sloppiness of 0 the finger passes through the centre of each key."""
    keys = layout.keys_for(text)
    if keys is None:
        raise GlissandoError(f"the layout lacks the keys for {text!r}")
    key_size = np.array(layout.core.key_size)
    aims = np.array([(layout.keys[key].x, layout.keys[key].y) for key in keys]) / key_size
    errors = rng.normal(0, AIM_ERROR, aims.shape) + rng.normal(0, OFFSET, 2)
    aims += sloppiness * errors
    is_double = np.diff(keys) == 0
    if style == "steady":
        times, path = _steady(aims[np.append(True, ~is_double)], rng, sloppiness)
    else:
        times, path = _reaching(aims, is_double & (style == "looping"), rng, sloppiness)
    decimals = 3 - int(np.floor(np.log10(key_size.min())))
    x, y = (path * key_size).round(decimals).T.tolist()
    return Record([Stroke(x, y, times.round().tolist())], text=text, tags=["synthetic"])


def _reaching(
    aims: _Floats, loops: NDArray[np.bool_], rng: np.random.Generator, sloppiness: float
) -> tuple[_Floats, _Floats]:
    reaches = np.diff(aims, axis=0)
    pace = np.exp(sloppiness * PACE_SPREAD * (rng.normal() + rng.normal(size=len(reaches))))
    durations = pace * np.where(loops, LOOP_MS, 130 + 110 * np.sqrt(np.hypot(*reaches.T)))
    advances = durations * (1 - np.minimum(sloppiness * rng.uniform(0, OVERLAP, len(reaches)), 0.8))
    starts = 40 + advances.cumsum() - advances
    times = np.arange(0, (starts + durations).max(initial=60) + SAMPLE_MS, SAMPLE_MS)
    shares = minimum_jerk((times[:, np.newaxis] - starts) / durations)
    path = aims[0] + shares @ reaches
    for share in shares.T[loops]:
        radius = rng.uniform(*LOOP_RADII) * np.exp(2j * np.pi * rng.random())
        circle = radius * (np.exp(rng.choice([2j, -2j]) * np.pi * share) - 1)
        path += np.column_stack([circle.real, circle.imag])
    return times, path


def _steady(aims: _Floats, rng: np.random.Generator, sloppiness: float) -> tuple[_Floats, _Floats]:
    pace = STEADY_MS * np.exp(2 * sloppiness * PACE_SPREAD * rng.normal())
    arrivals = pace * np.append(0, np.hypot(*np.diff(aims, axis=0).T).cumsum())
    times = np.append(np.arange(0, arrivals[-1], SAMPLE_MS), arrivals[-1])
    return times, np.column_stack([np.interp(times, arrivals, axis) for axis in aims.T])


def sample_words(
    lexicon: Lexicon, layout: Layout, rng: np.random.Generator, count: int
) -> Iterator[str]:
    """Inoffensive words that the layout can spell."""
    weights = np.exp(FREQUENCY_POWER * lexicon.core.log_probabilities())
    while count > 0:
        drawn = rng.choice(len(weights), max(count, 1000), p=weights / weights.sum())
        words = [
            word.text
            for word in map(lexicon.__getitem__, drawn)
            if not word.offensive and layout.keys_for(word.text)
        ]
        if not words:
            raise GlissandoError("the layout has no keys for the lexicon's words")
        yield from words[:count]
        count -= len(words)


def sample_records(
    lexicon: Lexicon, layout: Layout, count: int, keep: Callable[[str], bool] | None = None
) -> Iterator[tuple[str, Record]]:
    """In place of a recording's records: the same each time, of `count` words or those kept."""
    rng = np.random.default_rng(0)
    for word in filter(keep, sample_words(lexicon, layout, rng, count)):
        yield f"synthetic {word!r}", synthesize(word, layout, rng)
