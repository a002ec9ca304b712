"""Finds the schema's type that takes every value that a property has in some maps."""

import math
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from kiln.base import limits
from kiln.base.diagnostics import listing
from kiln.base.numbers import parse_float, parse_integer
from kiln.maps.rooms.masks import split_words
from kiln.maps.rooms.untyped import is_bool, is_decimal
from kiln.maps.tiled.classes import Classes
from kiln.maps.tiled.element import parse_color, parse_flag
from kiln.maps.tiled.model import Property
from kiln.schema.check import names, numbers
from kiln.schema.model import Builtin
from kiln.tools.importer import naming
from kiln.tools.importer.draft import Draft, Entry, in_quotes

_LONGEST_INLINE_STRING = 256
_LEADING_ZERO = re.compile("[-+]?0[0-9]")  # as in a code such as 007, which must stay text
_TEXTS = {"string", "file", "color"}
_INTEGERS = (Builtin.I32, Builtin.I64, Builtin.U64)


class NoCommonTypeError(Exception):
    """Its text says why."""


@dataclass(frozen=True)
class Context:
    """The map that a value is in."""

    folder: Path
    classes: Classes
    spawned: frozenset[int]  # the ids of the objects that become entities


class Sample(NamedTuple):
    given: Property
    context: Context


class Typed(NamedTuple):
    type: str
    default: str = ""  # as YAML. It is that of the class in Tiled.

    def entry(self, name: str, name_in_tiled: str | None = None) -> Entry:
        entry = Entry(name)
        entry.add("type", self.type)
        if self.default:
            entry.add("default", self.default)
        if name_in_tiled is not None:
            entry.add("property", in_quotes(name_in_tiled))
        return entry if len(entry.below) > 1 else Entry(name, self.type)


class TypeFinder:
    """Adds the enums and structs that it needs to the draft, each once."""

    def __init__(self, draft: Draft, declared: naming.DeclarationNames) -> None:
        self._draft = draft
        self._declared = declared
        self._known: dict[tuple[str, ...], str] = {}

    def find(self, samples: Sequence[Sample], name: str) -> Typed:
        """`name` is the property's."""
        kinds = sorted({each.given.type for each in samples})
        if kinds == ["class"]:
            return Typed(self._struct(samples, name))
        if kinds == ["list"]:
            items = [[Sample(x, context) for x in _items(given)] for given, context in samples]
            element = self.find([x for each in items for x in each], name).type
            return Typed(f"vector<{element}; {room_for(max(map(len, items)))}>")
        # An empty default is never read, so it says nothing of the type.
        told = [x for x in samples if x.given.value != "" or not x.given.is_default] or samples
        is_scalar = all(isinstance(each.given.value, str) for each in samples)
        kind = (self._enum(told) or _scalar(told)) if is_scalar else None
        if kind is None:
            raise NoCommonTypeError(f"no one type takes its {listing(kinds)} values")
        defaults = (x.given for x in told if x.given.is_default and x.given.value)
        return Typed(kind, _default(next(defaults, None), kind))

    def _struct(self, samples: Sequence[Sample], name: str) -> str:
        members: dict[str, list[Sample]] = defaultdict(list)
        for given, context in samples:
            assert isinstance(given.value, Mapping)
            for key, member in given.value.items():
                members[key].append(Sample(member, context))
        if odd := [key for key in members if not _is_plain_name(key) or key.startswith("with_")]:
            raise NoCommonTypeError(f"its member {in_quotes(odd[0])} cannot name a field")
        fields = [self.find(found, key).entry(key) for key, found in sorted(members.items())]
        stem = naming.for_field(samples[0].given.custom_type or name)
        stem += "Value" * (stem in members)
        return self._declare("structs", stem, Entry("fields", below=fields))

    def _enum(self, samples: Sequence[Sample]) -> str | None:
        """Without its project, an enum is known only by the values that the maps use."""
        first, context = samples[0]
        if not first.custom_type or any(x.given.custom_type != first.custom_type for x in samples):
            return None
        declared = context.classes.enums.get(first.custom_type)
        if declared is None and any(x.given.type != "string" for x in samples):
            return None
        texts = [split_words(str(x.given.value)) for x in samples if x.given.type == "string"]
        used = sorted({word for words in texts for word in words})
        values = list(dict.fromkeys([*(declared.values if declared else ()), *used]))
        if not 0 < len(values) <= limits.ENUM_VALUES or not all(map(_is_plain_name, values)):
            return None
        listed = Entry("values", f"[{', '.join(values)}]")
        name = self._declare("enums", naming.for_field(first.custom_type), listed)
        is_set = (declared and declared.is_flags) or any(len(words) != 1 for words in texts)
        return f"set<{name}>" if is_set else name

    def _declare(self, section: str, stem: str, body: Entry) -> str:
        key = (section, stem, *body.lines())
        if key not in self._known:
            self._known[key] = self._declared.claim(stem)
            self._draft.add(section, Entry(self._known[key], below=[body]))
        return self._known[key]


