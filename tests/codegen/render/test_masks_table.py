"""Which enum a field's masks are of."""

from kiln.render.masks import enums_of_masks
from kiln.schema.check import load_schema
from support import cpp

SCHEMA = """
kiln: 1
namespace: demo
enums:
  Team: [red, blue]
  Side: [left, right]
structs:
  Wall: {fields: {sides: u8, height: u8 = 3}}
components:
  Body: {fields: {team: {type: u32, default: [left]}, hates: u32, walls: vector<Wall; 2>}}
  Map: {pool: 1, fields: {cells: array<u8; 2>, plain: u8}}
prefabs:
  Guard:
    params: {hates: u32, team: u32, plain: u8}
    components:
      Body: {team: $team, hates: $hates, walls: [{sides: [right]}]}
      Map: {cells: [[left], []], plain: $plain}
  Squad:
    components: {Body: {team: [red]}}
    children:
      scout: {components: {Body: {team: [blue]}}}
      guard: {prefab: Guard, args: {hates: [red]}}
"""


def test_a_field_takes_the_enum_of_the_masks_that_reach_it(tmp_path):
    (tmp_path / "demo.yaml").write_text(SCHEMA)
    found = enums_of_masks(load_schema(tmp_path / "demo.yaml"))
    assert {f"{at.record.name}.{at.field}": enum.name for at, enum in found.items()} == {
        "Body.team": "Team",
        "Body.hates": "Team",
        "Guard.team": "Team",
        "Guard.hates": "Team",
        "Wall.sides": "Side",
        "Map.cells": "Side",
    }


def test_the_table_compiles(tmp_path):
    source = "#include <demo/detail/tables.cpp>"
    cpp.build_cpp("g++", cpp.generate(tmp_path, SCHEMA), source, "-fsyntax-only", *cpp.WARNINGS)
