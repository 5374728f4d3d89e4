"""How words are written in running text, by spaCy's counts for de, el, en and es."""

import math
from collections import defaultdict
from collections.abc import Collection
from statistics import median

from glissando_lexicon.english.sources import spacy_table

_UNSEEN = -20  # the log probability of the forms that pad the Greek table
_WELL_COUNTED = 1e-6
_CLUSTER_SHARE = 0.7  # of capitals, in a cluster of nouns or names
_OWN_SHARE = 0.85  # of capitals: too many for the starts of sentences to explain

Usage = dict[str, dict[str, float]]  # by token, the frequency of each written form


def counted_forms(tokens: Collection[str], language: str) -> Usage:
    """The forms of these tokens, and those with hyphens, at which wordfreq splits words."""
    usage: Usage = defaultdict(dict)
    for form, log_probability in spacy_table(f"{language}_lexeme_prob").items():
        token = form.casefold()
        if log_probability > _UNSEEN and (token in tokens or "-" in token):
            usage[token][form] = math.exp(log_probability)
    return dict(usage)


def within_sentences(usage: Usage, language: str) -> Usage:
    """Moves to lower case the capitals that only start sentences: Aber, but not Essen.

    spaCy clusters forms by their neighbours, which puts Aber among other sentence openers, and
    Essen among nouns. Openers are mostly seen in lower case, and nouns are not.
    """
    clusters = spacy_table(f"{language}_lexeme_cluster")
    shares = {
        form: frequency / (frequency + forms[form.lower()])
        for forms in usage.values()
        for form, frequency in forms.items()
        if form.istitle() and form.lower() in forms
    }
    members = defaultdict(list)
    for form, share in shares.items():
        if usage[form.casefold()][form] >= _WELL_COUNTED and clusters.get(form):
            members[clusters[form]].append(share)
    of_nouns = {cluster for cluster in members if median(members[cluster]) >= _CLUSTER_SHARE}
    moved = dict(usage)
    for form, share in shares.items():
        if share < _OWN_SHARE and clusters.get(form) not in of_nouns:
            forms = moved[form.casefold()] = dict(moved[form.casefold()])
            forms[form.lower()] += forms.pop(form)
    return moved
