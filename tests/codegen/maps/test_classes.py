"""The names that prefabs have in Tiled, and the defaults of a project's classes."""

import json
from pathlib import Path

import pytest

NAMES = """\
kiln: 1
namespace: demo
import: [kiln/rooms.yaml]
ignored_classes: [note]
prefabs:
  Lever:
    class: [switch, big switch]
    params: {starts_on: {type: bool, property: [starts on, "on"]}, door: entity}
    ignored_properties: [comment]
  Crank: {extends: Lever}
  Nest: {class: hatch, params: {hatch: i32, aim: {type: vec2, property: aims-at}}}
  ThinWall: {class: thin-wall}
"""
LEDGE = (
    '<tile id="0"><objectgroup><object type="Ledge" width="16" height="16"/></objectgroup></tile>'
)
TOP, ALL_SIDES = 4, 15


def test_a_class_names_its_prefab_and_a_property_its_parameter(studio):
    objects = (
        studio.object(1, "switch", comment="fix me", **{"starts on": True}),
        studio.object(2, "hatch", hatch=5, **{"aims-at.x": 2}),
        studio.object(3, "thin-wall"),
        studio.object(4, "big switch", starts_on=False),
        studio.object(5, "Crank", on=True, comment=1),
        studio.object(6, "Lever"),
    )
    room = studio.compile(studio.objects(*objects), schema=studio.write("a.yaml", NAMES)).room
    assert [(spawn.prefab, spawn.values) for spawn in room.spawns] == [
        ("Lever", {"starts_on": True}),
        ("Nest", {"hatch": 5, "aim": {"x": 2}}),
        ("ThinWall", {}),
        ("Lever", {"starts_on": False}),
        ("Crank", {"starts_on": True}),
        ("Lever", {}),
    ]
    twice = studio.objects(studio.object(1, "switch", on=True, starts_on=True))
    studio.refused(twice, "both set 'starts_on'", schema="a.yaml")
    studio.refused(studio.objects(studio.object(1, "swich")), "mean 'switch'?", schema="a.yaml")


def test_an_object_of_an_ignored_class_is_scenery(studio):
    note = studio.object(1, "note", 'gid="1"', says="hello")
    room = studio.compile(
        studio.objects(note, tiles=LEDGE), schema=studio.write("a.yaml", NAMES)
    ).room
    assert (room.spawns, room.objects[1].spawns, len(room.walls)) == ([], False, 1)
    assert (room.objects[1].type, room.objects[1].properties) == ("note", {"says": "hello"})
    linked = studio.objects(note, studio.object(2, "switch", door=("object", 1)))
    studio.refused(linked, "has the ignored class 'note'", schema="a.yaml")


@pytest.mark.parametrize(
    ("old", "new", "name"),
    [
        ("thin-wall", "hatch", "class 'hatch'"),
        ("thin-wall", "note", "class 'note'"),
        ("[comment]", '["on"]', "property 'on'"),
    ],
)
def test_a_name_in_tiled_has_one_meaning(studio, old, new, name):
    assert studio.run("check", studio.write("a.yaml", NAMES.replace(old, new))) == 1
    assert f"the {name} has two meanings" in studio.said


def test_tiled_is_offered_its_own_names(studio):
    assert studio.run("tiled", studio.write("a.yaml", NAMES), "-o", "types") == 0
    types = json.loads(Path("types/propertytypes.json").read_text())
    classes = {x["name"]: x["members"] for x in types if "object" in x.get("useAs", ())}
    assert list(classes) == ["switch", "big switch", "Crank", "hatch", "thin-wall"]
    assert classes["switch"][0]["name"] == "starts on"


def project(studio, name="game.tiled-project", folders=(".",), **classes):
    def member(key, value):
        if isinstance(value, tuple):
            return {"name": key, "type": "class", "propertyType": value[0], "value": value[1]}
        return {"name": key, "value": value}

    types = [
        {"name": kind, "type": "class", "members": [member(*each) for each in members.items()]}
        for kind, members in classes.items()
    ]
    return studio.write(name, json.dumps({"folders": folders, "propertyTypes": types}))


