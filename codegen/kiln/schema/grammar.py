"""The schema language: every key, what it holds and what it means.

The checker takes its keys from here, and `json_schema` writes the same for editors.
"""

import enum
from dataclasses import replace

from kiln.base import limits
from kiln.schema.builtin_types import Builtin
from kiln.schema.forms import Block, Choice, Either, Entries, Items, Key, Word

VERSION = 1
DEFAULT_ENTITIES = 4096
OWNER_DESTROYED = ("release", "destroy")


class Kind(enum.Enum):
    """A kind of declaration. Each refers only to its own kind and to those above it."""

    ENUM = "enum"
    TABLE = "table"  # its keys; the cells are read when all else is built
    TYPE = "type"
    STRUCT = "struct"
    ROUTINE = "routine"
    FLAG = "flag"
    COMPONENT = "component"
    GROUP = "group"
    RESOURCE = "resource"
    INPUT = "input"
    EVENT = "event"
    LIST = "list"
    PREFAB = "prefab"
    SYSTEM = "system"
    SCHEDULE = "schedule"

    @property
    def section(self) -> str:
        return f"{self.value}s"

    @property
    def space(self) -> str:
        """Kinds with the same space share a C++ namespace and a folder of headers."""
        return self.value if self in _IN_OWN_NAMESPACE else "type"


_IN_OWN_NAMESPACE = (
    Kind.TABLE,
    Kind.ROUTINE,
    Kind.GROUP,
    Kind.LIST,
    Kind.PREFAB,
    Kind.SYSTEM,
    Kind.SCHEDULE,
)
FIELD_TYPES = (Kind.STRUCT, Kind.ENUM, Kind.TYPE, Kind.ROUTINE)
STORES = (Kind.COMPONENT, Kind.FLAG, Kind.RESOURCE, Kind.INPUT, Kind.EVENT, Kind.LIST)
READABLE = (*STORES, Kind.TABLE)

_DOC = {"doc": Key(Word.REMARK, "Becomes the comment in the generated C++.")}
_WAS = {"was": Key(Items(Word.NAME), "The former name or names, so that older saves still load.")}
_NOTES = _DOC | _WAS

# Fields and their types

_TYPED = {
    "type": Key(Word.TYPE, "A type, with an optional default after '=': i32 = 3."),
    "default": Key(
        Word.ANYTHING,
        "The value when none is given. Without it: zero, empty, null or the first enum value.",
    ),
}
_IN_TILED = Items(Word.TEXT)
_PROPERTY = {"property": Key(_IN_TILED, "The name or names of its property in Tiled.")}
PARAMETER = Block("parameter", _TYPED | _PROPERTY | _NOTES, short=Word.TYPE, may_be_empty=False)
FIELD = Block(
    "field",
    {
        **_TYPED,
        "type": replace(_TYPED["type"], required=True),
        "transient": Key(Word.BOOL, "Keeps the field out of saves and hashes."),
        **_NOTES,
    },
    short=Word.TYPE,
)
_MEMBERS = Entries(FIELD, limits.FIELDS)
_FIELDS = {"fields": Key(_MEMBERS, "The fields, in order: {x: f32, hp: i32 = 3}.")}

TYPE = Block(
    "type",
    {
        "cpp": Key(Word.TEXT, 'The type as C++ spells it: "glm::vec2".', required=True),
        "include": Key(Items(Word.TEXT), "The header or headers that declare it."),
        "fields": Key(
            _MEMBERS, "Its public members. They let Kiln hash it, save it and give it values."
        ),
        "transient": Key(Word.BOOL, "Keeps every field of this type out of saves and hashes."),
        "owning": Key(
            Word.BOOL,
            "It is not trivially copyable. It may then sit only in pooled components, "
            "resources and prefab parameters.",
        ),
        **_NOTES,
    },
)
STRUCT = Block("struct", _FIELDS | _NOTES)

