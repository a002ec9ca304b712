"""The checked schema: what `check` builds and every later stage reads.

Everything here is resolved and valid. Declarations refer to each other directly and compare by
identity; sequences are in declared order, with imports before their importer.
"""

from __future__ import annotations

import enum
import functools
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

from kiln.base.diagnostics import Location
from kiln.schema.builtin_types import Builtin as Builtin
from kiln.schema.builtin_types import Container as Container
from kiln.schema.builtin_types import MapType as MapType
from kiln.schema.builtin_types import SequenceType as SequenceType
from kiln.schema.builtin_types import StringType as StringType
from kiln.schema.builtin_types import VariantType as VariantType

Namespace: TypeAlias = tuple[str, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Named:
    name: str
    location: Location
    doc: str = ""
    was: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Declaration(Named):
    namespace: Namespace

    @property
    def qualified_name(self) -> str:
        return "::".join((*self.namespace, self.name))


# Types


@dataclass(frozen=True, eq=False, kw_only=True)
class Enum(Declaration):
    values: tuple[Named, ...]  # never empty
    underlying: Builtin | None = None  # a whole-number type; None is the smallest that fits
    numbers: tuple[int, ...] = ()  # one for each value, or none if they count from zero

    @functools.cached_property
    def places(self) -> dict[str, int]:
        """Where each value stands, by name."""
        return {value.name: place for place, value in enumerate(self.values)}


class Index(enum.Enum):
    SHARED = enum.auto()
    UNIQUE = enum.auto()


@dataclass(frozen=True, eq=False, kw_only=True)
class Field(Named):
    """A member of a record, or a parameter of a prefab."""

    type: Type
    default: Value | None = None
    transient: bool = False  # as written on the field; its type may be transient too
    bind: tuple[str, ...] = ()  # of an input's field
    index: Index | None = None  # of a component's field
    properties: tuple[str, ...] = ()  # of a parameter: its names in Tiled


@dataclass(frozen=True, eq=False, kw_only=True)
class Record(Declaration):
    fields: tuple[Field, ...] = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Struct(Record):
    pass


@dataclass(frozen=True, eq=False, kw_only=True)
class UserType(Record):
    """One of the user's own C++ types. `fields` describes members that it already has."""

    cpp: str
    includes: tuple[str, ...] = ()  # bare paths, without quotes or angle brackets
    transient: bool = False
    owning: bool = False


@dataclass(frozen=True)
class RowType:
    """Its value is a `Constant` that holds a key, or "" for no row."""

    table: Table


Type: TypeAlias = (
    Builtin
    | StringType
    | SequenceType["Type"]
    | MapType["Type"]
    | VariantType["Type"]
    | RowType
    | Enum
    | Struct
    | UserType
)


# Values. A value does not carry its type: it is read beside the field that it fills.


@dataclass(frozen=True)
class Mask:
    """Values of an enum, each of which stands for a bit."""

    enum: Enum
    names: tuple[str, ...]  # never empty


@dataclass(frozen=True)
class Constant:
    """A bool, a number, a string or a seed. A float field always holds a float."""

    value: bool | int | float | str
    mask: Mask | None = field(default=None, compare=False)  # if the number was written as one


@dataclass(frozen=True)
class Enumerator:
    name: str


@dataclass(frozen=True)
class RecordValue:
    """The fields that were given, in declared order; the rest keep the record's defaults."""

    fields: tuple[tuple[str, Value], ...] = ()


@dataclass(frozen=True)
class ListValue:
    """The items of a sequence. An array's may be only its leading ones."""

    items: tuple[Value, ...]


@dataclass(frozen=True)
class MapValue:
    entries: tuple[tuple[Value, Value], ...] = ()  # no two keys are equal


@dataclass(frozen=True)
class Alternative:
    """What a variant holds."""

    index: int
    value: Value


@dataclass(frozen=True)
class NullEntity:
    pass


@dataclass(frozen=True)
class ParamRef:
    """`$name`: a parameter whose type is the field's, or a number that widens to it or seeds it."""

    name: str


@dataclass(frozen=True)
class NodeRef:
    """An entity of the prefab being made, as child names from its root. `()` is the root."""

    path: tuple[str, ...]


@dataclass(frozen=True)
class ParentRef:
    """The root's `$parent`: null unless the prefab is being made as another's child."""


Value: TypeAlias = (
    Constant
    | Enumerator
    | RecordValue
    | ListValue
    | MapValue
    | Alternative
    | NullEntity
    | ParamRef
    | NodeRef
    | ParentRef
)


# Stores


@dataclass(frozen=True, eq=False, kw_only=True)
class Component(Record):
    """A column, a pool or a flag."""

    is_flag: bool = False
    hides: bool = False  # a flag whose holders only the queries that name it visit
    pool: int | None = None
    hooks: bool = False
    requires: tuple[Component, ...] = ()  # however indirectly, each after those that it requires

    @property
    def indexed_fields(self) -> list[Field]:
        return [each for each in self.fields if each.index]


@dataclass(frozen=True, eq=False, kw_only=True)
class Group(Declaration):
    """The holders of all its components are stored packed."""

    components: tuple[Component, ...]  # of its own module, and in no other group


@dataclass(frozen=True, eq=False, kw_only=True)
class Resource(Record):
    pass


@dataclass(frozen=True, eq=False, kw_only=True)
class Input(Record):
    players: int = 1


@dataclass(frozen=True, eq=False, kw_only=True)
class Event(Record):
    capacity: int
    inbox: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class EntityList(Declaration):
    destroys_members: bool


CHILDREN = EntityList(
    name="Children", namespace=("kiln",), location=Location(Path(), 0, 0), destroys_members=True
)


@dataclass(frozen=True, eq=False, kw_only=True)
class Table(Declaration):
    """What a `row<Table>` needs. The rows are apart, since their struct may have such a field."""

    file: Path
    keys: frozenset[str]
    former_keys: dict[str, tuple[str, ...]] = field(
        default_factory=dict
    )  # each row's `was`, if any


@dataclass(frozen=True)
class Row:
    key: str
    value: RecordValue
    was: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class TableContents:
    table: Table
    struct: Struct
    rows: tuple[Row, ...]


Store: TypeAlias = Component | Resource | Input | Event | EntityList | Table


# Prefabs


@dataclass(frozen=True, eq=False, kw_only=True)
class Node:
    """One entity of a prefab, with `extends` already merged in."""

    components: tuple[tuple[Component, RecordValue], ...] = ()
    children: tuple[Child, ...] = ()

    def descendants(self) -> Iterator[Child]:
        """It does not enter a child that is made from another prefab."""
        for child in self.children:
            yield child
            if isinstance(child.body, Node):
                yield from child.body.descendants()


@dataclass(frozen=True, eq=False, kw_only=True)
class Instance:
    """A child that is made from another prefab."""

    prefab: Prefab
    args: RecordValue


@dataclass(frozen=True, eq=False, kw_only=True)
class Child(Named):
    body: Node | Instance


@dataclass(frozen=True, eq=False, kw_only=True)
class Prefab(Record):
    """`fields` are its parameters, the inherited ones first."""

    root: Node
    extends: Prefab | None = None
    classes: tuple[str, ...] = ()  # its names in Tiled
    ignored_properties: tuple[str, ...] = ()  # the inherited ones too


# Systems


@dataclass(frozen=True)
class Condition:
    """`when:` (expected is true) or `unless:` on a bool field of a resource."""

    resource: Resource
    field: str
    expected: bool


@dataclass(frozen=True, eq=False, kw_only=True)
class System(Declaration):
    """A store stands in only the strongest of `reads`, `writes` and `changes` that names it."""

    reads: tuple[Store, ...] = ()
    writes: tuple[Store, ...] = ()
    changes: tuple[Store, ...] = ()
    emits: tuple[Event, ...] = ()
    creates: tuple[Prefab, ...] = ()  # for `any`, every prefab that its module can name
    creates_any: bool = False
    watches: tuple[Component | Resource, ...] = ()  # each is under `reads` or stronger too
    destroys: bool = False
    clones: bool = False
    sorts: bool = False
    observer: bool = False
    main_thread: bool = False
    conditions: tuple[Condition, ...] = ()

    @property
    def is_structural(self) -> bool:
        makes = self.creates or self.creates_any or self.clones
        return bool(self.changes or makes or self.destroys)

    @property
    def finds(self) -> bool:
        """Whether it names a component with an index."""
        named = (*self.reads, *self.changes)
        return any(isinstance(each, Component) and each.indexed_fields for each in named)


@dataclass(frozen=True, eq=False, kw_only=True)
class Schedule(Declaration):
    steps: tuple[System | Schedule, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Module:
    """One namespace of the schema."""

    namespace: Namespace
    file: Path  # the file that names the namespace
    imports: tuple[Module, ...] = ()  # every module that it can name, however indirectly


@dataclass(frozen=True, eq=False, kw_only=True)
class Schema:
    """A root file with all its imports. Capacities are final: importers' overrides are applied."""

    modules: tuple[Module, ...]  # the root's is last
    files: tuple[Path, ...]  # every file that was read
    entities: int
    types: tuple[UserType, ...] = ()
    enums: tuple[Enum, ...] = ()
    structs: tuple[Struct, ...] = ()  # each `script_tree.Routine` too
    components: tuple[Component, ...] = ()  # flags too
    groups: tuple[Group, ...] = ()
    resources: tuple[Resource, ...] = ()
    inputs: tuple[Input, ...] = ()  # at most one
    events: tuple[Event, ...] = ()
    lists: tuple[EntityList, ...] = ()  # without CHILDREN
    tables: tuple[TableContents, ...] = ()
    prefabs: tuple[Prefab, ...] = ()
    ignored_classes: frozenset[str] = frozenset()  # of objects in Tiled
    systems: tuple[System, ...] = ()
    schedules: tuple[Schedule, ...] = ()
    platform_macros: frozenset[str] = frozenset()  # its names that X11 or windows.h also define
    mask_enums: frozenset[Enum] = frozenset()  # those whose values it lists as the bits of a number

    @property
    def stores(self) -> tuple[Store, ...]:
        """All that a system can name under `reads:`, but CHILDREN."""
        tables = (each.table for each in self.tables)
        return (*self.components, *self.resources, *self.inputs, *self.events, *self.lists, *tables)

    @functools.cached_property
    def group_of(self) -> dict[Component, Group]:
        """For each component that is in one."""
        return {each: group for group in self.groups for each in group.components}

    @property
    def root(self) -> Module:
        return self.modules[-1]

    def label(self, declaration: Declaration) -> str:
        """The name as the root schema writes it."""
        is_own = declaration.namespace == self.root.namespace
        return declaration.name if is_own else declaration.qualified_name
