"""The manual's tables give each limit beside its own name."""

import re

import pytest

from kiln.base import limits as schema_limits
from kiln.maps.tiled import limits as map_limits
from support.paths import ROOT

# Words that only one row's first cell has, and the limits that its second cell gives, in order.
SCHEMA_ROWS = {
    "Size of a file": ["FILE_BYTES"],
    "Files in a schema": ["FILES"],
    "YAML values": ["YAML_NODES"],
    "YAML nesting": ["YAML_DEPTH"],
    "Nesting of imports": ["NESTING"],
    "Characters in a name": ["NAME_LENGTH"],
    "Parts of a namespace": ["NAMESPACE_PARTS"],
    "Declarations of each kind": ["DECLARATIONS"],
    "Fields, parameters": ["FIELDS"],
    "Values of an enum": ["ENUM_VALUES"],
    "Alternatives of a variant": ["ALTERNATIVES"],
    "Components in a group": ["GROUP_COMPONENTS"],
    "Size of one struct": ["RECORD_BYTES"],
    "Size of the input": ["INPUT_BYTES"],
    "Players": ["PLAYERS"],
    "`capacity`": ["CAPACITY"],
    "Size of one store": ["STORE_BYTES"],
    "Entities that one prefab": ["PREFAB_ENTITIES"],
    "Steps of a schedule": ["SCHEDULE_STEPS"],
    "Characters in a routine": ["ROUTINE_CHARACTERS"],
    "blocks": ["ROUTINE_NESTING"],
    "Branches": ["ROUTINE_BRANCHES"],
    "Depth of an expression": ["ROUTINE_EXPRESSION_DEPTH"],
    "Mistakes": ["ERRORS"],
}
TABLE_ROWS = {
    "Rows in a table": ["TABLE_ROWS"],
    "Cells in a CSV file": ["TABLE_VALUES"],
    "table's file": ["TABLE_FILE_BYTES"],
    "in memory": ["TABLE_BYTES"],
    "Bytes in a key": ["ROW_KEY_BYTES"],
}
MAP_ROWS = {
    "height of a map": ["MAP_SIDE"],
    "Cells in a map's grid": ["LAYER_CELLS"],
    "Layers in a map": ["LAYERS"],
    "Cells in all": ["MAP_CELLS"],
    "Objects": ["OBJECTS"],
    "Walls": ["WALLS"],
    "Corners": ["OUTLINE_POINTS"],
    "Tiles in a tileset": ["TILESET_TILES"],
    "height of an image": ["IMAGE_SIDE"],
    "height of a tile": ["TILE_SIDE"],
    "A coordinate": ["COORDINATE"],
    "Size of a file": ["FILE_BYTES"],
    "Elements in a file": ["ELEMENTS"],
    "Nesting of elements": ["DEPTH"],
    "Templates read": ["TEMPLATE_BYTES"],
    "Nesting of templates": ["FILE_CHAIN"],
    "pattern": ["PATTERN_SECONDS"],
    "project's classes": ["CLASS_DEPTH"],
    "Members of a class": ["CLASS_MEMBERS"],
    "Rooms in a pack": ["ROOMS"],
    "Size of a pack": ["PACK_BYTES"],
    "A room's name": ["ROOM_NAME_BYTES"],
    "in an exit": ["EXIT_NAME_BYTES"],
}
FIGURE = re.compile(r"\d+(?:,\d{3})*(?: [KMG]iB)?")
UNITS = {"": 1, "KiB": 1 << 10, "MiB": 1 << 20, "GiB": 1 << 30}


def constants(module):
    return {name: value for name, value in vars(module).items() if name.isupper()}


def limits_section(page):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return text.partition("\n## Limits\n")[2].partition("\n## ")[0]


def value_of(figure):
    digits, _, unit = figure.partition(" ")
    return int(digits.replace(",", "")) * UNITS[unit]


def stated(section, rows):
    """Each name's figure. Every row that has a figure must be one of `rows`."""
    found = {}
    for what, cell in re.findall(r"^\|(.*?)\|(.*)\|$", section, re.MULTILINE):
        if figures := FIGURE.findall(cell):
            matches = [names for words, names in rows.items() if words in what]
            assert len(matches) == 1, f"which limits does the row '{what.strip()}' give?"
            for names, figure in zip(matches[0], figures, strict=True):
                for name in names.split("="):
                    assert name not in found, f"two rows give {name}"
                    found[name] = value_of(figure)
    return found


def of_tables():
    return stated(limits_section("tables.md"), TABLE_ROWS)


def test_the_limits_of_schemas():
    assert stated(limits_section("schema.md"), SCHEMA_ROWS) | of_tables() == constants(
        schema_limits
    )


def test_the_limits_of_maps(load):
    structs = {each.name: each for each in load("import: kiln/rooms.yaml").structs}
    (exit_bytes,) = {field.type.capacity for field in structs["Place"].fields}
    real = {**constants(map_limits), "EXIT_NAME_BYTES": exit_bytes}
    assert stated(limits_section("maps.md"), MAP_ROWS) == real


@pytest.mark.parametrize(
    "changes", [{"| 256 |": "| 64 |", "| 64 |": "| 256 |"}, {"| 4 MiB |": "| 4 GiB |"}]
)
def test_a_swapped_or_stale_figure_is_noticed(changes):
    pattern = "|".join(map(re.escape, changes))
    section = re.sub(pattern, lambda found: changes[found[0]], limits_section("schema.md"))
    assert stated(section, SCHEMA_ROWS) | of_tables() != constants(schema_limits)
