"""What the test pad can be told to do, and what it answers. Its side is `Script.kt`."""

from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from glissando.layout import Key

Kind = Literal["text", "password", "phone", "date"]  # of a field


class Event(NamedTuple):
    ms: int
    finger: int
    kind: Literal["down", "move", "up"]
    # Fractions of the box around all the keys, so that an event fits any screen and rotation.
    x: float
    y: float


class Open(Struct, tag_field="do", tag="open"):
    """Focuses a new field, with the cursor after `text`."""

    layout: str
    text: str = ""
    kind: Kind = "text"


class Touch(Struct, tag_field="do", tag="touch"):
    events: list[Event]
    rest_ms: int = 0  # after the last


class Rotate(Struct, tag_field="do", tag="rotate"):
    to_landscape: bool


class Kill(Struct, tag_field="do", tag="kill"):
    """Kills the keyboard's process, and waits until Android has started it again."""


Step: TypeAlias = Open | Touch | Rotate | Kill


class State(Struct, kw_only=True):
    """How things stand after a step. All times are on the device's monotonic clock."""

    text: str
    strip: list[str]
    failure: str | None = None  # why swiping gives no word
    keys: list[Key] = []  # in the screen's pixels; not repeated after a touch
    pen: Key | None = None  # the button that turns to the writing pad
    pad: Key | None = None  # while it shows
    started_ms: int  # the keyboard's process
    answered_ns: int
    lifted_ns: int  # the last finger
    decode_ns: list[int]  # the last decode's start, and the ends of frames, network and search
    changed_ns: int  # the field's text
