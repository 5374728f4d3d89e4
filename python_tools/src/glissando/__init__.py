"""Swipes and handwriting to words.

>>> from glissando import Recognizer, Stroke
>>> ink = [Stroke(x=[0.55, 0.85, 0.65], y=[0.17, 0.15, 0.18], t=[0, 180, 330])]
>>> Recognizer.load().decode(ink)[0].text
'you'
"""

from glissando._core import GlissandoError, Habits
from glissando.grammar import Grammar
from glissando.handwriting import HandwritingRecognizer
from glissando.ink import Guide, Ink, Stroke
from glissando.language import Candidate
from glissando.layout import Key, Layout
from glissando.lexicon import Lexicon, Word
from glissando.recognizer import Recognizer
from glissando.user_words import UserWord, UserWords

__all__ = [
    "Candidate",
    "GlissandoError",
    "Grammar",
    "Guide",
    "Habits",
    "HandwritingRecognizer",
    "Ink",
    "Key",
    "Layout",
    "Lexicon",
    "Recognizer",
    "Stroke",
    "UserWord",
    "UserWords",
    "Word",
]
