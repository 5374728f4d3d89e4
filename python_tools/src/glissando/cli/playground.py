from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Option

from glissando.cli import options
from glissando.data import library
from glissando.errors import GlissandoError
from glissando.playground.desk import HANDWRITING, Desk, Menus
from glissando.playground.server import Server
from glissando.shipped import built_in


def playground(
    layout: options.LayoutName = "qwerty",
    lexicon: options.LexiconName = "en",
    field: options.Field = "text",
    model: options.ModelFile = None,
    handwriting: Annotated[
        bool, Option("--handwriting", help="Start on the writing pad; --model is then for that.")
    ] = False,
    output: Annotated[
        Path | None,
        Option(metavar="DIR", help="For saved ink.  [default: in your folder of recordings]"),
    ] = None,
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0 takes any free one.")] = 0,
) -> None:
    layouts = _menu(layout, *built_in("layout", ".json"), HANDWRITING)
    menus = Menus(
        _menu(HANDWRITING, *layouts) if handwriting else layouts,
        _menu(lexicon, *built_in("lexicon", ".lexicon")),
        _menu(field, "text", "none", *built_in("grammar", ".grammar")),
    )
    models = (None, model) if handwriting else (model, None)
    desk = Desk(menus, output or library.root() / "playground", *models)
    try:
        server = Server(desk, port)
    except OSError as error:
        raise GlissandoError(f"port {port}: {error.strerror}; choose another --port") from None
    with server, suppress(KeyboardInterrupt):
        print(f"Open {server.url} in a browser. Ctrl-C stops it.", flush=True)
        server.serve_forever()


def _menu(*names: str) -> list[str]:
    return [*dict.fromkeys(names)]
