"""Word n-grams against two oracles: Kneser-Ney by the textbook, and KenLM."""

import gzip
import math
from collections import Counter
from itertools import pairwise, product

import kenlm
import pytest

from glissando import Lexicon

WORDS = ["".join(letters) for letters in product("bdk", "aeiou", "nst")]
LN_10 = math.log(10)
HAND_WRITTEN = """\\data\\
ngram 1=8
ngram 2=5
ngram 3=2

\\1-grams:
-1.5\t<unk>
-99\t<s>\t-0.3
-0.9\t</s>
-0.7\twe'll\t-0.2
-0.6\twell\t0.1
-0.8\tgo\t-0.4
-1.0\tdone
-1.2\t,

\\2-grams:
-0.2\t<s> we'll\t-0.5
-0.1\twe'll go\t-0.1
-0.3\twell done
-0.4\tgo </s>
-0.5\tgo ,

\\3-grams:
-0.05\t<s> we'll go
-0.2\twe'll go </s>

\\end\\
"""


def textbook(sentences, order, unigram):
    """Interpolated, modified Kneser-Ney: the probability of an n-gram's last word."""
    counts = Counter()
    for sentence in sentences:
        words = ("<s>", *sentence.split(), "</s>")
        counts.update(words[max(0, end - order) : end] for end in range(2, len(words) + 1))
    for length in range(order, 2, -1):
        counts.update(gram[1:] for gram in [*counts] if len(gram) == length)

    def discount(gram):
        n = Counter(count for other, count in counts.items() if len(other) == len(gram))
        k = min(counts[gram], 3)
        return k and k - (k + 1) * n[1] / (n[1] + 2 * n[2]) * n[k + 1] / n[k]

    def probability(gram):
        if len(gram) == 1:
            return unigram(*gram)
        peers = [other for other in counts if other[:-1] == gram[:-1]]
        if not peers:
            return probability(gram[1:])
        rest = sum(map(discount, peers)) * probability(gram[1:])
        return (counts[gram] - discount(gram) + rest) / sum(counts[peer] for peer in peers)

    return probability


def queries(sentences):
    """Each word after its own context, and after that of another sentence."""
    for sentence, other in pairwise(sentences):
        words = sentence.split()
        for i, word in enumerate(words):
            yield " ".join(words[:i]), word
        yield other, words[0]


def kenlm_score(model, context, word):
    *_, (score, _, _) = model.full_scores(f"{context} {word}", eos=False)
    return LN_10 * score


@pytest.fixture
def build(run, tmp_path):
    def build(*arguments, **files):
        for name, content in files.items():
            (tmp_path / name).write_bytes(
                content if isinstance(content, bytes) else content.encode()
            )
        named = [tmp_path / one if one in files else one for one in arguments]
        run("lexicon", "build", *named, "--output", tmp_path / "built")
        return Lexicon.load(tmp_path / "built")

    return build


def test_the_estimate_is_kneser_neys(babble, counted):
    sentences = babble(WORDS, 600)
    lexicon = counted(sentences)
    words = " ".join(sentences).split()
    of_words = len(words) / (len(words) + len(sentences))
    probability = textbook(sentences, 3, lambda word: of_words * words.count(word) / len(words))
    for context, word in queries(sentences[:15]):
        expected = math.log(probability(("<s>", *context.split(), word)[-3:]))
        assert lexicon.log_probability(word, context) == pytest.approx(expected, abs=0.21)


@pytest.mark.parametrize(("order", "limit"), [(2, 10_000), (3, 10_000), (3, 300), (5, 1500)])
def test_kenlm_reads_the_export_and_gives_the_same_scores(
    build, run, tmp_path, babble, order, limit
):
    sentences = babble(WORDS, 1500)
    lexicon = build("--text", "text", "--order", order, "--limit", limit, text="\n".join(sentences))
    run("lexicon", "export", tmp_path / "built", "--output", tmp_path / "model.arpa")
    model = kenlm.Model(str(tmp_path / "model.arpa"))
    assert model.order == order
    assert len(lexicon.core.word_ngrams()[1]) <= limit + 1

    imported = build("--arpa", tmp_path / "model.arpa")
    for context, word in [*queries(sentences[:100]), ("unheard", "ban"), ("ban unheard", "bas")]:
        expected = kenlm_score(model, context, word)
        assert lexicon.log_probability(word, context) == pytest.approx(expected, abs=1e-3)
        assert imported.log_probability(word, context) == pytest.approx(expected, abs=0.11)
    for context in ["", *sentences[:10]]:
        every = [*(word.text for word in lexicon), "</s>"]
        total = sum(math.exp(kenlm_score(model, context, word)) for word in every)
        assert total == pytest.approx(1, abs=0.1)


def test_pruning_keeps_what_tells_most(babble, counted):
    sentences = babble(WORDS, 3000)

    def loss(limit):
        lexicon = counted(sentences[200:], limit=limit)
        return -sum(lexicon.log_probability(w, context) for context, w in queries(sentences[:200]))

    none, tenth, whole = map(loss, (0, 500, 5000))
    assert none - tenth > (none - whole) / 3 > 0


