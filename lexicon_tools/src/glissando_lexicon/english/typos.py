"""Tells a slip of the finger from a rare word."""

from collections.abc import Iterator

from glissando_lexicon.english.recipe import Typos


def _without_a_letter(word: str) -> Iterator[tuple[int, str]]:
    return ((i, word[:i] + word[i + 1 :]) for i in range(len(word)))


class TypoFinder:
    def __init__(self, trusted: dict[str, float], settings: Typos) -> None:
        self._trusted = trusted
        self._settings = settings
        # The highest frequency by what is left of a word, and by that with the place of the gap.
        self._shortened: dict[str | tuple[int, str], float] = {}
        for word, frequency in sorted(trusted.items(), key=lambda item: item[1]):
            for gap, rest in _without_a_letter(word):
                self._shortened[rest] = self._shortened[gap, rest] = frequency

    def is_near_a_common_word(self, word: str, frequency: float) -> bool:
        """Whether one letter added, dropped, changed or swapped gives a far commoner word."""
        neighbours = [self._shortened.get(word, 0)]
        for gap, rest in _without_a_letter(word):
            swapped = rest[: gap + 1] + word[gap] + rest[gap + 1 :]
            neighbours += self._trusted.get(rest, 0), self._trusted.get(swapped, 0)
            neighbours.append(self._shortened.get((gap, rest), 0))
        return max(neighbours) > self._settings.ratio * frequency

    def lacks_a_space(self, word: str, frequency: float) -> bool:
        """Whether it is a very common word run into another: thesame."""
        return any(
            self._trusted.get(word[:i], 0) > self._settings.joining_frequency
            and self._trusted.get(word[i:], 0) > self._settings.ratio * frequency
            for i in range(2, len(word) - 1)
        )
