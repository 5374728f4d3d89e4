from ._core import Habits
from .errors import GlissandoError
from .grammar import Grammar
from .handwriting import HandwritingRecognizer
from .ink import Guide, Ink, Stroke
from .language import Candidate
from .layout import Key, Layout
from .lexicon import Lexicon, Word
from .recognizer import Recognizer
from .user_words import UserWord, UserWords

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