ENUM_VALUE = Block(
    "enumValue",
    {
        "number": Key(
            Word.INTEGER, "Its number in C++. Without it, one more than the value before."
        ),
        **_NOTES,
    },
    short=Word.INTEGER,
)
_ENUM_NAMES = Items(Word.NAME, limits.ENUM_VALUES, may_be_empty=False)
_ENUM_VALUES = Either(_ENUM_NAMES, Entries(ENUM_VALUE, limits.ENUM_VALUES, may_be_empty=False))
_INTEGERS = Choice(tuple(kind.value for kind in Builtin if kind.is_integer))
ENUM = Block(
    "enum",
    {
        "values": Key(
            _ENUM_VALUES, "The values, in order. The first is the default.", required=True
        ),
        "type": Key(_INTEGERS, "The whole-number type that holds it; else the smallest that fits."),
        **_NOTES,
    },
    short=_ENUM_NAMES,
)

_FUNCTION = Block("actorFunction", _DOC, others=PARAMETER)
_FUNCTIONS = Either(Items(Word.NAME, limits.FIELDS), Entries(_FUNCTION, limits.FIELDS))
ROUTINE = Block(
    "routine",
    {
        "body": Key(
            Word.TEXT, "The script, in a subset of Python. Write 'body: |'.", required=True
        ),
        "vars": Key(_MEMBERS, "Its variables: {laps: i32}."),
        "conditions": Key(_FUNCTIONS, "What it asks its actor: [tired], or {near: {range: f32}}."),
        "commands": Key(_FUNCTIONS, "What it has its actor do: {walk: {steps: i32}, chase: {}}."),
        **_NOTES,
    },
)

# Stores

_REQUIRES = {
    "requires": Key(
        Items(Word.REFERENCE),
        "Components and flags that each of its holders has too. Kiln supplies any that is missing.",
    )
}
FLAG = Block(
    "flag",
    {
        **_DOC,
        "hides": Key(Word.BOOL, "Its holders are skipped by every query that does not name it."),
        **_REQUIRES,
        **_WAS,
    },
)
COMPONENT_FIELD = Block(
    "componentField",
    {
        **FIELD.keys,
        "index": Key(
            Either(Word.BOOL, Choice(("unique",))),
            "Lets find and find_all look entities up by it. With unique, no two share a value.",
        ),
    },
    short=Word.TYPE,
)
COMPONENT = Block(
    "component",
    {
        "fields": replace(_FIELDS["fields"], form=Entries(COMPONENT_FIELD, limits.FIELDS)),
        "pool": Key(
            Word.CAPACITY,
            "The most entities that may hold it at once. "
            "Without this, every entity has room for it.",
        ),
        "hooks": Key(Word.BOOL, "Calls your on_added and on_removed functions for it."),
        **_REQUIRES,
        **_NOTES,
    },
)
_GROUPED = Items(Word.REFERENCE, limits.GROUP_COMPONENTS, may_be_empty=False)
GROUP = Block(
    "group",
    {
        "components": Key(
            _GROUPED, "The components and flags that its members hold.", required=True
        ),
        **_NOTES,
    },
    short=_GROUPED,
)
RESOURCE = Block("resource", _FIELDS | _NOTES)
INPUT_FIELD = Block(
    "inputField",
    {
        **_TYPED,
        "type": FIELD.keys["type"],
        "bind": Key(Items(Word.BINDING), "What sets it in the SDL layer: [key.space, mouse.left]."),
        **_DOC,
    },
    short=Word.TYPE,
)
INPUT = Block(
    "input",
    {
        "fields": Key(
            Entries(INPUT_FIELD, limits.FIELDS), "The fields, in order: {move: vec2, fire: button}."
        ),
        "players": Key(Word.PLAYERS, "How many players each have a value of it.", default=1),
        **_DOC,
    },
)
EVENT = Block(
    "event",
    {
        "capacity": Key(Word.CAPACITY, "The most that may wait at once.", required=True),
        **_FIELDS,
        "inbox": Key(Word.BOOL, "It is sent to one entity, and waits until it is received."),
        **_NOTES,
    },
)
LIST = Block(
    "list",
    {
        "on_owner_destroyed": Key(
            Choice(OWNER_DESTROYED),
            "What becomes of the members when their owner is destroyed.",
            default="release",
        ),
        **_NOTES,
    },
)
TABLE = Block(
    "table",
    {
        "row": Key(Word.REFERENCE, "The struct that each row is.", required=True),
        "file": Key(
            Word.TEXT, "The CSV or YAML file of its rows, from this file's folder.", required=True
        ),
        **_DOC,
    },
)

