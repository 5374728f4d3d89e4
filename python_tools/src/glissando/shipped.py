"""Where the shipped models, lexicons, layouts and recipes lie."""

from os import PathLike
from pathlib import Path

from glissando.errors import GlissandoError

NameOrFile = str | PathLike[str]

_PACKAGE = Path(__file__).parent
# A wheel holds these folders; an editable install uses the checkout's.
_IS_WHEEL = (_PACKAGE / "models").is_dir()
MODELS = (_PACKAGE if _IS_WHEEL else _PACKAGE.parents[2]) / "models"
RECIPES = (_PACKAGE if _IS_WHEEL else _PACKAGE.parents[1]) / "recipes"
MODEL = MODELS / "swipe.tflite"
CHECKPOINT = MODELS / "swipe.safetensors"
WRITING_MODEL = MODELS / "handwriting.tflite"


def built_in(kind: str, suffix: str, folder: Path = MODELS) -> dict[str, Path]:
    """The shipped files of this kind, by name."""
    return {path.stem: path for path in sorted((folder / f"{kind}s").glob(f"*{suffix}"))}


def locate(name: NameOrFile, kind: str, suffix: str, folder: Path = MODELS) -> Path:
    """The shipped file of this kind and name, or else the path as given."""
    shipped = built_in(kind, suffix, folder)
    path = shipped.get(name, Path(name)) if isinstance(name, str) else Path(name)
    if not path.is_file():
        names = ", ".join(shipped)
        raise GlissandoError(f"{name}: no such {kind} file; the built-in {kind}s are {names}")
    return path
