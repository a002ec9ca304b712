"""How large a schema may be. docs/schema.md states each of these."""

FILE_BYTES = 4 << 20
YAML_DEPTH = 64
YAML_NODES = 500_000  # in all files together, with aliases expanded
FILES = 256
NESTING = 32  # of imports, types, prefabs and schedules
NAME_LENGTH = 100
NAMESPACE_PARTS = 8
DECLARATIONS = 4096  # of each kind
FIELDS = 1024
ENUM_VALUES = 4096
PLAYERS = 8
INPUT_BYTES = 4 << 10  # of one player, which a timeline keeps for every tick
RECORD_BYTES = 1 << 20
CAPACITY = 1 << 26
STORE_BYTES = 16 << 30
PREFAB_ENTITIES = 4096
SCHEDULE_STEPS = 16_384  # with nested schedules written out
ROUTINE_CHARACTERS = 100_000
ROUTINE_NESTING = 20
ROUTINE_BRANCHES = 200  # of one `if`
ROUTINE_EXPRESSION_DEPTH = 50
ERRORS = 500


def in_units(size: int) -> str:
    """A number of bytes, as a message gives it."""
    for unit, name in ((1 << 30, "GiB"), (1 << 20, "MiB")):
        if size >= unit and size % unit == 0:
            return f"{size // unit:,} {name}"
    return f"{size:,} bytes"