# Prefabs

_VALUES = Entries(Word.ANYTHING)
_DOLLARS = "$name is a parameter or a child; $self and $parent are entities."
_HELD = Key(
    Entries(_VALUES, key=Word.REFERENCE),
    "The components and flags that the entity starts with: {Position: {x: $x}, Frozen: {}}. "
    + _DOLLARS,
)
CHILD = Block(
    "child",
    {
        "prefab": Key(Word.REFERENCE, "The prefab that the child is made from."),
        "args": Key(_VALUES, f"That prefab's parameters. {_DOLLARS}"),
        "components": _HELD,
    },
    exclusive=(("prefab", "args"), ("components", "children")),
)
_CHILDREN = Key(Entries(CHILD), "Entities that are made with this one and destroyed with it.")
CHILD.keys.update(children=_CHILDREN, **_DOC)  # afterwards, because a child holds children
PREFAB = Block(
    "prefab",
    {
        "components": _HELD,
        "params": Key(
            Entries(PARAMETER, limits.FIELDS), "The parameters, in order: {x: f32, hp: i32 = 4}."
        ),
        "children": _CHILDREN,
        "extends": Key(
            Word.REFERENCE,
            "The prefab to start from. Components merge field by field, and children by name.",
        ),
        "class": Key(_IN_TILED, "The name or names of its class in Tiled."),
        "ignored_properties": Key(_IN_TILED, "Properties in Tiled that fill no parameter."),
        **_NOTES,
    },
)

# Systems

_NAMES = Items(Word.REFERENCE)
_CONDITIONS = Items(Word.CONDITION)
SYSTEM = Block(
    "system",
    {
        "reads": Key(
            _NAMES,
            "Components, flags, resources, lists, events, tables and the input that it only reads.",
        ),
        "writes": Key(
            _NAMES,
            "Components and resources whose fields it sets, and inbox events that it receives.",
        ),
        "changes": Key(
            _NAMES,
            "Components and flags that it adds or removes, and lists that it links or unlinks.",
        ),
        "watches": Key(
            _NAMES, "Components, flags and resources that it reads, and asks for the changes of."
        ),
        "emits": Key(_NAMES, "Events that it emits or sends."),
        "creates": Key(_NAMES, "Prefabs that it creates, or any."),
        "destroys": Key(Word.BOOL, "It destroys entities."),
        "clones": Key(Word.BOOL, "It copies entities with clone."),
        "sorts": Key(Word.BOOL, "It calls each_sorted, for which the world reserves a buffer."),
        "observer": Key(
            Word.BOOL, "It only reads, for drawing or sound. Running it changes no hash or save."
        ),
        "when": Key(
            _CONDITIONS, "It runs only while this bool field of a resource is true: Clock.running."
        ),
        "unless": Key(
            _CONDITIONS, "It is skipped while this bool field of a resource is true: Clock.paused."
        ),
        "main_thread": Key(Word.BOOL, "It always runs on the thread that runs the schedule."),
        **_DOC,
    },
)
SCHEDULE = Block(
    "schedule",
    {"steps": Key(_NAMES, "Systems and schedules, in the order that they run."), **_DOC},
    short=_NAMES,
)

# Files


def _section(block: Block, description: str) -> Key:
    return Key(Entries(block, limits.DECLARATIONS), description)