def test_an_imported_model_scores_as_in_kenlm(build, tmp_path):
    lexicon = build("--arpa", "model.arpa", **{"model.arpa": HAND_WRITTEN})
    model = kenlm.Model(str(tmp_path / "model.arpa"))
    words = ["we'll", "well", "go", "done"]
    assert {word.text for word in lexicon} == {*words}
    for *context, word in [*product(words), *product(words, repeat=2), *product(words, repeat=3)]:
        expected = kenlm_score(model, " ".join(context), word)
        assert lexicon.log_probability(word, " ".join(context)) == pytest.approx(expected, abs=0.2)


@pytest.mark.parametrize(
    ("option", "clean"), [("--arpa", HAND_WRITTEN), ("--text", "We'll go.\nA café\n")]
)
def test_files_as_people_save_them(build, tmp_path, option, clean):
    def built(content):
        build(option, "file", file=content)
        return (tmp_path / "built").read_bytes()

    untidy = "\ufeff" + clean.replace("\n", " \r\n\r\n").replace("\t", " ").replace("'", "’")
    assert (
        built(untidy.replace("é", "e\u0301"))
        == built(clean)
        == built(gzip.compress(clean.encode()))
    )


def test_text_gives_words_their_forms_and_histories_lose_theirs(counted):
    lexicon = counted(["The US is big. I'll call Anna, and the e-mail."] * 9 + ["It makes us ill."])
    forms = {word.text for word in lexicon}
    assert {"the", "US", "us", "I'll", "ill", "Anna", "e-mail", "It"} <= forms
    assert "The" not in forms
    scores = {
        lexicon.log_probability("call", f"big. {x}") for x in ("I'll", "ill", "I’LL ", "(Ill,")
    }
    assert len(scores) == 1
    assert scores.pop() > lexicon.log_probability("call", "I'll.") + 2
    assert lexicon.log_probability("US", "the") > lexicon.log_probability("us", "the")
    assert lexicon.log_probability("us", "makes") > lexicon.log_probability("US", "makes")


def test_weights_mix_texts_and_a_word_list_decides_the_words(build):
    files = {"list": "say 1\nyes 1\nno 1\nrare 1", "a": "say yes maybe\n" * 9, "b": "say no\n" * 9}
    for weights, winner in [((3, 1), "yes"), ((1, 3), "no")]:
        mix = ["--text", "a", "--weight", weights[0], "--text", "b", "--weight", weights[1]]
        lexicon = build("list", *mix, **files)
        assert max(["yes", "no", "rare"], key=lambda w: lexicon.log_probability(w, "say")) == winner
        assert lexicon.log_probability("maybe", "yes") is None


def test_words_from_text_follow_its_weight_and_survive_what_is_in_it(build):
    stray = " ".join(chr(0x4E00 + i) for i in range(300))
    files = {"a": f"Wör\xadter Wörter wert\n{stray}", "b": "می\u200cخواهم"}
    lexicon = build("--text", "b", "--weight", 1000, "--text", "a", "--weight", 1, **files)
    assert lexicon.find("میخواهم")[0][:2] == (files["b"], pytest.approx(-0.2, abs=0.11))
    assert [word.text for word in lexicon.find("wörter") + lexicon.find("ter")] == ["Wörter"]


def test_a_model_in_other_capitals_serves_a_word_list(build):
    shouted = HAND_WRITTEN.replace("well", "WELL").replace("done", "DONE").replace(",", "a\xa0b")
    lexicon = build("list", "--arpa", "model", list="well\ndone\nother", model=shouted)
    assert lexicon.log_probability("done", "well") == pytest.approx(-0.3 * LN_10, abs=0.05)


@pytest.mark.parametrize(
    ("arguments", "content", "message"),
    [
        ([], "", "give a word list, --language, --text or --arpa"),
        (["--text", "file", "--arpa", "file"], "a", "not both"),
        (["--text", "file", "--weight", "0"], "a", "positive --weight"),
        (["--text", "file"], "...", "file: there are no words"),
        (["--text", "file"], b"caf\xe9", "file: line 1: not UTF-8"),
        (["--arpa", "file"], "just text", "file: not an ARPA file"),
        (["--arpa", "file"], HAND_WRITTEN[:200], "file: (it is cut short|line)"),
        (["--arpa", "file"], HAND_WRITTEN.replace("-0.8", "0.8"), "file: line 12: expected"),
        (["--arpa", "file"], HAND_WRITTEN.replace("-0.4\n", "nan\n"), "file: line 12: expected"),
        (["--arpa", "file"], HAND_WRITTEN.replace("\\3-", "\\7-"), "line 23: the highest order"),
        (["--language", "ja"], "", "de, el, en"),
    ],
    ids=range(11),
)
def test_refusals(build, tmp_path, arguments, content, message):
    with pytest.raises(SystemExit, match=message):
        build(*arguments, file=content)
    assert [path.name for path in tmp_path.iterdir()] == ["file"]
