"""The paper's seven language models, and the two that it leaves to future work."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from glissando._core import WRITTEN_CHARACTERS
from glissando.errors import GlissandoError, blaming
from glissando.grammar import Grammar
from glissando.modelling.counting import Corpus
from glissando.progress import progress_bar
from glissando.reproduction.pitrelli.automata import (
    Walker,
    any_of,
    intersection,
    unweighted,
    weighted_by,
)
from glissando.reproduction.pitrelli.fields import texts_of
from glissando.reproduction.pitrelli.recipe import Field, PitrelliRecipe
from glissando.reproduction.pitrelli.word_sets import WORD, word_set
from glissando_lexicon.cost import NATS_PER_COST
from glissando_lexicon.grammar.automaton import Automaton

NONE, CHARACTERS, WORDS, GRAMMAR = "None", "Character set", "Word set", "Grammar"
CHARACTER_UNIGRAMS, WORD_UNIGRAMS = f"{CHARACTERS} + unigrams", f"{WORDS} + unigrams"
GRAMMAR_UNIGRAMS = f"{GRAMMAR} + word unigrams"
WEIGHTED, OPEN = "Weighted grammar", "Word set beside character n-grams"
CONSTRAINTS = [CHARACTERS, WORDS, GRAMMAR]
OF_PAPER = [NONE, CHARACTERS, CHARACTER_UNIGRAMS, WORDS, WORD_UNIGRAMS, GRAMMAR, GRAMMAR_UNIGRAMS]

MOST_WORDS = 1_000_000  # of a field
USUAL_TEXTS = 1000
CASE_FLOOR = 0.03  # of a word's count, which each of its three forms gets beside its own


class Condition(NamedTuple):
    automaton: Automaton
    usual_nats: float  # what a character costs, on average


def count_words(recipe: PitrelliRecipe, data: Path) -> dict[str, float]:
    """The word set of general text, with every digit and mark."""
    seen: Counter[str] = Counter()
    with progress_bar() as bar:
        for name in bar.track(recipe.files.texts, description="counting words"):
            for chunk in Corpus(data / name).chunks():
                seen.update(WORD.findall(chunk))
    folded: Counter[str] = Counter()
    for word, count in seen.items():
        folded[word.lower()] += count * word.isalnum()
    counts: dict[str, float] = {one: seen[one] for one in WRITTEN_CHARACTERS if not one.isalpha()}
    for word, count in folded.most_common(recipe.general.words):
        counts |= {
            form: seen[form] + CASE_FLOOR * count for form in (word, word.title(), word.upper())
        }
    return counts


def of_text(recipe: PitrelliRecipe, counts: dict[str, float], data: Path) -> dict[str, Condition]:
    usual = next(Corpus(data / recipe.files.texts[0]).chunks(), "").splitlines()
    models = _without_grammar(counts, WRITTEN_CHARACTERS, recipe.general.unknown_share)
    return _conditions(models, usual)


def of_field(recipe: PitrelliRecipe, field: Field) -> dict[str, Condition]:
    """The statistics come from other texts of the same forms, wherever they fit the grammar."""
    with blaming("a field's words", RecursionError):
        words = [*islice(Walker(Grammar(field.words).automaton).texts(), MOST_WORDS + 1)]
        if len(words) > MOST_WORDS or not all(map(WORD.fullmatch, words)):
            raise GlissandoError("each is letters, digits or one mark, and a million is the most")
    with blaming("a field's grammar"):
        grammar = Grammar(field.grammar)
        if strange := set(grammar.alphabet) - set("".join(words)):
            raise GlissandoError(f"{min(strange)!r} is in none of its words")
    texts = texts_of(field, Random(f"{recipe.seed}, counted"), is_local=False)
    sample = [*filter(grammar.accepts, islice(texts, recipe.fields.counted))]
    seen = Counter(word for text in sample for word in WORD.findall(text))
    counts: dict[str, float] = {word: seen[word] for word in words}
    models = _without_grammar(counts, "".join(words), recipe.general.unknown_share)
    models[GRAMMAR] = unweighted(grammar.automaton)
    models[GRAMMAR_UNIGRAMS] = intersection(models[GRAMMAR], models[WORD_UNIGRAMS])
    models[WEIGHTED] = weighted_by(grammar.automaton, sample)
    return _conditions(models, sample)


def _without_grammar(
    words: dict[str, float], alphabet: Iterable[str], unknown_share: float
) -> dict[str, Automaton]:
    characters = dict.fromkeys(alphabet, 0.0)
    for word, count in words.items():
        for character in word:
            characters[character] += count
    by_characters, by_words = any_of(characters), word_set(words)
    return {
        NONE: unweighted(any_of(dict.fromkeys(WRITTEN_CHARACTERS, 1))),
        CHARACTERS: unweighted(by_characters),
        CHARACTER_UNIGRAMS: by_characters,
        WORDS: unweighted(by_words),
        WORD_UNIGRAMS: by_words,
        OPEN: word_set(words, unknown_share),
    }


def _conditions(models: dict[str, Automaton], usual: list[str]) -> dict[str, Condition]:
    def costs(automaton: Automaton) -> Iterator[tuple[int, int]]:
        walker = Walker(automaton)
        for text in usual[:USUAL_TEXTS]:
            if (cost := walker.cost_of(text)) is not None:
                yield cost, len(text)

    def usual_nats(automaton: Automaton) -> float:
        cost, length = map(sum, zip((0, 1), *costs(automaton), strict=True))
        return NATS_PER_COST * cost / length

    return {name: Condition(one, usual_nats(one)) for name, one in models.items()}
