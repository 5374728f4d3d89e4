"""What a dictionary says of a token: that it is a word, of which lemma, and of what kind."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from pymorphy3 import MorphAnalyzer  # type: ignore[import-untyped]
from pymorphy3.units import DictionaryAnalyzer  # type: ignore[import-untyped]

from glissando_lexicon.english.sources import spacy_table
from glissando_lexicon.languages.tokens import token_of

_KINDS = ("adj", "noun", "adv", "verb")  # a lemma of several kinds counts as the last
_MOST_NOUN_FORMS = 5  # in French, whose index lacks many verbs
_LOOKUPS = ("", "_adj", "_adv", "_noun", "_verb")  # spaCy divides some languages' tables
_NAME_TAGS = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad"}
_LONGEST_INITIALS = 3


class Reading(NamedTuple):
    lemma: str
    kind: str = ""
    # Only OpenCorpora knows the capitals, and how likely each reading is.
    form: str = ""
    share: float = 0


Dictionary = dict[str, list[Reading]]


def look_up(tokens: Collection[str], language: str, plural: str) -> Dictionary:
    """The readings of those tokens that have any. Many languages have no dictionary."""
    dictionary = defaultdict(list)
    source = _opencorpora(tokens) if language == "ru" else _spacy(tokens, language)
    for token, reading in source:
        dictionary[token].append(reading)
    plurals = {
        token + plural: dictionary[token] for token in dictionary if token + plural in tokens
    }
    return plurals | dictionary


def _spacy(tokens: Collection[str], language: str) -> Iterator[tuple[str, Reading]]:
    index = spacy_table(f"{language}_lemma_index")
    kinds = {lemma: kind for kind in _KINDS for lemma in index.get(kind, ())}
    tables = [spacy_table(f"{language}_lemma_lookup{part}") for part in _LOOKUPS]
    tables += spacy_table(f"{language}_lemma_exc").values()
    pairs = {(lemma, lemma) for lemmas in index.values() for lemma in lemmas}
    for table in tables:
        for form, lemmas in table.items():
            for lemma in [lemmas] if isinstance(lemmas, str) else lemmas:
                pairs.add((lemma, lemma))
                if token_of(form, language) in tokens:
                    pairs.add((form, lemma))
    forms = Counter(lemma for _, lemma in pairs)
    kinds |= {lemma: "verb" for lemma in forms if forms[lemma] > _MOST_NOUN_FORMS}
    for form, lemma in pairs:
        if (token := token_of(form, language)) in tokens:
            yield token, Reading(token_of(lemma, language), kinds.get(lemma, ""))


def _opencorpora(tokens: Collection[str]) -> Iterator[tuple[str, Reading]]:
    """It finds ещё for еще too, so both spellings count as words."""
    analyzer = MorphAnalyzer(units=[DictionaryAnalyzer()])
    for token in tokens:
        for parse in analyzer.parse(token):
            tags = parse.tag.grammemes
            is_name = "NOUN" in tags and bool(tags & _NAME_TAGS)
            is_initials = "Fixd" in tags and (
                ("Abbr" in tags and (is_name or "Sgtm" in tags))
                or (is_name and "inan" in tags and len(token) <= _LONGEST_INITIALS)
            )
            form = token.upper() if is_initials else token.title() if is_name else token
            yield token, Reading(parse.normal_form, str(parse.tag.POS).lower(), form, parse.score)
