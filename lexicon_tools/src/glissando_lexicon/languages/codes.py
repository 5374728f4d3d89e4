"""From the code that someone typed to wordfreq's name for the language."""

import re

import wordfreq

from glissando_lexicon.errors import GlissandoError

LANGUAGES = sorted(wordfreq.available_languages().keys() - {"ja", "ko", "zh"})
_ALIASES = {"bs": "sh", "hr": "sh", "sr": "sh", "no": "nb", "tl": "fil", "iw": "he", "in": "id"}


def language_of(code: str) -> str:
    """A region makes no difference: wordfreq has one list for a language."""
    language = re.split(r"[-_.]", code.strip().lower())[0]
    language = _ALIASES.get(language, language)
    if language not in LANGUAGES:
        raise GlissandoError(f"no lexicon can be built for {code!r}; try {', '.join(LANGUAGES)}")
    return language
