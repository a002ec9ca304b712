"""Reads nodes as the shape that the language expects there, and reports any other."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from kiln.base.diagnostics import Location, Report, closest, listing, quote
from kiln.base.numbers import parse_bool, parse_integer
from kiln.schema import grammar
from kiln.schema.forms import Block, Word
from kiln.schema.read import Entry, Mapping, Node, Scalar, Sequence

_SEVERAL_NAMES = re.compile(r"[\w:.]{1,200}(?:[, ]{1,9}[\w:.]{1,200}){1,20}")
_COMMENT_AS_VALUE = re.compile(r"[:=] +(#[^\s,}\]]+)")


@dataclass
class Keys:
    """A mapping whose keys the language fixes. A misspelt key is reported and read as meant."""

    entries: dict[str, Entry] = field(default_factory=dict)
    # Both follow a reported mistake, and keep its consequences from being reported too.
    damaged: bool = False  # anything may be missing
    unplaced: set[str] = field(default_factory=set)  # names that stand where they mean nothing
    switches: list[str] = field(default_factory=list)  # the entries that hold a bool

    def __contains__(self, key: str) -> bool:
        return key in self.entries

    def get(self, key: str) -> Node | None:
        entry = self.entries.get(key)
        return entry.value if entry else None

    def place(self, key: str) -> Location:
        return self.entries[key].key.location


def is_empty(node: Node | None) -> bool:
    return node is None or (isinstance(node, Scalar) and node.is_null)


def is_whole_mapping(node: Node | None) -> bool:
    """Whether `Shape.entries` gives all that was meant."""
    return not node.damaged if isinstance(node, Mapping) else is_empty(node)


def describe(node: Node) -> str:
    if isinstance(node, Scalar):
        return "nothing" if node.is_missing else quote(node.text)
    return "a list" if isinstance(node, Sequence) else "a mapping"


class Shape:
    """Each method takes None for a key that is absent, and gives nothing after a mistake."""

    def __init__(self, report: Report) -> None:
        self._report = report

    def expected(self, node: Node, what: str, hint: str) -> None:
        if isinstance(node, Mapping) and node.damaged:
            return
        if not (isinstance(node, Scalar) and node.is_missing and self.lost_to_comment(node)):
            self._report.error(node.location, f"expected {what}, but found {describe(node)}", hint)

    def lost_to_comment(self, missing: Scalar) -> bool:
        """Reports a value that is missing because it began with '#'."""
        at = missing.location
        line = self._report.sources[at.file][at.line - 1]
        found = _COMMENT_AS_VALUE.search(line, max(at.column - 2, 0))
        if found:
            self._report.error(
                Location(at.file, at.line, found.start(1) + 1, len(found[1])),
                "'#' starts a comment, so there is no value here",
                f'put the value in quotes: "{found[1]}"',
            )
        return found is not None

    def entries(self, node: Node | None, what: str, example: str) -> Iterable[Entry]:
        """A mapping from the user's names."""
        if isinstance(node, Mapping):
            return node.entries.values()
        if node is not None and not is_empty(node):
            self.expected(node, f"a mapping of {what}", f"write it as {example}")
        return ()

    def items(self, node: Node | None) -> list[Node]:
        """A list, for which one item may stand alone."""
        if isinstance(node, Sequence):
            return node.items
        return [] if node is None or is_empty(node) else [node]

    def words(self, node: Node | None, what: str) -> list[Scalar]:
        """A list of names."""
        words = []
        for item in self.items(node):
            word = self.word(item, what, "write a list as [A, B]")
            if word and word.plain and _SEVERAL_NAMES.fullmatch(word.text):
                parts = [word.part(*found.span()) for found in re.finditer("[^, ]+", word.text)]
                hint = f"write a list as [{', '.join(part.text for part in parts)}]"
                self._report.error(word.location, f"{quote(word.text)} is read as one name", hint)
                words += parts
            elif word:
                words.append(word)
        return words

    def named(self, node: Node | None, what: str) -> list[Entry]:
        """A list of names, or a mapping from names to their details."""
        if isinstance(node, Mapping):
            return list(node.entries.values())
        return [Entry(word, Scalar(word.location, "")) for word in self.words(node, what)]

    def word(self, node: Node | None, what: str, hint: str) -> Scalar | None:
        if isinstance(node, Scalar) and node.text:
            return node
        if node is not None:
            self.expected(node, what, hint)
        return None

    def doc(self, keys: Keys) -> str:
        node = keys.get("doc")
        if isinstance(node, Scalar):
            if node.is_missing:
                self.lost_to_comment(node)
            return node.text.strip()
        if node is not None:
            self.expected(node, "text", "put it in quotes")
        return ""

    def boolean(self, node: Node) -> bool:
        value = parse_bool(node.text) if isinstance(node, Scalar) else None
        if value is None:
            self.expected(node, "true or false", "write true or false")
        return bool(value)

    def count(self, node: Node | None, what: str, most: int) -> int | None:
        if node is None:
            return None
        value = parse_integer(node.text) if isinstance(node, Scalar) else None
        hint = f"write a whole number from 1 to {most:_}"
        if value is None:
            self.expected(node, f"a whole number for {what}", hint)
        elif value < 1:
            self._report.error(node.location, f"{what} must be at least 1", hint)
        elif value > most:
            self._report.error(node.location, f"{what} is past the limit of {most:,}", hint)
        else:
            return value
        return None

    def keys(self, node: Node | None, what: str, block: Block) -> Keys:
        allowed = tuple(block.keys)
        if block.short and node is not None and not isinstance(node, Mapping):
            return Keys({allowed[0]: Entry(Scalar(node.location, allowed[0]), node)})
        if node is None or is_empty(node):
            return Keys()
        if not isinstance(node, Mapping):
            hint = f"write it as {{{allowed[0]}: ...}}; it takes {listing(allowed, most=20)}"
            self.expected(node, f"a mapping for {what}", hint)
            return Keys(damaged=True)
        keys = Keys(damaged=node.damaged, unplaced=set(node.skipped))
        strays: list[Scalar] = []
        for name, entry in node.entries.items():
            meant = name if name in allowed else _meant_key(name, allowed, node)
            if meant is None:
                strays.append(entry.key)
                keys.unplaced.update([name, *_names_in(entry.value)])
                continue
            if meant != name:
                message = f"{quote(name)} is not a key of {what}"
                self._report.error(entry.key.location, message, f"did you mean '{meant}'?")
            keys.entries[meant] = entry
            if block.keys[meant].form is Word.BOOL:
                keys.switches.append(meant)
        if strays:
            keys.damaged |= is_empty(keys.get(allowed[0]))
            self._report_strays(strays, what, allowed, keys)
        return keys

    def _report_strays(
        self, strays: list[Scalar], what: str, allowed: tuple[str, ...], keys: Keys
    ) -> None:
        hint = f"{what} takes {listing(allowed, most=20)}"
        holder = allowed[0]
        if holder in ("fields", "values", "components") and is_empty(keys.get(holder)):
            # One mistake, however many names: the level that holds them was left out.
            hint = f"its {holder} go under '{holder}:'; {hint}"
            strays = strays[:1]
        for key in strays:
            self._report.error(key.location, f"{quote(key.text)} is not a key of {what}", hint)


def _names_in(node: Node) -> Iterable[str]:
    if isinstance(node, Sequence):
        return (item.text for item in node.items if isinstance(item, Scalar))
    return node.entries if isinstance(node, Mapping) else ()


def _meant_key(name: str, allowed: tuple[str, ...], mapping: Mapping) -> str | None:
    free = [key for key in allowed if key not in mapping.entries]
    synonyms = [key for key in grammar.SYNONYMS.get(name, ()) if key in free]
    return synonyms[0] if synonyms else closest(name, free)
