import math
import random
import re
import subprocess
import sys
import unicodedata
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from glissando_lexicon.errors import GlissandoError
from glissando_lexicon.grammar import compile_grammar, limits
from glissando_lexicon.grammar.automaton import NOT_FINAL

ROOT = Path(__file__).parents[2]
LONGEST = 4
TEXTS = ["".join(text) for n in range(LONGEST + 1) for text in product("abc", repeat=n)]
REPEATS = {"?": (0, 1), "*": (0, 9), "+": (1, 9), "{2}": (2, 2), "{0,2}": (0, 2), "{2,}": (2, 9)}


def cost_of(automaton, text):
    """None if the grammar refuses the text."""
    state = total = 0
    for character in text:
        first, end = automaton.arcs[:, 0].searchsorted(np.array([state, state + 1], np.int32))
        leaving = automaton.arcs[first:end]
        matches = leaving[leaving[:, 1] == ord(character)]
        if not len(matches):
            return None
        _, _, state, cost = matches[0].tolist()
        total += cost
    final_cost = int(automaton.final_costs[state])
    return None if final_cost == NOT_FINAL else total + final_cost


def cheapest(pairs):
    costs = {}
    for text, cost in pairs:
        if len(text) <= LONGEST:
            costs[text] = min(cost, costs.get(text, math.inf))
    return costs


def joined(left, right):
    return cheapest((a + b, left[a] + right[b]) for a in left for b in right)


def draw(rng, depth, weights, rules):
    """One random expression three ways: as a grammar, as a regex, and as its texts' costs."""
    kind = rng.choice(["sequence", "choice", "repeat", "rule"] if depth else ["text", "class"])
    if kind == "text":
        text = "".join(rng.choices("abc", k=rng.randrange(3)))
        return f'"{text}"', text, {text: 0}
    if kind == "class":
        written, members = rng.choice([("[a-c]", "abc"), ("[ca]", "ac"), ("[b-b]", "b")])
        return written, written, dict.fromkeys(members, 0)
    source, regex, costs = draw(rng, depth - 1, weights, rules)
    if kind == "rule":
        rules.append(f"r{len(rules)} = {source}")
        return f"r{len(rules) - 1}", regex, costs
    if kind == "repeat":
        written, (least, most) = rng.choice(list(REPEATS.items()))
        powers = [{"": 0}]
        for _ in range(most):
            powers.append(joined(powers[-1], costs))
        costs = cheapest(pair for power in powers[least:] for pair in power.items())
        return f"({source}){written}", f"({regex}){written}", costs
    other_source, other_regex, other_costs = draw(rng, rng.randrange(depth), weights, rules)
    if kind == "sequence":
        return f"{source} {other_source}", regex + other_regex, joined(costs, other_costs)
    pair = rng.choices(weights, k=2)
    costs = cheapest(
        (text, cost + round(-10 * math.log(weight / max(pair))))
        for weight, texts in zip(pair, (costs, other_costs), strict=True)
        for text, cost in texts.items()
    )
    return f"({source} @{pair[0]} | {other_source} @{pair[1]})", f"({regex}|{other_regex})", costs


def random_grammars(weights):
    rng = random.Random(0)
    for _ in range(400):
        rules = []
        source, regex, costs = draw(rng, rng.randint(2, 5), weights, rules)
        yield "\n".join([f'field = {source} | "z"', *rules]), regex, costs


def assert_well_formed(automaton):
    arcs, final_costs = automaton
    assert arcs.dtype == final_costs.dtype == np.int32
    labels = [(source, code) for source, code, _, _ in arcs.tolist()]
    assert labels == sorted(set(labels))
    assert arcs.min() >= 0
    assert final_costs.min() >= -1
    assert set(arcs[:, 2]) | {0} == set(range(len(final_costs)))

    free = arcs[arcs[:, 3] == 0]
    finishes_free = final_costs == 0
    for _ in final_costs:
        finishes_free[free[finishes_free[free[:, 2]], 0]] = True
    assert finishes_free.all()


def assert_minimal(automaton):
    """Moore's algorithm, which the compiler does not use, tells all states apart."""
    blocks = automaton.final_costs.tolist()
    for _ in automaton.final_costs:
        futures = [(block,) for block in blocks]
        for source, code, target, cost in automaton.arcs.tolist():
            futures[source] += (code, cost, blocks[target])
        blocks = [futures.index(future) for future in futures]
    assert len(set(blocks)) == len(blocks)


