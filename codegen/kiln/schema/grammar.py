"""The keys of the schema language. A test holds schema/kiln.schema.json to these tables."""

import enum

VERSION = 1
DEFAULT_ENTITIES = 4096


class Kind(enum.Enum):
    """A kind of declaration. Each refers only to its own kind and to those above it."""

    ENUM = "enum"
    TYPE = "type"
    STRUCT = "struct"
    ROUTINE = "routine"
    FLAG = "flag"
    COMPONENT = "component"
    RESOURCE = "resource"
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


_IN_OWN_NAMESPACE = (Kind.ROUTINE, Kind.LIST, Kind.PREFAB, Kind.SYSTEM, Kind.SCHEDULE)
FIELD_TYPES = (Kind.STRUCT, Kind.ENUM, Kind.TYPE, Kind.ROUTINE)
STORES = (Kind.COMPONENT, Kind.FLAG, Kind.RESOURCE, Kind.EVENT, Kind.LIST)

# The first key of each is its main one, which messages give as the example.
FILE = ("kiln", "namespace", "entities", "import", *(kind.section for kind in Kind))
IMPORT = ("file", "capacity")
TYPE = ("cpp", "include", "fields", "transient", "owning", "doc", "was")
ENUM = ("values", "type", "doc", "was")
ENUM_VALUE = ("doc", "was")
STRUCT = ("fields", "doc", "was")
ROUTINE = ("body", "vars", "conditions", "commands", "doc", "was")
FLAG = ("doc", "hides", "was")
COMPONENT = ("fields", "pool", "hooks", "doc", "was")
RESOURCE = ("fields", "doc", "was")
EVENT = ("capacity", "fields", "inbox", "doc", "was")
LIST = ("on_owner_destroyed", "doc", "was")
FIELD = ("type", "default", "transient", "doc", "was")
PARAMETER = ("type", "default", "doc", "was")
PREFAB = ("components", "params", "children", "extends", "doc", "was")
CHILD = ("prefab", "args", "components", "children", "doc")
SYSTEM = (
    *("reads", "writes", "changes", "emits", "creates", "destroys"),
    *("when", "unless", "main_thread", "doc"),
)
SCHEDULE = ("steps", "doc")

# What people try first, where it is no misspelling of the key.
SYNONYMS = {
    "version": ("kiln",),
    "name": ("namespace",),
    "include": ("import",),
    "tags": ("flags",),
    "singletons": ("resources",),
    "description": ("doc",),
    "comment": ("doc",),
    "members": ("fields", "values"),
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
    "sends": ("emits",),
    "spawns": ("creates",),
    "if": ("when",),
}
