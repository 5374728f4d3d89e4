"""The HMM against every path enumerated, and against scikit-learn's own densities."""

from itertools import pairwise, product

import numpy as np
import pytest
from sklearn.mixture import GaussianMixture

from glissando import Grammar, Stroke
from glissando._core import WRITTEN_CHARACTERS
from glissando.baselines.hmm import lattice, training, viterbi
from glissando.baselines.hmm.lattice import CHARACTER, COST, LENGTH, START, Graph, Pruning
from glissando.baselines.hmm.models import NEVER, Chains, Models, densities
from glissando.baselines.hmm.reading import Reading
from glissando.baselines.hmm.training import HmmSettings, Pass
from glissando.baselines.hmm.windows import OFFSETS, windows_of
from glissando.data.writing.lettering import letter
from glissando.reproduction.pitrelli.automata import Walker

FIRST_STATES = np.array([0, 1, 4, 6])  # Character 0 has two allographs, and character 1 has one.
UNPRUNED = Pruning(1000, 1e6, 1e6)


@pytest.fixture
def chains(rng):
    entries, moves = (np.log(rng.random(shape)).astype(np.float32) for shape in [(3, 2), (6, 3)])
    entries[0, 1] = moves[FIRST_STATES[1:] - 1, 2] = NEVER
    return Chains(np.array([0, 2, 3]), FIRST_STATES, entries, moves)


def best_way(chains, character, heard):
    """The score and the states, among all sequences of states."""
    ways = [(NEVER, ())]
    for allograph in range(*chains.first_allographs[character : character + 2]):
        first, end = chains.first_states[allograph : allograph + 2]
        for states in product(range(first, end), repeat=heard.shape[1]):
            moves = np.diff([*states, end])
            if states[0] - first < 2 and set(moves) <= {0, 1, 2}:
                score = chains.entries[allograph, states[0] - first]
                score += chains.moves[states, moves].sum() + heard[states, range(len(states))].sum()
                ways.append((score, states))
    return max(ways)


def cuts(frames, pieces):
    inner = product(range(1, frames), repeat=pieces - 1)
    return [[*pairwise([0, *one, frames])] for one in inner if all(np.diff(one) > 0)]


def test_a_characters_spans_are_its_best_ways(chains, rng):
    heard = rng.normal(0, 3, (6, 5)).astype(np.float32)
    for character in (0, 1):
        table = viterbi.spans(chains, character, heard[chains.states_of(character)])
        for start, end in product(range(5), range(1, 7)):
            if start < end <= 5:
                expected, _ = best_way(chains, character, heard[:, start:end])
                assert table[end - start - 1, start] == pytest.approx(expected, abs=1e-4)
        assert table[1, 4] < NEVER / 2


@pytest.mark.parametrize("text", [[0], [1, 0], [0, 0, 1], [1, 1, 1]])
def test_the_alignment_is_the_best_of_all(chains, rng, text):
    heard = rng.normal(0, 3, (6, 6)).astype(np.float32)
    alignments = [
        [best_way(chains, one, heard[:, a:b]) for one, (a, b) in zip(text, cut, strict=True)]
        for cut in cuts(6, len(text))
    ]
    best = max(alignments, key=lambda ways: sum(score for score, _ in ways))
    states, places = viterbi.align(chains, np.array(text), heard, np.arange(6))
    assert states.tolist() == [state for _, way in best for state in way]
    assert np.bincount(places).tolist() == [len(way) for _, way in best]


def test_too_few_frames_have_no_alignment(chains):
    heard = np.zeros((6, 2), np.float32)
    assert not viterbi.align(chains, np.array([0, 1, 0]), heard, np.arange(6))[0].size


