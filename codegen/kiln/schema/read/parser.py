"""Builds nodes from PyYAML's events.

PyYAML's own composer recurses without a limit, keeps the last of two equal keys and guesses
types, so only its parser is used.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import yaml

from kiln.base import limits
from kiln.base.diagnostics import Location, Mistake, Report, did_you_mean, quote
from kiln.base.text import UNDECODABLE
from kiln.schema.read import slips
from kiln.schema.read.nodes import Entry, Mapping, Node, Scalar, Sequence
from kiln.schema.read.source import LOADER, Bounds, read_text

_Locate = Callable[[Any, Any], Location]  # from an event's two marks
_SECTION = re.compile(r"\w+:(?: |$)")
_MOST_SYNTAX_ERRORS = 10
_STANDARD_TAGS = frozenset(
    f"tag:yaml.org,2002:{name}"
    for name in ("str", "int", "float", "bool", "null", "seq", "map", "merge")
)


class Reader:
    """Reads the files of one schema. A text that cannot be read is reported and gives None."""

    def __init__(self, report: Report, bounds: Bounds | None = None) -> None:
        self._report = report
        self._bounds = bounds or Bounds()
        self._nodes = 0

    def read(self, path: Path) -> Node | None:
        text = read_text(path, self._report, self._bounds)
        if text is None:
            return None
        lines = self._report.sources[path]

        def locate(start: Any, end: Any) -> Location:
            if start.line >= len(lines):
                return Location(path, len(lines), len(lines[-1]) + 1)
            last = end.column if end.line == start.line else len(lines[start.line])
            return Location(path, start.line + 1, start.column + 1, max(last - start.column, 1))

        try:
            with self._report.part():
                return self._compose(text, locate) or Scalar(Location(path, 1, 1), "")
        except yaml.MarkedYAMLError as error:
            return self._read_other_sections(error, path, locate)
        return None

    def _read_other_sections(
        self, error: yaml.MarkedYAMLError, path: Path, locate: _Locate
    ) -> Node | None:
        """Goes on past syntax errors, by blanking each top-level section that has one."""
        lines = list(self._report.sources[path])
        skipped: set[str] = set()
        for _ in range(_MOST_SYNTAX_ERRORS):
            faulty = slips.explain_syntax_error(error, path, self._report) - 1
            starts = [n for n, line in enumerate(lines) if _SECTION.match(line)]
            first = max((n for n in starts if n <= faulty), default=None)
            if first is None:
                break
            end = min((n for n in starts if n > faulty), default=len(lines))
            skipped.update(re.findall(r"\w+", "\n".join(lines[first:end])))
            lines[first:end] = [""] * (end - first)
            try:
                root = self._compose("\n".join(lines), locate)
            except yaml.MarkedYAMLError as later:
                error = later
            except Mistake:
                break  # most likely an alias, whose anchor was blanked
            else:
                if not isinstance(root, Mapping):
                    break
                return replace(root, skipped=frozenset(skipped))
        return None

    def read_fragment(self, fragment: Scalar) -> Node | None:
        """Reads YAML that stands inside a scalar, such as the default in `vec2 = [1, 2]`."""
        try:
            with self._report.part():
                return self._compose(fragment.text, lambda _start, _end: fragment.location)
        except (yaml.YAMLError, UnicodeError):
            self._report.error(
                fragment.location, f"cannot read the value {quote(fragment.text)}", slips.LONG_FORM
            )
        return None

    def _compose(self, text: str, locate: _Locate) -> Node | None:
        composer = _Composer(self._report, self._bounds, self._nodes)
        for event in yaml.parse(text, Loader=LOADER):
            if isinstance(event, yaml.NodeEvent):
                composer.begin(event, locate(event.start_mark, event.end_mark))
            elif isinstance(event, yaml.CollectionEndEvent):
                composer.end()
        self._nodes += composer.count
        return composer.root


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end has not been reached."""

    node: Sequence | Mapping
    anchor: str | None
    flow: bool
    count_before: int
    height: int = 1
    children: list[Node] = field(default_factory=list)


