"""Those who typed tambien meant también. Those who typed esta may have meant it."""

from collections import defaultdict
from collections.abc import Callable

from glissando_lexicon.languages.recipe import Accents
from glissando_lexicon.spelling import base_of


def meant_words(
    tokens: dict[str, float], is_word: Callable[[str], bool], settings: Accents
) -> dict[str, str]:
    """For each token with missing or wrong accents or apostrophes, the one that was meant."""
    alike = defaultdict(list)
    for token in tokens:
        alike[_bare(token, settings.digraphs)].append(token)
    meant = {}
    for bare, group in alike.items():
        for token in group if len(group) > 1 else ():
            if is_word(token) or tokens[token] >= settings.established_frequency:
                continue
            # An accent is dropped through haste, but seldom added: tenés is not a slip for tenes.
            is_plain = token.isascii() or token == bare
            others = (o for o in group if o != token and (is_plain or o != bare or is_word(o)))
            right = max(others, key=tokens.__getitem__, default=token)
            ratio = settings.ratio if is_plain and not right.isascii() else settings.added_ratio
            if right != token and tokens[right] >= ratio * tokens[token]:
                meant[token] = right
    return {token: meant.get(right, right) for token, right in meant.items()}


def _bare(token: str, digraphs: dict[str, str]) -> str:
    for letter, digraph in digraphs.items():
        token = token.replace(letter, digraph)
    return (token if token.isascii() else "".join(map(base_of, token))).replace("'", "")