def test_accepts_what_re_accepts():
    for source, regex, _ in random_grammars(weights=[1]):
        automaton = compile_grammar(source)
        expected = [0 if re.fullmatch(regex, text) else None for text in TEXTS]
        assert [cost_of(automaton, text) for text in TEXTS] == expected, source
        assert_well_formed(automaton)
        assert_minimal(automaton)


def test_a_text_costs_its_cheapest_derivation(monkeypatch):
    monkeypatch.setattr(limits, "MAX_LAG", 300)
    refused = 0
    for source, _, costs in random_grammars(weights=[0.5, 1, 3, 20]):
        try:
            automaton = compile_grammar(source)
        except GlissandoError:
            refused += 1
            continue
        assert [cost_of(automaton, text) for text in TEXTS] == list(map(costs.get, TEXTS)), source
        assert_well_formed(automaton)
        assert_minimal(automaton)
    assert refused < 10


def test_only_the_ratio_of_weights_matters():
    assert same('a = "x" @2e3 | "y" @ 200', 'a = "x" | "y" @.1')
    assert cost_of(compile_grammar('a = "x" | "y" @0.1'), "y") == 23


@pytest.mark.parametrize(
    ("body", "alphabet"),
    [
        (r'"\"\\#|"', '"#\\|'),
        (r"[\]a\-c#]", "#-]ac"),
        ("[-a] [b-] [c^]", "-^abc"),
        (r'"\“\’" [\–]', "–’“"),
        ("[α-γ😀]", "αβγ😀"),
        ("[~-¡]", "~\xa0¡"),
        ('"a"{0} "b"{ ,2 }', "b"),
    ],
)
def test_alphabet(body, alphabet):
    assert compile_grammar(f"a = {body}").alphabet == alphabet


def same(source, other):
    return all(map(np.array_equal, compile_grammar(source), compile_grammar(other)))


CLEAN = 'place = name " " [0-9é]{1,3}\nname = "café" @3 | "l\'eau"\n'


@pytest.mark.parametrize(
    "source",
    [
        CLEAN.rstrip(),
        CLEAN.rstrip() + " # the end",
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", " \n\n \t\n  "),
        CLEAN.replace("\n", ' # a “comment” with a " and a (\n# another\n'),
        CLEAN.replace(" ", "\t"),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace("name", "\u200bname"),
        CLEAN.replace("name", "prénom-2"),
        CLEAN.replace("'", "’"),
        CLEAN.replace(" = ", "="),
        CLEAN.replace(" = ", " =\n  | "),
        CLEAN.replace(" | ", "\n  # why\n  | "),
        CLEAN.replace(" | ", " |\n"),
        CLEAN.replace('name " "', '(\nname\n" "\n)'),
        CLEAN.replace("{1,3}", "{1, 3}"),
        "\n\n# A title\n" + CLEAN,
        "\ufeff" + CLEAN,
        unicodedata.normalize("NFD", CLEAN),
    ],
)
def test_files_as_people_save_them(source):
    assert same(source, CLEAN)