class _Composer:
    def __init__(self, report: Report, bounds: Bounds, spent: int) -> None:
        self.root: Node | None = None
        self.count = 0
        self._report = report
        self._bounds = bounds
        self._allowance = bounds.values - spent
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # with its count and height

    def begin(self, event: Any, at: Location) -> None:
        if isinstance(event, yaml.AliasEvent):
            self._alias(str(event.anchor), at)
            return
        if event.tag is not None and event.tag not in _STANDARD_TAGS:
            raise Mistake(
                at,
                f"{quote(event.tag)} is a YAML tag, and a schema takes none",
                "put text that begins with '!' in quotes",
            )
        if isinstance(event, yaml.ScalarEvent):
            self._grow(1, 0, at)
            scalar = Scalar(at, event.value, plain=not event.style)
            if UNDECODABLE in event.value:
                slips.explain_bad_encoding(scalar, self._report)
            if event.anchor:
                self._anchors[event.anchor] = (scalar, 1, 0)
            self._add(scalar, 0)
        else:
            self._grow(1, 1, at)
            node = Mapping(at) if isinstance(event, yaml.MappingStartEvent) else Sequence(at)
            self._open.append(_Open(node, event.anchor, bool(event.flow_style), self.count - 1))

    def end(self) -> None:
        done = self._open.pop()
        if isinstance(done.node, Sequence):
            done.node.items = done.children
        else:
            self._fill(done.node, done.children, done.flow)
        if done.anchor:
            self._anchors[done.anchor] = (done.node, self.count - done.count_before, done.height)
        self._add(done.node, done.height)

    def _alias(self, name: str, at: Location) -> None:
        if any(outer.anchor == name for outer in self._open):
            raise Mistake(
                at, f"the alias '*{name}' is inside its own anchor", "a value cannot hold itself"
            )
        if name not in self._anchors:
            hint = f"mark a value above with '&{name}', or put this text in quotes"
            raise Mistake(
                at, f"no anchor is named {quote(name)}", did_you_mean(name, self._anchors, hint)
            )
        node, count, height = self._anchors[name]
        self._grow(count, height, at)
        if isinstance(node, Scalar):
            node = replace(node, location=at, origin=node.location)
        self._add(node, height)

    def _grow(self, count: int, height: int, at: Location) -> None:
        self.count += count
        if self.count > self._allowance:
            self._report.error(
                at,
                f"the {self._bounds.noun} passes the limit of {self._bounds.values:,} "
                "YAML values here",
                "an alias counts as all that it stands for",
            )
            raise self._report.failure()
        if len(self._open) + height > limits.YAML_DEPTH:
            raise Mistake(
                at,
                f"this is nested deeper than the limit of {limits.YAML_DEPTH} levels",
                "look for brackets that are never closed",
            )

    def _add(self, node: Node, height: int) -> None:
        if self._open:
            outer = self._open[-1]
            outer.children.append(node)
            outer.height = max(outer.height, height + 1)
        elif isinstance(node, Scalar) and node.is_missing:
            return  # an empty document, as a stray `---` makes
        elif self.root is None:
            self.root = node
        else:
            raise Mistake(
                node.location,
                "a second YAML document begins here, and a schema file holds one",
                "remove the '---' above, or move the rest to a file of its own and import it",
            )

    def _fill(self, mapping: Mapping, children: list[Node], flow: bool) -> None:
        entries = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                hint = "remove the extra brackets, or put the text in quotes"
                self._report.error(key.location, "a key must be a name", hint)
                mapping.damaged = True
                continue
            if isinstance(value, Scalar) and value.is_missing:
                value.location = key.location
            entries.append(Entry(key, value))
        if flow:
            entries = slips.mend_flow_mapping(entries, self._report)

        written: dict[str, Scalar] = {}
        for entry in entries:
            key = entry.key
            if key.text == "<<":
                self._merge(mapping, entry.value)
            elif key.text in written:
                message = f"{quote(key.text)} is given twice"
                first = written[key.text].location
                hint = "keep one, or join the two"
                self._report.clash(key.location, message, hint, first, "it is first given here")
                kept = mapping.entries[key.text]
                mapping.entries[key.text] = Entry(kept.key, _join(kept.value, entry.value))
            else:
                written[key.text] = key
                mapping.entries[key.text] = entry

    def _merge(self, mapping: Mapping, value: Node) -> None:
        for source in value.items if isinstance(value, Sequence) else [value]:
            if isinstance(source, Mapping):
                mapping.damaged |= source.damaged
                for name, entry in source.entries.items():
                    mapping.entries.setdefault(name, entry)
            else:
                hint = "write '<<: *name', where '&name' marks a mapping"
                self._report.error(source.location, "only a mapping can be merged", hint)
                mapping.damaged = True


def _join(first: Node, second: Node) -> Node:
    """Keeps what a repeated key declares, so that its uses are not reported too."""
    most = limits.DECLARATIONS  # past which it is refused anyway, and copying would be slow
    if isinstance(first, Mapping) and isinstance(second, Mapping) and len(first.entries) <= most:
        return replace(first, entries={**second.entries, **first.entries})
    if isinstance(first, Sequence) and isinstance(second, Sequence) and len(first.items) <= most:
        known = {item.text for item in first.items if isinstance(item, Scalar)}
        more = [x for x in second.items if isinstance(x, Scalar) and x.text not in known]
        return replace(first, items=[*first.items, *more])
    return first
