"""The forms that a value in a schema can take. `grammar` is written in these terms."""

from __future__ import annotations

import enum
from dataclasses import dataclass
from typing import TypeAlias


class Word(enum.Enum):
    """A value that is neither a list nor a mapping."""

    NAME = "name"
    REFERENCE = "reference"  # a declared name, perhaps with its namespace
    NAMESPACE = "namespace"
    CONDITION = "condition"  # Resource.field
    TYPE = "typeText"
    BOOL = "bool"
    INTEGER = "integer"
    CAPACITY = "capacity"
    PLAYERS = "players"
    BINDING = "binding"
    TEXT = "text"
    REMARK = "remark"  # text that may be empty, or look like a number
    ANYTHING = "anything"


@dataclass(frozen=True)
class Choice:
    options: tuple[str | int, ...]


@dataclass(frozen=True)
class Items:
    """A list, for which one item may stand alone."""

    item: Form
    most: int | None = None
    may_be_empty: bool = True


@dataclass(frozen=True)
class Entries:
    """A mapping whose keys the user chooses."""

    value: Form
    most: int | None = None
    may_be_empty: bool = True
    key: Word = Word.NAME


@dataclass(frozen=True)
class Either:
    first: Form
    second: Form


@dataclass(frozen=True)
class Key:
    form: Form
    description: str  # editors show it
    required: bool = False
    default: str | int | None = None


@dataclass(frozen=True, eq=False)
class Block:
    """A mapping whose keys the language fixes. Messages give the first key as the example."""

    name: str
    keys: dict[str, Key]
    short: Form | None = None  # what may be written in place of the mapping, for its first key
    others: Form | None = None  # what any other key holds, if others are allowed
    exclusive: tuple[tuple[str, ...], ...] = ()  # groups of keys that cannot be mixed
    may_be_empty: bool = True  # unless a key is required


Form: TypeAlias = Word | Choice | Items | Entries | Either | Block