def room_for(count: int) -> int:
    """A capacity that leaves the designer some room."""
    return max(4, 1 << count.bit_length())


def string_for(texts: Iterable[str]) -> str:
    longest = max((len(text.encode(errors="replace")) for text in texts), default=0)
    return f"string<{room_for(max(longest, 8))}>" if longest < _LONGEST_INLINE_STRING else "string"


def _scalar(samples: Sequence[Sample]) -> str | None:
    values = [each.given for each in samples]
    kinds = {given.type for given in values}
    if not values:
        return "i32"  # the items of lists that are all empty
    if all(is_bool(x) and parse_flag(str(x.value)) is not None for x in values):
        return "bool"
    if kinds == {"color"} and all(not x.value or parse_color(str(x.value)) for x in values):
        return "u32"
    if "object" in kinds and kinds <= {"object", "int"}:
        targets = [(parse_integer(str(given.value) or "0"), context) for given, context in samples]
        if any(target is None for target, _ in targets):
            return None
        # An object that does not spawn has only its id to be known by.
        return "entity" if all(x == 0 or x in y.spawned for x, y in targets) else "i32"
    is_code = kinds == {"string"} and any(_LEADING_ZERO.match(str(x.value)) for x in values)
    if not is_code and all(x.type in ("int", "float") or is_decimal(x) for x in values):
        return _number(values)
    return string_for(map(_as_read, samples)) if kinds <= _TEXTS else None


def _number(values: Sequence[Property]) -> str | None:
    texts = [str(given.value).strip() for given in values]
    wholes = [whole for text in texts if (whole := parse_integer(text)) is not None]
    if len(wholes) == len(texts) and all(given.type != "float" for given in values):
        for kind in _INTEGERS:
            if not any(numbers.misfit("", whole, kind) for whole in (min(wholes), max(wholes))):
                return kind.value
    reals = [(text, real) for text in texts if (real := parse_float(text)) is not None]
    for kind in (Builtin.F32, Builtin.F64) if len(reals) == len(texts) else ():
        if not any(numbers.float_range_problem(text, real, kind) for text, real in reals):
            return kind.value
    return None


def _default(given: Property | None, kind: str) -> str:
    if given is None or given.type in ("object", "color", "file") or kind == "entity":
        return ""
    text = str(given.value).strip()
    if kind.startswith("string"):
        return in_quotes(str(given.value))
    if kind == "bool":
        return "true" if parse_flag(text) else ""
    if kind in (each.value for each in Builtin):
        number = parse_float(text)
        return text if number and math.isfinite(number) else ""
    if given.type != "string":
        return ""
    return f"[{', '.join(split_words(text))}]" if kind.startswith("set<") else text


def _as_read(sample: Sample) -> str:
    """A file is given from the map's folder, wherever it was set."""
    given, context = sample
    if given.type != "file" or not given.value or Path(str(given.value)).anchor:
        return str(given.value)
    moved = os.path.relpath(given.location.file.parent / str(given.value), context.folder)
    return max(moved, str(given.value), key=len)


def _items(given: Property) -> Sequence[Property]:
    return given.value if isinstance(given.value, tuple) else ()


def _is_plain_name(name: str) -> bool:
    return not names.identifier_problem(name) and name.lower() != "null"
