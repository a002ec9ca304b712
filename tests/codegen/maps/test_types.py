"""`kiln tiled`: the schema's types, as Tiled takes them."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

PROJECT = Path("maps/demo.tiled-project")


def write(studio, *options):
    assert studio.run("tiled", "game.yaml", "-o", "maps", *options) == 0, studio.said
    return {x["name"]: x for x in json.loads(Path("maps/propertytypes.json").read_text())}


def members(entry):
    return {x["name"]: (x["type"], x["value"], x.get("propertyType")) for x in entry["members"]}


def test_prefabs_are_classes_with_typed_members(studio):
    types = write(studio)
    assert sorted(x["id"] for x in types.values()) == list(range(1, len(types) + 1))
    assert (types["Item"]["values"], types["Item"]["valuesAsFlags"]) == (
        ["key", "bomb", "rope"],
        False,
    )
    assert types["Item set"]["valuesAsFlags"]
    assert (types["Bat"]["useAs"], types["Stack"]["useAs"]) == (["object", "tile"], ["property"])
    assert members(types["Bat"]) == {"hp": ("int", 3, None), "high_priority": ("bool", False, None)}
    assert members(types["Lever"])["door"] == ("object", 0, None)
    chest = members(types["Chest"])
    assert chest["item"] == ("string", "bomb", "Item")
    assert chest["items"] == ("string", "key,rope", "Item set")
    assert chest["stack"] == ("class", {"item": "key", "count": 4}, "Stack")
    assert chest["big"] == ("string", "18446744073709551615", None)
    assert "handle" not in chest
    used = {x.get("propertyType") for entry in types.values() for x in entry.get("members", ())}
    assert used - {None} <= types.keys()


def test_both_forms_offer_only_what_kiln_rooms_accepts(studio):
    listed = write(studio)["Chest"]["members"]
    old = json.loads(Path("old.json").read_text())
    old["layers"][1]["objects"] = [{"id": 1, "type": "Chest", "properties": listed}]
    from_json = studio.compile(studio.write("new.json", json.dumps(old))).room.values[1]
    (chest,) = ElementTree.parse("maps/objecttypes.xml").findall("*[@name='Chest']")
    given = "".join(ElementTree.tostring(x, "unicode").replace("default=", "value=") for x in chest)
    room = studio.objects(f'<object id="1" type="Chest"><properties>{given}</properties></object>')
    assert studio.compile(room).room.values[1] == from_json
    assert (from_json["label"], from_json["stack"]["count"]) == ('<a&"b>', 4)


def test_tiled_reads_the_object_types(studio, tiled):
    write(studio)
    project = ["--project", PROJECT] if "--project" in tiled("--help") else []
    if not project:  # An older Tiled's command line knows only the user's own object types.
        studio.write("home/tiled/objecttypes.xml", Path("maps/objecttypes.xml").read_bytes())
    room = studio.objects(studio.object(1, "Chest"), studio.object(2, "Bat"))
    tiled(*project, "--resolve-types-and-properties", "--export-map", "json", room, "resolved.json")
    chest, bat = studio.compile("resolved.json").room.values.values()
    assert (bat, chest["label"], chest["open"]) == ({"hp": 3}, '<a&"b>', True)
    assert (chest["item"], chest["stack"]) == ("bomb", {"item": "key", "count": 4})


def test_an_enum_gives_way_to_a_prefab_of_its_name(studio):
    studio.write(
        "game.yaml",
        "kiln: 1\nnamespace: demo\nenums: {Key: [a]}\nprefabs: {Key: {params: {k: Key}}}",
    )
    assert members(write(studio)["Key"])["k"] == ("string", "a", "Key value")
    room = studio.objects(studio.object(1, "Key", k=("string", "a", "Key value")))
    assert studio.compile(room).room.values[1] == {"k": "a"}


def test_a_project_keeps_its_settings_colours_and_own_types(studio):
    write(studio)
    project = json.loads(PROJECT.read_text())
    assert project["objectTypesFile"] == "objecttypes.xml"
    bat = next(x for x in project["propertyTypes"] if x["name"] == "Bat")
    bat["color"] = "#ff123456"
    own = {"id": 90, "name": "Météo", "type": "enum", "values": ["rain"]}
    project["propertyTypes"].append(own)
    settings = {"folders": ["a"], "compatibilityVersion": 1090, "objectTypesFile": "mine.xml"}
    studio.write(PROJECT, "\ufeff" + json.dumps(project | settings))
    studio.write(
        "game.yaml", Path("game.yaml").read_text().replace("Beam", "Ray").replace("= 3", "= 8")
    )

    write(studio)
    project = json.loads(PROJECT.read_text("utf-8"))
    types = {x["name"]: x for x in project["propertyTypes"]}
    assert project == project | settings
    assert (types["Météo"], types["Ray"]["id"], "Beam" in types) == (own, 91, False)
    assert (types["Bat"]["id"], types["Bat"]["color"]) == (bat["id"], "#ff123456")
    assert members(types["Bat"])["hp"][1] == 8
    before = PROJECT.read_bytes()
    write(studio)
    assert PROJECT.read_bytes() == before


def test_a_project_may_be_elsewhere(studio):
    write(studio, "--project", "my.tiled-project")
    assert (
        json.loads(Path("my.tiled-project").read_text())["objectTypesFile"]
        == "maps/objecttypes.xml"
    )


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.tiled-project", '{\n"folders": }', "a.tiled-project:2:12: error"),
        ("a.tiled-project", '{"propertyTypes": [1]}', "an array of named types"),
        ("objecttypes.xml", "<objecttypes/>", "Kiln did not write"),
        ("propertytypes.json", '[{"name": "Mine"}]', "Kiln did not write"),
    ],
)
def test_a_designers_file_is_never_lost(studio, name, text, words):
    studio.write(f"maps/{name}", text)
    assert studio.run("tiled", "game.yaml", "-o", "maps") == 1
    assert words in studio.said
    assert [path.read_text() for path in Path("maps").iterdir()] == [text]
