"""A lexicon's word n-grams, by their words rather than their symbols."""

from glissando.errors import GlissandoError
from glissando.lexicon import Lexicon
from glissando_lexicon.ngrams.arpa import END, LN_10, START, Arpa, Words
from glissando_lexicon.ngrams.table import NGrams, Rows, unpack_table


def from_arpa(lexicon: Lexicon, arpa: Arpa) -> NGrams:
    """A word that the lexicon has only with other capitals is read as the likeliest of those."""
    own = lexicon.core.symbols()[:, 0].tolist()
    exact = {word.text: symbol for word, symbol in zip(lexicon, own, strict=True)}
    folded = {text.lower(): symbol for text, symbol in reversed(exact.items())}
    words = (entry.text for entry in arpa.entries() if entry.text.lower() in folded)
    symbols = {word: exact.get(word, folded[word.lower()]) for word in words}
    if not symbols:
        raise GlissandoError("the ARPA file holds none of the lexicon's words")
    return arpa.ngrams(symbols | {START: len(lexicon), END: len(lexicon)})


def to_arpa(lexicon: Lexicon) -> Arpa:
    """Without the bigrams of exact forms, for which ARPA has no place."""
    words = [*lexicon]
    own = lexicon.core.symbols()[:, 0].tolist()
    names = {symbol: word.text for symbol, word in zip(own, words, strict=True)}

    def written(levels: list[Rows], mark: str) -> dict[Words, float]:
        """The boundary is START, but `mark` in the last place."""
        return {
            (*(names.get(symbol, START) for symbol in before), names.get(last, mark)): log / LN_10
            for rows in levels
            for (*before, last), log in zip(rows.symbols.tolist(), rows.logs.tolist(), strict=True)
            if max([*before, last]) <= len(lexicon)
        }

    ngrams = unpack_table(*lexicon.core.word_ngrams())
    of_words = sum(float(rows.logs[0]) for rows in ngrams.backoffs[:1])
    unigrams: dict[Words, float] = {
        (word.text,): min((word.log_probability + of_words) / LN_10, 0) for word in words
    }
    return Arpa(unigrams | written(ngrams.probabilities, END), written(ngrams.backoffs[1:], START))
