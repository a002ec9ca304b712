"""Tiled's properties as optionals, variants, maps and the other containers."""

import pytest

from kiln.maps.rooms.custom_types import custom_types
from kiln.schema.check import load_schema

SCHEMA = """
kiln: 1
namespace: demo
enums: {Item: [key, bomb, rope]}
structs: {Burn: {fields: {damage: i32}}}
prefabs:
  Crate:
    params:
      worn: optional<Item>
      guard: optional<entity>
      effect: variant<u8; Burn>
      counts: map<Item; u8; 2>
      notes: map<string; i32>
      prices: array<u8; Item>
      seen: set<Item>
      dice: rng
      title: string
      steps: vector<bool>
"""


@pytest.fixture
def crate(studio):
    studio.write("crate.yaml", SCHEMA)
    return lambda name, given: studio.objects(studio.object(1, "Crate", **{name: given}))


@pytest.mark.parametrize(
    ("name", "given", "value"),
    [
        ("worn", "rope", ["rope"]),
        ("worn", "", []),
        ("guard", ("object", 0), []),
        ("effect", "Burn", (1, {})),
        ("effect.Burn.damage", 3, (1, {"damage": 3})),
        ("effect", {"u8": 7}, (0, 7)),
        ("counts", {"rope": 2}, {"rope": 2}),
        ("notes", "a: 1, b c: -2", {"a": 1, "b c": -2}),
        ("prices.bomb", 5, [0, 5, 0]),
        ("seen", ("int", 5, "Item"), ["key", "rope"]),
        ("seen", "rope", ["rope"]),
        ("dice", 42, 42),
        ("title", "é" * 99, "é" * 99),
        ("steps", "true, false", [True, False]),
    ],
)
def test_a_property_fills_a_container(studio, crate, name, given, value):
    room = studio.compile(crate(name, given), schema="crate.yaml").room
    assert room.values[1] == {name.partition(".")[0]: value}


@pytest.mark.parametrize(
    ("name", "given", "words"),
    [
        ("effect", "Brun", "did you mean 'Burn'?"),
        ("effect", {"u8": 1, "Burn": {}}, "holds one alternative"),
        ("counts", "key: 1, bomb: 1, rope: 1", "3 keys do not fit"),
        ("counts", "key: 1, key: 2", "given twice"),
        ("prices.bom", 5, "did you mean 'bomb'?"),
    ],
)
def test_a_property_that_does_not_fit_is_refused(studio, crate, name, given, words):
    studio.refused(crate(name, given), words, schema="crate.yaml")


def test_tiled_is_offered_every_container(studio, crate):
    types = {each.name: each for each in custom_types(load_schema("crate.yaml"))}
    members = {each.name: each for each in types["Crate"].members}
    assert [each.name for each in members["prices"].default] == ["key", "bomb", "rope"]
    assert [each.name for each in members["effect"].default] == ["u8", "Burn"]
    assert (members["seen"].custom_type, members["notes"].type) == ("Item set", "string")
