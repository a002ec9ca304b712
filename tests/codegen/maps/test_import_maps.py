"""`kiln import` writes a schema that `kiln rooms` then takes with the same maps."""

import json
import random
from pathlib import Path

import pytest
import yaml


def imported(studio, *arguments):
    Path("new.yaml").unlink(missing_ok=True)
    assert studio.run("import", *arguments, "-o", "new.yaml") == 0, studio.said
    return yaml.safe_load(Path("new.yaml").read_text("utf-8"))


@pytest.mark.parametrize(
    ("values", "kind"),
    [
        ([1, "12"], "i32"),
        (["1", "0.5"], "f32"),
        ([1, 2.0], "f32"),
        ([1e300], "f64"),
        (["5000000000"], "i64"),
        ([True, "false"], "bool"),
        (["007", "12"], "string<16>"),
        (["12", ""], "string<16>"),
        (["é" * 20, ("file", "a.ogg")], "string<64>"),
        (["a" * 300], "string"),
        ([("color", "#ff102030")], "u32"),
        ([("object", 1), ("object", 0)], "entity"),
        ([("object", 99)], "i32"),
        ([[1, 2], [], [0.5]], "vector<f32; 4>"),
        ([("string", "up", "facing"), ("string", "down", "facing")], "Facing"),
        ([("string", "up,down", "facing")], "set<Facing>"),
        ([("string", "far away", "facing")], "string<16>"),
        ([("class", {"hp": 1}, "stats"), ("class", {"aim": {"x": 0.5}}, "stats")], "Stats"),
        ([1, "many"], None),
        ([[1, True]], None),
        ([{"odd name": 1}], None),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_property_gets_the_type_that_takes_all_its_values(studio, values, kind):
    name = studio.objects(*(studio.object(n, "Thing", p=x) for n, x in enumerate(values, 1)))
    prefab = imported(studio, name)["prefabs"]["Thing"]
    assert prefab["params"].get("p") == kind
    assert prefab.get("ignored_properties") == (None if kind else ["p"])
    room = studio.compile(name, schema="new.yaml").room
    assert [list(x) for x in room.values.values()] == [["p"] if kind else []] * len(values)


def test_awkward_names_become_a_good_schema(studio):
    odd = {
        "dest-x": 3,
        "class": "a",
        "name": "b",
        "x": 1,
        "self": 2,
        "a.b": 1,
        "日本": 1,
        "#: \\": 1,
    }
    objects = [
        studio.object(1, "switch", 'name="first" width="8"', Switch=True, **odd),
        studio.object(2, "Switch", "", '<polyline points="0,0 8,8"/>', high_priority=True),
        studio.object(3, "thin wall: #1", long="a" * 300, high_priority="very"),
        studio.object(4, "9", lock=("class", {}, "World")),
        studio.object(5, "note", says="hi"),
    ]
    studio.write("a.world", json.dumps({"maps": [{"fileName": studio.objects(*objects)}]}))
    schema = imported(studio, "a.world", "--ignore", "note")
    assert schema["ignored_classes"] == ["note"]
    assert "class" not in schema["prefabs"]["Switch"]
    room = studio.compile("a.world", schema="new.yaml").room
    assert (len(room.spawns), room.urgent) == (4, 1)
    values = room.values[1]
    assert (values["dest_x"], values["name"], values["name_value"]) == (3, "first", "b")
    assert len(values) == len(odd) + 3
    assert len(room.values[2]["outline"]) == 2
    assert studio.run("generate", "new.yaml", "-o", "out") == 0


def test_a_projects_enums_and_defaults_are_imported(studio):
    members = [
        {"name": "hp", "type": "int", "value": 7},
        {"name": "mood", "type": "int", "propertyType": "Mood", "value": 1},
    ]
    types = [
        {"name": "Mood", "type": "enum", "values": ["calm", "angry"]},
        {"name": "bat", "type": "class", "members": members},
    ]
    studio.write("maps/a.tiled-project", json.dumps({"propertyTypes": types}))
    name = studio.objects(studio.object(1, "bat"), name="maps/deep/room.tmx")
    schema = imported(studio, "maps")
    assert schema["enums"] == {"Mood": {"values": ["calm", "angry"]}}
    assert schema["prefabs"]["Bat"]["params"]["hp"] == {"type": "i32", "default": 7}
    assert studio.compile(name, schema="new.yaml").room.values[1] == {"hp": 7, "mood": "angry"}


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_imported_is_accepted(studio, seed):
    choose = random.Random(seed).choice
    names = ["hp", "HP", "at", "text", "new", "with_hp", "hp.max", "solid", "null", "1st", "Bat"]
    scalars = [1, -2.5, True, "", "3", "word", ("object", 2), ("object", 40), ("color", "")]

    def some(depth=0):
        kinds = [scalars, [[choose(scalars)]], [some(1)] if depth == 0 else scalars]
        return {choose(names): choose(choose([scalars, *kinds])) for _ in range(3)}

    def thing(number):
        shape = choose(["", "<point/>", "<ellipse/>", '<polygon points="0,0 8,8 8,0 0,8"/>'])
        attributes = choose(["", 'gid="1"', 'gid="2"', 'width="4" height="4" rotation="5"'])
        return studio.object(number, choose(["", "Bat", "bat", "a"]), attributes, shape, **some())

    tiles = f'<tile id="0" type="Bat">{studio.properties(some())}</tile>'
    tiles += f'<tile id="1">{studio.properties(some())}</tile>'
    name = studio.objects(*map(thing, range(1, 9)), tiles=tiles)
    imported(studio, name)
    room = studio.compile(name, schema="new.yaml").room
    assert set(room.values) == {key for key, item in room.objects.items() if item.type}


def test_a_broken_map_or_a_wrong_call_writes_nothing(studio):
    assert studio.run("import", studio.write("a.tmx", "<map"), "-o", "new.yaml") == 1
    assert studio.run("import", "cave.tmx", studio.write("a.hpp", ""), "-o", "new.yaml") == 2
    assert "cannot be imported together" in studio.said
    assert not Path("new.yaml").exists()