ERRORS = [
    ("", 1, "empty"),
    ("# nothing\n\n", 1, "empty"),
    ('\na = "" | "x"{0}', 2, "only the empty text"),
    ('a = "x"\r\n\r\n | b', 3, "'b' is not defined"),
    ('a = b\nb = "x"\nb = "y"', 3, "already defined on line 2"),
    ('a = b\nb = "x" b?', 2, "'b' is recursive;"),
    ("a = b\nb = c\nc = a", 1, "'a' is recursive through 'b'"),
    ("digit = [0-9]\npin = digit{4}", 2, "'pin' is never used"),
    ("[0-9]+", 1, "expected a rule"),
    ('a = "x"\n  "y"', 2, "a | that continues"),
    ('a = b b = "x"', 1, "a line of its own"),
    ('a = b |\n\nb = "x"', 1, "the rule stops"),
    ("a =", 1, "the rule stops"),
    ('a = "x" || "y"', 1, "unexpected '|'"),
    ('a = "x";', 1, "unexpected ';'"),
    ('a = ("x"\n | b\nb = "y"', 1, "( is not closed"),
    ('a = ("x"', 1, "( is not closed"),
    ('a = "x")', 1, ") has no ("),
    ("a = ()", 1, "nothing to enclose"),
    ('a = "x\nb = "y"', 1, "quote is not closed"),
    ("a = [0-9", 1, "[ is not closed"),
    ('a = "x"{2', 1, "{ is not closed"),
    ("a = 'x'", 1, "double quotes"),
    ("\na = “x”", 2, "curly quotes"),
    ("a = ‘x’", 1, "curly quotes"),
    ('a = "x” | “y"', 1, "curly quotes"),
    ('a = "x”', 1, "curly quotes"),
    (r"a = [\d]", 1, r"\d has no meaning"),
    ("a = []", 1, "is empty"),
    ("a = [^0-9]", 1, "negated"),
    ("\na = [z-a]", 2, "z-a runs backwards"),
    ("a = [a–z]", 1, "plain hyphen"),
    ('a = "x"{3,2}', 1, "runs backwards"),
    ('a = "x"{2-3}', 1, "not a repeat"),
    ('a = "x"{}', 1, "not a repeat"),
    ('a = "x"++', 1, "a repeat must follow"),
    *[(f'a = "x"\n | "y" @{w}', 2, "not a weight") for w in ("", "-1", "0,5", "nan", "5%")],
    *[(f'a = "x" @{w} | "y"', 1, "not between") for w in ("0", "1e999", "1e-13")],
    ('a = "x" @2 "y"', 1, "end of an alternative"),
    ('a = @2 "x"', 1, "end of an alternative"),
    ('a = "x"'.encode("utf-16-le").decode(), 1, "UTF-8"),
    ('a = "\ud800"', 1, "UTF-8"),
    ("#\n" + "#" * limits.MAX_FILE_CHARACTERS, 2, "file is longer"),
    ('a = "e' + "\u0301\u0323" * 20_000 + '"', 1, "accents"),
    ("a = " + "(" * 100_000, 1, "nest more than"),
    ("a = [!-😀]", 1, "a class has more than"),
    ('a = "x"{1001}', 1, "more than 1,000 times"),
    ('a = "x"{' + "9" * 5000 + "}", 1, "not a repeat"),
    ('a = b\nb = (("x"{1000}){1000}){1000}', 2, "states"),
    ("a = [一-龥]{1000}", 1, "arcs"),
    ('a = [a-z]* "a" [a-z]{40}', 1, "arcs"),
    ('a = ((""{1000}){1000}){1000}', 1, "steps"),
    ('a = ("a" @9 | "b")* "x" | [ab]* "y"', 1, "two ways with different weights"),
]


@pytest.mark.parametrize(("source", "line", "cause"), ERRORS, ids=[cause for *_, cause in ERRORS])
def test_an_error_names_its_line_and_cause(source, line, cause):
    with pytest.raises(GlissandoError, match=f"^line {line}: .*{re.escape(cause)}"):
        compile_grammar(source)


def test_a_mangled_grammar_is_compiled_or_refused(mangled):
    source = 'part = name ("-" @10 | " ") [0-9a-c]{2,3} ("/" [1-9])?  # a\nname = "AB"+ | "\\""\n'
    refusals = []
    for content in mangled(source, 1000):
        try:
            compile_grammar(content.decode(errors="surrogateescape"))
        except GlissandoError as error:
            refusals.append(str(error))
    assert 0 < len(refusals) < 1000
    assert all(re.match(r"line \d: ", message) for message in refusals)


def test_depth_needs_no_deep_stack():
    nested = "a = " + '("y" | "" ' * limits.MAX_NESTING + '"x"' + ")?" * limits.MAX_NESTING
    assert cost_of(compile_grammar(nested), "x") == 0
    chained = "".join(f"r{n} = r{n + 1}\n" for n in range(3000)) + 'r3000 = "x"'
    assert cost_of(compile_grammar(chained), "x") == 0


def test_ten_thousand_names():
    rng = random.Random(0)
    names = ["".join(rng.choices("abcdefghijklmnop", k=rng.randint(5, 12))) for _ in range(10_000)]
    automaton = compile_grammar("city =\n" + "".join(f'| "{name}"\n' for name in names))
    assert all(cost_of(automaton, name) == 0 for name in names[::50])
    assert all(cost_of(automaton, name[:4]) is None for name in names[::50])


def test_importing_does_not_load_the_parser():
    code = "import sys, glissando_lexicon.grammar; sys.exit('lark' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_manuals_examples_compile():
    examples = re.findall(
        r"```grammar\n(.*?)```", (ROOT / "docs/grammars.md").read_text("utf-8"), re.S
    )
    assert [compile_grammar(example) for example in examples]