IMPORT = Block(
    "import",
    {
        "file": Key(Word.TEXT, "The file to import.", required=True),
        "capacity": Key(
            Entries(Word.CAPACITY, key=Word.REFERENCE),
            "New capacities for its pools and events, by name.",
        ),
    },
    short=Word.TEXT,
)
_FLAGS = Either(Items(Word.NAME, limits.DECLARATIONS), Entries(FLAG, limits.DECLARATIONS))
FILE = Block(
    "file",
    {
        "kiln": Key(
            Choice((VERSION, str(VERSION))), "The language version. The root file must give it."
        ),
        "namespace": Key(
            Word.NAMESPACE,
            "The C++ namespace: demo or studio::demo. The root file must give it; "
            "an import without one joins its importer's.",
        ),
        "entities": Key(
            Word.CAPACITY, "How many entities a world holds by default.", default=DEFAULT_ENTITIES
        ),
        "import": Key(
            Items(IMPORT),
            "Other schema files: beside this one, then in the import folders, "
            "then among Kiln's own modules.",
        ),
        "enums": _section(ENUM, "Enumerations: Item: [key, bomb]."),
        "types": _section(TYPE, "Your own C++ types, for use as field types."),
        "structs": _section(STRUCT, "Groups of fields, for use as field types."),
        "routines": _section(
            ROUTINE, "Scripts that are compiled into state machines, for use as field types."
        ),
        "tables": _section(TABLE, "Read-only rows for designers: Foes: {row: Stats, file: a.csv}."),
        "flags": Key(_FLAGS, "Components that are one bit: [Player, Frozen]."),
        "components": _section(COMPONENT, "Data that an entity may hold."),
        "groups": _section(
            GROUP, "Components whose common holders are stored packed: Movers: [Position, Speed]."
        ),
        "resources": _section(RESOURCE, "Data of which a world has one."),
        "inputs": Key(Entries(INPUT, 1), "What the players ask of each tick. A schema has one."),
        "events": _section(EVENT, "Messages between systems, or to one entity."),
        "lists": _section(LIST, "Lists of entities, each owned by an entity."),
        "prefabs": _section(PREFAB, "Kinds of object, each created whole or not at all."),
        "ignored_classes": Key(_IN_TILED, "Classes in Tiled whose objects spawn nothing."),
        "systems": _section(SYSTEM, "Your functions, each with what it may touch."),
        "schedules": _section(SCHEDULE, "Orders in which systems run: Tick: [Move, Reap]."),
    },
    may_be_empty=False,
)


def block_of(kind: Kind) -> Block:
    """The keys of one declaration."""
    form = FILE.keys[kind.section].form
    entries = form.second if isinstance(form, Either) else form
    assert isinstance(entries, Entries) and isinstance(entries.value, Block)
    return entries.value


# What people try first, where it is no misspelling of the key.
SYNONYMS = {
    "version": ("kiln",),
    "name": ("namespace",),
    "include": ("import",),
    "tags": ("flags",),
    "singletons": ("resources",),
    "description": ("doc",),
    "comment": ("doc",),
    "members": ("fields", "values", "components"),
    "properties": ("fields",),
    "fields": ("params", "vars"),
    "variables": ("vars",),
    "script": ("body",),
    "actions": ("commands",),
    "parameters": ("params",),
    "args": ("params",),
    "params": ("args",),
    "value": ("default",),
    "capacity": ("pool", "entities"),
    "size": ("pool", "capacity"),
    "pool": ("capacity",),
    "path": ("file",),
    "header": ("include",),
    "base": ("extends",),
    "inherits": ("extends",),
    "extends": ("prefab",),
    "systems": ("steps",),
    "adds": ("changes",),
    "removes": ("changes",),
    "changed": ("watches",),
    "added": ("watches",),
    "observes": ("watches",),
    "needs": ("requires",),
    "sends": ("emits",),
    "spawns": ("creates",),
    "if": ("when",),
    "bindings": ("bind",),
}
