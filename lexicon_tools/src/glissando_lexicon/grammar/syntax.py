"""Parses a grammar's text into rules."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import chain, pairwise

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken, v_args
from lark.lark import PostLex

from glissando_lexicon.cost import NATS_PER_COST
from glissando_lexicon.grammar import terminals
from glissando_lexicon.grammar.error import error_at
from glissando_lexicon.grammar.limits import MAX_NESTING
from glissando_lexicon.grammar.source import clean
from glissando_lexicon.grammar.tree import Choice, Node, Reference, Repeat, Rule, Sequence

# With a plain * in place of *+, `re` would keep a way back from every character.
_SYNTAX = r"""
start: _BREAK? (rule _BREAK)*
rule: HEAD choice
choice: _OR? alternative (_OR alternative)*
alternative: sequence WEIGHT?
sequence: part+
?part: atom | atom COUNTS -> repeat
?atom: TEXT -> text | CLASS -> one_of | NAME -> reference | _OPEN choice _CLOSE

HEAD.2: /[^\W\d][\w-]* *=/
NAME: /[^\W\d][\w-]*/
TEXT: /"(\\.|[^"\\\n])*+"/
CLASS: /\[(\\.|[^\]\\\n])*+\]/
COUNTS: /[?*+]|\{[^}\n]*\}/
WEIGHT: /@ *[^\s|()#]*/
_OR: "|"
_OPEN: "("
_CLOSE: ")"
_BREAK: /(#.*)?\n( *(#.*)?\n)*+/
%ignore / +/
"""

_STRAY_CHARACTERS = {
    '"': "a quote is not closed on its line (curly quotes do not count)",
    "[": "a [ is not closed on its line",
    "{": "a { is not closed on its line",
    "'": 'text goes in double quotes, as in "abc"',
    **dict.fromkeys(
        terminals.CURLY_QUOTES + terminals.CURLY_APOSTROPHES + "«»",
        'curly quotes cannot enclose text; write straight ones, as in "abc"',
    ),
}
_STRAY_TOKENS = {
    "_BREAK": "the rule stops where text, a class or a name should follow",
    "_CLOSE": "a ) has no ( before it, or nothing to enclose",
    "HEAD": "each rule needs a line of its own",
    "COUNTS": "a repeat must follow text, a class, a name or brackets",
    "WEIGHT": "a weight goes once, at the end of an alternative",
}

Weighted = tuple[Node, float]


def parse(source: str) -> list[Rule]:
    try:
        rules: list[Rule] = _parser().parse(clean(source))  # type: ignore[assignment]
    except UnexpectedCharacters as error:
        cause = f'unexpected {error.char!r}; rules look like: name = "text" [0-9]+'
        raise error_at(error.line, _STRAY_CHARACTERS.get(error.char, cause)) from None
    except UnexpectedToken as error:
        raise error_at(error.line, _cause(error)) from None
    return rules


def _cause(error: UnexpectedToken) -> str:
    if "HEAD" in error.expected:
        return "expected a rule, as in name = ..., or a | that continues the one above"
    if error.token.type in {"TEXT", "CLASS", "NAME", "_OPEN"}:  # only a weight forbids these
        return _STRAY_TOKENS["WEIGHT"]
    return _STRAY_TOKENS.get(error.token.type, f"unexpected {error.token[:40]!r}")


@cache
def _parser() -> Lark:
    return Lark(_SYNTAX, parser="lalr", lexer="basic", postlex=_Lines(), transformer=_Nodes())


class _Lines(PostLex):
    """Joins lines only at =, | or in brackets, so that a forgotten | cannot glue texts together."""

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        brackets: list[Token] = []
        previous = edge = Token("HEAD", "")  # the file's ends count as the start of a rule
        for token, following in pairwise(chain(stream, [edge])):
            if token.type == "_OPEN":
                brackets.append(token)
                if len(brackets) > MAX_NESTING:
                    raise error_at(token.line, f"brackets nest more than {MAX_NESTING} deep")
            elif token.type == "_CLOSE":
                del brackets[-1:]
            elif token.type == "_BREAK" and following.type == "HEAD":
                if brackets:
                    raise error_at(brackets[-1].line, "a ( is not closed")
            elif token.type == "_BREAK" and (
                brackets or previous.type in {"HEAD", "_OR"} or following.type == "_OR"
            ):
                continue
            previous = token
            yield token


@v_args(inline=True)
class _Nodes(Transformer[Token, list[Rule]]):
    text = staticmethod(terminals.read_text)
    one_of = staticmethod(terminals.read_class)

    def start(self, *rules: Rule) -> list[Rule]:
        return list(rules)

    def rule(self, head: Token, body: Node) -> Rule:
        return Rule(head.rstrip(" ="), head.line or 1, body)

    def choice(self, *alternatives: Weighted) -> Node:
        heaviest = max(weight for _, weight in alternatives)
        return Choice(
            [(node, round(math.log(heaviest / w) / NATS_PER_COST)) for node, w in alternatives]
        )

    def alternative(self, node: Node, weight: Token | None = None) -> Weighted:
        return node, terminals.read_weight(weight) if weight else 1

    def sequence(self, *parts: Node) -> Node:
        return Sequence(list(parts))

    def repeat(self, body: Node, counts: Token) -> Node:
        return Repeat(body, *terminals.read_counts(counts))

    def reference(self, name: Token) -> Node:
        return Reference(str(name), name.line or 1)
