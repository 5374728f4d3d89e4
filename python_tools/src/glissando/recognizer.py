"""Ink to candidates: frames from the core, output from the model, and the core's search."""

from threading import Lock
from typing import NamedTuple, Self

from glissando import _core, shipped
from glissando.ink import Ink
from glissando.layout import Layout
from glissando.lexicon import Lexicon
from glissando.model import Model


class Candidate(NamedTuple):
    text: str
    score: float  # on a natural log scale; compare it only with those of the same ink


class Recognizer:
    """Threads may share one, and then take turns."""

    def __init__(
        self, model: Model, layout: Layout, lexicon: Lexicon, *, allow_offensive: bool = False
    ) -> None:
        self.lexicon = lexicon
        self._model = model
        self._decoder = _core.Decoder(layout.core, lexicon.core, model.settings, allow_offensive)
        self._lock = Lock()

    @classmethod
    def load(
        cls,
        *,
        layout: Layout | shipped.NameOrFile = "qwerty",
        lexicon: Lexicon | shipped.NameOrFile = "en",
        model: shipped.NameOrFile | None = None,
        allow_offensive: bool = False,
    ) -> Self:
        return cls(
            Model.load(model or shipped.MODEL),
            layout if isinstance(layout, Layout) else Layout.load(layout),
            lexicon if isinstance(lexicon, Lexicon) else Lexicon.load(lexicon),
            allow_offensive=allow_offensive,
        )

    def decode(self, ink: Ink, *, context: str | None = None, top: int = 5) -> list[Candidate]:
        """Up to `top` words, best first.

        `context` is the text before the word: "" starts a sentence, and None means unknown.
        Lexicons hold the frequencies of single words only, so it does not yet change the ranking.
        """
        if top < 1:
            raise _core.GlissandoError("top must be at least 1")
        with self._lock:
            frames = self._decoder.frame([(stroke.x, stroke.y, stroke.t) for stroke in ink])
            found = self._decoder.decode(frames, self._model(frames), top)
        return [Candidate(text, score) for text, score in found]