def ledge_sides(studio, *options):
    name = studio.map(studio.layer([[1]]), name="maps/room.tmx", tiles=LEDGE)
    return studio.compile(name, *options).room.walls[0][-1][0]


def test_the_default_of_a_shapes_class_makes_a_ledge(studio):
    assert ledge_sides(studio) == ALL_SIDES
    project(studio, Ledge={"solid": "top"})
    assert ledge_sides(studio) == TOP
    assert "game.tiled-project" in studio.compile("maps/room.tmx").sources


def test_a_project_serves_its_own_folders_unless_it_is_named(studio):
    name = project(studio, folders=["other"], Ledge={"solid": "top"})
    assert ledge_sides(studio) == ALL_SIDES
    assert ledge_sides(studio, "--project", name) == TOP


def test_two_projects_are_not_guessed_between(studio):
    for name in "ab":
        project(studio, f"{name}.tiled-project", Ledge={"solid": "top"})
    assert ledge_sides(studio) == ALL_SIDES
    studio.warned("choose one with --project")


def test_object_types_of_an_older_tiled_have_defaults_too(studio):
    kind = '<objecttype name="Ledge"><property name="solid" default="top"/></objecttype>'
    studio.write("types.xml", f"<objecttypes>{kind}</objecttypes>")
    studio.write("old.tiled-project", '{"objectTypesFile": "types.xml"}')
    assert ledge_sides(studio) == TOP


@pytest.mark.parametrize(
    ("classes", "words"),
    [
        (None, "not valid JSON"),
        ({"A": {"b": ("B", {})}, "B": {"a": ("A", {})}}, "holds itself"),
        ({f"C{n}": dict.fromkeys("abcd", (f"C{n + 1}", {})) for n in range(20)}, "10,000 members"),
    ],
    ids=["cut short", "cycle", "vast"],
)
def test_a_bad_project_is_a_warning_if_found_and_an_error_if_named(studio, classes, words):
    name = project(studio, **classes) if classes else studio.write("a.tiled-project", '{"a":')
    assert ledge_sides(studio) == ALL_SIDES
    studio.warned(name, words)
    studio.refused(["maps/room.tmx", "--project", name], words)


def test_defaults_come_after_all_that_is_set(studio):
    project(
        studio,
        Bat={"hp": 9, "mood": "calm"},
        Zone={"width": 1.0},
        Chest={"stack": ("Pile", {"count": 6}), "item": ""},
        Pile={"item": "rope", "count": 2, "colour": "red"},
        Roof={"front": True},
    )
    objects = (
        studio.object(1, "Bat"),
        studio.object(2, "Bat", hp=1),
        studio.object(3, "Bat", 'gid="1"'),
        studio.object(4, "Zone", 'width="8"'),
        studio.object(
            5, "Chest", stack=("class", {"item": "bomb"}, "Pile"), stacks=[("class", {}, "Pile")]
        ),
    )
    body = studio.layer([[1]], 'class="Roof"') + f"<objectgroup>{''.join(objects)}</objectgroup>"
    tiles = f'<tile id="0">{studio.properties({"hp": 4})}</tile>'
    room = studio.compile(studio.map(body, tiles=tiles)).room
    assert [room.values[n]["hp"] for n in (1, 2, 3)] == [9, 1, 4]
    assert room.objects[3].properties == {"hp": "4", "mood": "calm"}
    assert room.values[4]["width"] == 8
    assert room.values[5] == {
        "stack": {"item": "bomb", "count": 6},
        "stacks": [{"item": "rope", "count": 2}],
    }
    assert room.layers[-1].front


def test_the_classes_that_kiln_wrote_leave_the_defaults_to_the_schema(studio):
    name = studio.objects(studio.object(1, "Chest", stack=("class", {}, "Stack")))
    before = studio.compile(name).room
    assert studio.run("tiled", "game.yaml", "-o", ".") == 0
    assert studio.compile(name).room == before
