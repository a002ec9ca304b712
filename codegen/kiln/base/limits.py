"""How large a schema may be. docs/schema.md states each of these, or else docs/tables.md."""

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
ALTERNATIVES = 64  # of a variant
GROUP_COMPONENTS = 64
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
TABLE_ROWS = 250_000
TABLE_VALUES = 4_000_000  # the cells of a CSV file, or the values of a YAML file
TABLE_FILE_BYTES = 32 << 20
TABLE_BYTES = 1 << 30  # of all its rows, in the running game
ROW_KEY_BYTES = 255
ERRORS = 500


def in_units(size: int) -> str:
    """A number of bytes, as a message gives it."""
    for unit, name in ((1 << 30, "GiB"), (1 << 20, "MiB")):
        if size >= unit and size % unit == 0:
            return f"{size // unit:,} {name}"
    return f"{size:,} bytes"