@pytest.mark.parametrize("seed", range(5))
def test_the_lattice_holds_the_best_text_by_either_models(seed):
    rng = np.random.default_rng(seed)
    automaton = Grammar('field = ("a" | "bc" @0.2 | "b" @0.1){1,3} ("" | "c" @0.3)').automaton
    walker, (weight, bonus) = Walker(automaton), (1.5, -0.5)
    fast, detailed = rng.normal(0, 2, (2, 6, 6, len(WRITTEN_CHARACTERS))).astype(np.float32)

    def best_text(spans):
        def score(text, cut):
            pairs = zip(map(WRITTEN_CHARACTERS.index, text), cut, strict=True)
            heard = sum(spans[a, b - a - 1, character] for character, (a, b) in pairs)
            return heard + bonus * len(text) - weight * walker.cost_of(text) / 10

        texts = [text for text in walker.texts() if len(text) <= 6]
        return max((score(text, cut), text) for text in texts for cut in cuts(6, len(text)))[1]

    def found(spans, pruning):
        rows = lattice.fast_match(fast, Graph.of(automaton), (weight, bonus), pruning)
        gains = spans[rows[:, START], rows[:, LENGTH] - 1, rows[:, CHARACTER]] + bonus
        path = lattice.best_path(rows, gains - weight * rows[:, COST] / 10)
        return "".join(WRITTEN_CHARACTERS[one] for one in path), len(rows)

    assert found(detailed, UNPRUNED)[0] == best_text(detailed)
    assert found(detailed, UNPRUNED._replace(depth=1e-9)) == (best_text(fast), len(best_text(fast)))


def test_densities_are_those_of_scikit_learns_mixture(rng):
    frames = (rng.normal(0, 1, (200, 3)) + 4 * rng.integers(0, 2, (200, 1))).astype(np.float32)
    options = {"reg_covar": training.ADDED_VARIANCE, "max_iter": training.EM_STEPS}
    theirs = GaussianMixture(2, covariance_type="diag", random_state=1, **options).fit(frames)
    models = Models(None, np.eye(4, 3, dtype=np.float32), None, None)
    [ours] = densities(training.mixture_of(frames, 2, 1)[:, np.newaxis], models.terms_of(frames))
    assert ours == pytest.approx(theirs.score_samples(frames), abs=1e-3)


def test_windows_stand_at_extrema_and_ignore_size_and_place():
    turns = np.linspace(0, 6 * np.pi, 200)
    wave = Stroke((0.05 * turns).tolist(), (0.2 * np.cos(turns)).tolist())
    windows = windows_of([wave])
    moved = Stroke([300 * x + 50 for x in wave.x], [300 * y - 7 for y in wave.y])
    assert windows_of([moved]) == pytest.approx(windows, abs=0.02)
    heights = windows[:, 3 * len(OFFSETS) + len(OFFSETS) // 2]  # of the centres
    turning = heights[abs(heights) > 0.9 * abs(heights).max()]
    assert np.count_nonzero(np.diff(np.sign(turning))) == 6
    assert len(windows) < 7 * 3


@pytest.mark.parametrize("strokes", [[([1], [1])], [([1], [1]), ([1], [1])], [([0, 9], [0, 0])]])
def test_even_dots_and_dashes_have_windows(strokes):
    windows = windows_of([Stroke(*stroke) for stroke in strokes])
    assert len(windows) >= len(strokes)
    assert np.isfinite(windows).all()


def test_it_learns_digits_from_numbers_and_resumes(rng, tmp_path):
    numbers = [str(number) for number in rng.integers(10, 100_000, 160)]
    samples = training.samples_of(letter(number, rng) for number in numbers[20:])
    settings = HmmSettings(12, 1, [Pass(), Pass(), Pass(allographs=2), Pass(components=2)])
    last = training.train(samples, settings, 1, tmp_path)
    whole = last.read_bytes()
    last.unlink()
    assert training.train(samples, settings, 1, tmp_path).read_bytes() == whole

    models, graph = Models.load(last), Graph.of(Grammar.load("digits").automaton)
    assert set(np.diff(models.chains.first_allographs)) >= {0, 2}
    readings = [Reading(models, letter(number, rng).strokes) for number in numbers[:20]]
    texts = [one.texts(graph, UNPRUNED, [(1.0, 0.0)])[0] for one in readings]
    assert np.mean(np.equal(texts, numbers[:20])) >= 0.9
