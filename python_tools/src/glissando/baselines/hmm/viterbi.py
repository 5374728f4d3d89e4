"""The best ways through the chains: for a known text, and for one character at any place."""

import numpy as np
from numba import njit

from glissando.baselines.hmm.models import NEVER, Chains, Integers
from glissando.baselines.hmm.windows import Floats

LONGEST = 36  # frames of one character, in recognition


@njit(cache=True, fastmath=True)
def spans(chains: Chains, character: int, densities: Floats) -> Floats:
    """(length - 1, first frame): the character's log density there, by its best allograph.

    `densities` has a row for each of the character's states.
    """
    frames, never = densities.shape[1], np.float32(NEVER)
    table = np.full((LONGEST, frames), never)
    allographs = chains.first_allographs[character : character + 2]
    origin = chains.first_states[allographs[0]]
    for allograph in range(allographs[0], allographs[1]):
        first, end = chains.first_states[allograph : allograph + 2]
        # A row for each state, after two that stand before the first. All starts go in step.
        moves = np.full((end - first + 2, 3), never)
        moves[1, 1:], moves[2:] = chains.entries[allograph], chains.moves[first:end]
        scores = np.full((len(moves), frames), never)
        scores[1] = 0
        for length in range(min(LONGEST, frames)):
            for row in range(len(moves) - 1, 1, -1):
                own, one, two = scores[row], scores[row - 1], scores[row - 2]
                stay, step, skip = moves[row, 0], moves[row - 1, 1], moves[row - 2, 2]
                heard = densities[first - origin + row - 2, length:]
                for i in range(len(heard)):
                    own[i] = max(own[i] + stay, one[i] + step, two[i] + skip) + heard[i]
            scores[1] = never
            best, one, two = table[length], scores[-1], scores[-2]
            for i in range(frames - length):
                best[i] = max(best[i], one[i] + moves[-1, 1], two[i] + moves[-2, 2])
    return table


@njit(cache=True)
def align(
    chains: Chains, text: Integers, densities: Floats, rows: Integers
) -> tuple[Integers, Integers]:
    """For each frame, its state and its character's place in the text; or none, if none fit.

    `rows` has each state's row in `densities`.
    """
    links = _links(chains, text)
    frames = densities.shape[1]
    came_from = np.empty((frames, len(links)), np.int32)
    scores = np.full(len(links), NEVER)
    # By place: the best score with which the characters before it have just ended, and where.
    ended, ended_in = np.full(len(text) + 1, NEVER), np.zeros(len(text) + 1, np.int64)
    ended[0] = 0
    for frame in range(frames):
        ending, ending_in = np.full_like(ended, NEVER), np.zeros_like(ended_in)
        for link in range(len(links) - 1, -1, -1):
            place, allograph, state = links[link]
            before = state - chains.first_states[allograph]
            best, source = NEVER, link
            if before < 2:
                best, source = ended[place] + chains.entries[allograph, before], ended_in[place]
            for move in range(min(before, 2) + 1):
                score = scores[link - move] + chains.moves[state - move, move]
                if score > best:
                    best, source = score, link - move
            scores[link], came_from[frame, link] = best + densities[rows[state], frame], source
            move = chains.first_states[allograph + 1] - state
            if move <= 2 and scores[link] + chains.moves[state, move] > ending[place + 1]:
                ending[place + 1] = scores[link] + chains.moves[state, move]
                ending_in[place + 1] = link
        ended, ended_in = ending, ending_in

    path = np.full(frames if ended[-1] > NEVER / 2 else 0, ended_in[-1])
    for frame in range(len(path) - 1, 0, -1):
        path[frame - 1] = came_from[frame, path[frame]]
    return links[path, 2], links[path, 0]


@njit(cache=True)
def _links(chains: Chains, text: Integers) -> Integers:
    """A row for each state of each character of the text: that place, its allograph and itself."""
    links = []
    for place, character in enumerate(text):
        first, end = chains.first_allographs[character : character + 2]
        for allograph in range(first, end):
            for state in range(chains.first_states[allograph], chains.first_states[allograph + 1]):
                links.append((place, allograph, state))
    return np.array(links).reshape(-1, 3)
