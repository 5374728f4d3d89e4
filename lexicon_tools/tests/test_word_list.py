import gzip
import lzma

import pytest

from glissando_lexicon import word_list
from glissando_lexicon.entry import Entry
from glissando_lexicon.errors import GlissandoError
from glissando_lexicon.pack import pack
from glissando_lexicon.word_list import read_word_list

CLEAN = [Entry("the", 1200), Entry("don't", 30), Entry("café", 4), Entry("London", 7)]
TABS = "the\t1200\ndon't\t30\ncafé\t4\nLondon\t7\n"
COMBINED = """\
dictionary=main:en,locale=en,description=Made up, for tests,version=1
 word=the,f=200,flags=,originalFreq=190
  bigram=end,f=250
 word=don't,f=190
 word=dont,f=0,not_a_word=true
  shortcut=don't,f=whitelist
 word=New York,f=100
 word=darn,f=20,possibly_offensive=true
 word=heck,f=0
"""


@pytest.fixture
def read(tmp_path):
    def read(content, name="words.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_word_list(path)

    return read


@pytest.mark.parametrize(
    "content",
    [
        TABS,
        TABS.rstrip(),
        "\ufeff" + TABS,
        TABS.replace("\n", "\r\n"),
        TABS.replace("\n", "\r"),
        TABS.replace("\n", " \n\n"),
        TABS.replace("\t", ","),
        TABS.replace("\t", "; "),
        TABS.replace("\t", " "),
        TABS.replace("\t", "    "),
        TABS.replace("\t", ",").replace("\n", ",,\n") + ",,,\n",
        TABS.replace("'", "’"),
        TABS.replace("é", "e\u0301"),
        TABS.replace("1200", "1.2e3"),
        TABS.replace("1200", "1000") + "the\t200\n",
        "word\tcount\n" + TABS,
        "My words of 2026\n\nword\tcount\n" + TABS,
        TABS + "Total\t1241\n",
        "sep=;\n" + TABS.replace("\t", ";"),
        "   1200 the\n     30 don't\n      4 café\n      7 London\n",
        "count,word\n1200,the\n30,don't\n4,café\n7,London\n",
        "# made by hand\n" + TABS,
        TABS + "--\t99\n",
        TABS.replace("1200", "1,200.0"),
        TABS.replace("1200", "1.200,0").replace("\t", ";"),
        TABS.replace("1200", "1\xa0200"),
        "the\t1,200,000\ndon't\t30,000\ncafé\t4,000\nLondon\t7,000\n",
        "the;12\ndon't;0,3\ncafé;0,04\nLondon;0,070\n",
        TABS.replace("café", "\ufeffcafé"),
        '"word","count"\n"the","1200"\n"don\'t",30\n"café",4\n"London","7"\n',
    ],
)
def test_a_list_as_people_save_it_gives_the_same_lexicon(read, content):
    assert pack(read(content)) == pack(CLEAN)


@pytest.mark.parametrize(("name", "compress"), [("w.gz", gzip.compress), ("w.xz", lzma.compress)])
def test_compressed(read, name, compress):
    file = compress(TABS.encode())
    assert read(file, name) == CLEAN
    for damaged in (file[:-12], file[:12] + bytes(len(file) - 12)):
        with pytest.raises(GlissandoError, match="damaged"):
            read(damaged, name)


def test_words_without_counts_are_equally_likely(read):
    assert read("one\nmp3\n3D\n") == [Entry("one"), Entry("mp3"), Entry("3D")]


def test_total_and_numbers_can_be_words(read):
    entries = [Entry("a", 2), Entry("total", 9), Entry("42", 1)]
    assert read("a,2\ntotal,9\n42,1") == read("2 a\n9 total\n1 42") == entries
    assert read("a,2\nb,2\ntotal,3")[-1] == Entry("total", 3)


def test_a_combined_list(read):
    entries = [
        Entry("the", 1.08**200),
        Entry("don't", 1.08**190),
        Entry("darn", 1.08**20, offensive=True),
        Entry("heck", 1, offensive=True),
    ]
    assert read(COMBINED) == read(gzip.compress(COMBINED.encode()), "w.combined.gz") == entries
    untidy = "\ufeff\n" + COMBINED.replace("\n", " \r\n\r\n").replace(",", ", ").replace("'", "’")
    assert pack(read(untidy)) == pack(read(COMBINED.partition("\n")[2])) == pack(entries)


def test_too_many_rows_are_refused_before_any_is_parsed(read, monkeypatch):
    monkeypatch.setattr(word_list, "MAX_WORDS", 3)
    assert len(read("a\n\nb\nc\n")) == 3
    with pytest.raises(GlissandoError, match="line 4: a list holds at most 3 rows"):
        read("a\nb\nnot a word\nd\n")


@pytest.mark.parametrize("file", [TABS, "word,count\n" + TABS.replace("\t", ","), COMBINED])
def test_a_mangled_list_is_read_or_refused(read, mangled, file):
    refused = 0
    for content in mangled(file, 200):
        try:
            pack(read(content))
        except GlissandoError:
            refused += 1
    assert 0 < refused < 200


def test_the_offensive_mark(read):
    assert read("darn 3 offensive\nyarn 4") == [Entry("darn", 3, True), Entry("yarn", 4)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a\t1\nb\nc\t2", "line 2: 'b' has no count"),
        ("a\nb\t1", "line 1: 'a' has no count"),
        ("a\t1\nb\tmany", "line 2: 'many' is not a count"),
        ("a\tl00\nb\t1", "line 1: 'l00' is not a count"),
        ("a\tNaN\nb\t1", "line 1: 'NaN' is not a count"),
        ("word,count\na,many\nb,1", "line 2: 'many' is not a count"),
        ("a 12\nb 4\nc\t1", "line 1: 'a 12' is more than one word"),
        ("12\n4\n", "there are no words"),
        ("count\n12\n4\n", "there are no words"),
        ("a\t1\nb\t-4", "line 2: '-4' is not a count"),
        ("a\t1\nb\t1e99", "line 2: .* huge"),
        ("a;1,200\nb;3", "line 1: the comma in 1,200"),
        ("a;0.5\nb;0,5", "line 2: '0,5' is not a count like those above"),
        ("a\n" + "b " * 501, "line 2: it is longer than 1,000"),
        ("dictionary=main\n word=a,f=256", "line 2: 'a' needs an f"),
        ("dictionary=main\n word=a,f=1\nb", "line 3: expected word="),
        ("dictionary=main\n", "there are no words"),
        ("a\t1.200\nb\t3", "line 1: the dot in 1.200"),
        ("a,1,200\nb,3", "line 1: expected a word, a count"),
        ("a\nNew York", "line 2: 'New York' is more than one word"),
        ("red,green,blue", "line 1: "),
        ("a\n" + "b" * 65, "line 2: .* longer than 64"),
        ("a\nb\x1b[0m", "line 2: .* control character"),
        ("a\ncafé".encode("latin-1"), "line 2: not UTF-8"),
        (TABS.encode("utf-16"), "line 1: not UTF-8"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_named(read, content, message):
    with pytest.raises(GlissandoError, match=rf"words\.txt: {message}"):
        read(content)