@cache
def built_in(name):
    return compile_grammar((ROOT / f"models/grammars/{name}.grammar").read_text())


ACCEPTED = {
    "digits": "0|007",
    "letters": "a|McCoy",
    "phone": "555-1234|5551234|(914) 555-1234|(914)555 1234|914.555.1234|9145551234|914/555-1234"
    "|1-800-555-1234|1 (800) 555-1234|+1 914 555 1234|914-555-1234 x12|555-1234 ext. 5"
    "|+44 20 7946 0958|+44 (0)20 7946 0958|+7 (495) 123-45-67|+4930123456|(+34) 612 345 678"
    "|0044 20 7946 0958|011 44 20 7946 0958|020 7946 0958|(020) 7946 0958|01.23.45.67.89"
    "|030/1234567",
    "date": "1/2/99|12/31/2024|31/12/2024|01-02-03|31.12.2024|31. 12. 2024|2024-12-31|2024/1/2"
    "|1/2/'99|12/31|31.12.|12/2024|January 5, 2024|Jan. 5th '99|jan 5|SEPT 22ND, 1975|5 May 2024"
    "|5-Jan-99|05JAN2024|3rd of March|21st June|May 2024|Mon, Jan 11th|Friday 13 October",
    "time": "9:30|09:30|23:59:59|9.30|9:30 pm|12AM|7 a.m.",
    "number": "0|-5|+3.14|3,14|.5|5.|1,234,567.89|1.234.567,89|1 234,5|1'234.50|12,34,567|007",
    "email": "a@b.co|john.doe+tag@gmail.com|JOHN@EXAMPLE.COM|o'neil_9@mail.my-firm.co.uk"
    "|JohnDoe@example.museum|_x_@163.com",
    "url": "example.com|www.example.co.uk/|https://example.org/a/B_c.html?x=1&y=%20#top"
    "|HTTP://WWW.EXAMPLE.COM|http://localhost:8080/x|192.168.0.1|ftp://my-site.example/~me",
}
REFUSED = {
    "digits": "1a|1 2|-1",
    "letters": "a1|a b|é",
    "phone": "555-123|555-12345|(914 555-1234|914) 555-1234|555--1234|555-1234-|+12345|+0 1234567"
    "|+1234567890123456|012345|555-CALL",
    "date": "13/13/2024|2024-13-01|1/32/99|32/1/99|0/1/99|1/0/99|1/2-99|1/2/199|Jan 32|32 Jan"
    "|Jan 1th|Jan 11st|Jan 32nd|jAn 5|Jan Feb 5|January|2024",
    "time": "9|25:00|9:60|9:3|13 pm",
    "number": "-|.|--1|1..2|1.2.3|1,23,4|1,234,56|1.234.567.89|1-|1 2",
    "email": "john|john@|@example.com|a@b|a@b.c|a@@b.com|a..b@c.com|.a@c.com|a b@c.com|a@-b.com",
    "url": "example|http://|http:/example.com|example..com|example.com/a b|256.1.1.1|-a.com",
}
FAVOURED = [
    ("phone", "+44 20 7946 0958", "+44 20 7946 0958 123"),
    ("phone", "020 7946 0958", "020 7946"),
    ("date", "1/2/1999", "1/2/1099"),
    ("number", "1.5", "1,5"),
    ("email", "john@example.com", "jOhn@example.com"),
    ("email", "JOHN@example.com", "JoHN@example.com"),
    ("email", "john@example.com", "j0hn@example.com"),
    ("email", "john@example.com", "john@example.con"),
    ("email", "john@gmail.com", "john@gmall.com"),
    ("url", "example.com/about", "example.com/abOut"),
    ("url", "example.org", "example.orq"),
]


@pytest.mark.parametrize(
    "name", [path.stem for path in sorted(ROOT.glob("models/grammars/*.grammar"))]
)
def test_built_in(name):
    automaton = built_in(name)
    assert_well_formed(automaton)
    assert automaton.alphabet.isascii()
    assert cost_of(automaton, "") is None
    assert [text for text in ACCEPTED[name].split("|") if cost_of(automaton, text) is None] == []
    assert [text for text in REFUSED[name].split("|") if cost_of(automaton, text) is not None] == []


@pytest.mark.parametrize(("name", "usual", "unusual"), FAVOURED)
def test_built_ins_favour_the_usual(name, usual, unusual):
    assert cost_of(built_in(name), usual) < cost_of(built_in(name), unusual)
