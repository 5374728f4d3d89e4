"""W3C InkML: traces, and groups of them that may have labels."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from xopen import xopen

from glissando.data.importing.found import Found, LeftOut, check_size, pseudonym, strokes_of
from glissando.data.importing.inkml_trace import Channel, points_of
from glissando.data.recordings import MaybeLabelled
from glissando.errors import GlissandoError, blaming
from glissando_lexicon.reading import DAMAGED

MAX_BYTES = 100_000_000

_ID = "{http://www.w3.org/XML/1998/namespace}id"
_LABELS = ("truth", "transcription", "label")
_GROUPS = ("traceGroup", "traceView")


def read(path: Path) -> Iterator[Found]:
    """A record for each outermost group with a label, and for the other traces of each group."""
    expected = (ElementTree.ParseError, RecursionError, ValueError, LookupError, *DAMAGED)
    with xopen(path, "rb", threads=0) as file, blaming(path, *expected):
        if len(text := file.read(MAX_BYTES + 1)) > MAX_BYTES:
            raise GlissandoError(f"the file is larger than {MAX_BYTES:,} bytes")
        root = ElementTree.fromstring(text.lstrip())
        yield from _Document(root).records(root)


class _Document:
    def __init__(self, root: Element) -> None:
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
        if root.tag != "ink":
            raise GlissandoError(f"not InkML: it holds <{root.tag}>, and not <ink>")
        self._by_id = {name: e for e in root.iter() if (name := e.get(_ID) or e.get("id"))}
        self._viewed = {self._target(view, "traceDataRef") for view in root.iter("traceView")}
        self._numbers = {trace: number for number, trace in enumerate(root.iter("trace"), 1)}
        self._channels: dict[Element, list[Channel]] = {}
        self._note_channels(root, [Channel(0), Channel(1)])
        writer = root.findtext("annotation[@type='writer']")
        self._writer = pseudonym("inkml", writer.strip()) if writer else None

    def records(self, group: Element) -> Iterator[Found]:
        label = next((a.text for a in group.findall("annotation") if a.get("type") in _LABELS), "")
        # Microsoft's files hold what a recognizer read, likeliest first.
        guess = group.findtext("annotationXML//literal")
        if text := " ".join((label or guess or "").split()):
            yield self._record(self._traces(group), text, None if label else ["model-labelled"])
            return
        own = [child for child in group if child.tag == "trace" and child not in self._viewed]
        own += [t for view in group.findall("traceView[@traceDataRef]") for t in self._traces(view)]
        if own:
            yield self._record(own)
        for child in group:
            if child.tag in _GROUPS and child not in self._viewed:
                yield from self.records(child)

    def _record(
        self, traces: list[Element], text: str | None = None, tags: list[str] | None = None
    ) -> Found:
        drawn = [t for t in traces if t.get("type") != "penUp" and (t.text or "").strip(", \t\n")]
        if not drawn:
            return LeftOut("groups without ink")
        check_size(sum((trace.text or "").count(",") for trace in drawn))  # before the slow part
        points = []
        for trace in sorted(drawn, key=lambda t: (float(t.get("timeOffset", 0)), self._numbers[t])):
            with blaming(f"trace {self._numbers[trace]}"):
                points.append(points_of(trace.text or "", self._channels[trace]))
        return MaybeLabelled(strokes_of(points), text=text, writer=self._writer, tags=tags)

    def _traces(self, group: Element) -> list[Element]:
        """All that it holds or refers to."""
        reached, due = {group}, [group]
        while due:
            element = due.pop()
            if element.tag == "traceView" and {"from", "to"} & {*element.attrib}:
                raise GlissandoError("a traceView with `from` or `to` cannot be imported")
            for part in [*element, self._target(element, "traceDataRef")]:
                if part is not None and part.tag in (*_GROUPS, "trace") and part not in reached:
                    reached.add(part)
                    due.append(part)
        return [element for element in reached if element.tag == "trace"]

    def _note_channels(self, parent: Element, channels: list[Channel]) -> None:
        """A format holds for what comes after it, unless that names a context of its own."""
        for child in parent:
            if child.tag in ("traceFormat", "context"):
                channels = self._format_of(child) or channels
            elif child.tag in ("trace", "traceGroup", "definitions"):
                own = self._format_of(self._target(child, "contextRef")) or channels
                self._channels[child] = own
                self._note_channels(child, own)

    def _format_of(self, context: Element | None) -> list[Channel]:
        if context is None:
            return []
        if channels := context.findall(".//channel"):
            return _chosen(channels, context)
        targets = (
            self._target(context, f"{k}Ref") for k in ("traceFormat", "inkSource", "context")
        )
        return next(filter(None, map(self._format_of, targets)), [])

    def _target(self, element: Element, attribute: str) -> Element | None:
        name = element.get(attribute, "").removeprefix("#")
        if name and name not in self._by_id and not name.startswith("Default"):
            raise GlissandoError(f"{attribute} names {name[:40]!r}, which is not in the file")
        return self._by_id.get(name)


def _chosen(channels: list[Element], context: Element) -> list[Channel]:
    """X and Y in square units, and any time in ms."""
    by_name = {channel.get("name"): (index, channel) for index, channel in enumerate(channels)}
    if not {"X", "Y"} <= {*by_name}:
        raise GlissandoError("a traceFormat lacks the channel X or Y")
    resolutions = {
        each.get("channel"): float(each.get("value", 0))
        for each in context.findall(".//channelProperty[@name='resolution']")
    }
    x, y = resolutions.get("X"), resolutions.get("Y")
    chosen = []
    for name, scale in {"X": 1, "Y": x / y if x and y else 1, "T": 1}.items():
        if name in by_name:
            index, channel = by_name[name]
            scale *= 1000 if channel.get("units") == "s" else 1
            chosen.append(Channel(index, -scale if channel.get("orientation") == "-ve" else scale))
    return chosen
