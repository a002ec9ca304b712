"""A schema in the making, with notes for its reader, and its YAML."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

_SECTIONS = ("types", "enums", "structs", "flags", "components", "prefabs")
_NEEDS_NO_QUOTES = re.compile(r"[A-Za-z][\w ./()+'-]*(?<! )", re.ASCII)


@dataclass
class Entry:
    """A key with a value that is YAML already, or with entries below it."""

    name: str
    value: str = ""
    below: list[Entry] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def add(self, name: str, value: str) -> None:
        self.below.append(Entry(name, value))

    def add_doc(self, doc: str) -> None:
        if doc.strip():
            self.add("doc", quote(doc.strip()))

    def lines(self) -> Iterator[str]:
        yield from map(_note, self.notes)
        yield f"{self.name}: {self.value or ('' if self.below else '{}')}".rstrip()
        yield from (f"  {line}" for entry in self.below for line in entry.lines())


@dataclass
class Draft:
    namespace: str
    notes: list[str] = field(default_factory=list)
    settings: list[Entry] = field(default_factory=list)  # the keys that follow the namespace
    sections: dict[str, Entry] = field(default_factory=lambda: {s: Entry(s) for s in _SECTIONS})

    def add(self, section: str, entry: Entry) -> None:
        self.sections[section].below.append(entry)

    def text(self) -> str:
        blocks = [[*map(_note, self.notes), "kiln: 1", f"namespace: {self.namespace}"]]
        blocks[0] += (line for each in self.settings for line in each.lines())
        blocks += (list(each.lines()) for each in self.sections.values() if each.below)
        return "\n\n".join("\n".join(lines) for lines in blocks) + "\n"

    def note_count(self) -> int:
        return len(re.findall(r"^ *# note: ", self.text(), re.MULTILINE))


def quote(text: str) -> str:
    if _NEEDS_NO_QUOTES.fullmatch(text) and text.lower() not in ("null", "true", "false"):
        return text
    return in_quotes(text)


def in_quotes(text: str) -> str:
    return "".join(map(_visible, json.dumps(text, ensure_ascii=False)))


def _visible(character: str) -> str:
    if character == "\ufffd":
        return "?"  # the header was not UTF-8
    return character if character.isprintable() else f"\\U{ord(character):08x}"


def _note(text: str) -> str:
    return "# note: " + "".join(map(_visible, " ".join(text.split())))
