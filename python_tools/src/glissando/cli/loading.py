"""The options that choose a recognizer, for the commands that need one."""

from collections.abc import Callable
from functools import partial, wraps
from inspect import Signature, signature
from typing import Any, Concatenate

from glissando.cli import options
from glissando.data.decoding import AnyRecognizer
from glissando.handwriting import HandwritingRecognizer
from glissando.recognizer import Recognizer


def _load(
    layout: options.LayoutName = "qwerty",
    lexicon: options.LexiconNames = None,
    model: options.ModelFile = None,
    handwriting: options.Handwriting = False,
    field: options.Field = "text",
    statistics: options.Statistics = None,
    no_escape: options.NoEscape = False,
    user_words: options.UserWordsFile = None,
    allow_offensive: options.Offensive = False,
) -> AnyRecognizer:
    load = HandwritingRecognizer.load if handwriting else partial(Recognizer.load, layout=layout)
    return load(
        lexicon=lexicon or "en",
        model=model,
        field=field,
        statistics=statistics,
        escape=not no_escape,
        user_words=user_words,
        allow_offensive=allow_offensive,
    )


def with_recognizer(
    command: Callable[Concatenate[AnyRecognizer, ...], None],
) -> Callable[..., None]:
    """Puts those options in the place of a command's first parameter."""
    shared = signature(_load).parameters
    _, *own = signature(command).parameters.values()

    @wraps(command)
    def run(**values: Any) -> None:
        command(_load(**{name: values.pop(name) for name in shared}), **values)

    vars(run)["__signature__"] = Signature([*own, *shared.values()])
    return run
