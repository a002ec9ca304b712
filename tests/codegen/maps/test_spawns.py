"""Objects checked against the schema: properties, geometry, exits and links."""

import random

import pytest


@pytest.mark.parametrize(
    ("name", "given", "value"),
    [
        ("open", False, False),
        ("small", 255, 255),
        ("small", 3.0, 3),
        ("big", "18446744073709551615", (1 << 64) - 1),
        ("weight", 2, 2),
        ("weight", "0.5", 0.5),
        ("open", "false", False),
        ("slots.0", "-12", [-12]),
        ("small", ("object", 9), 9),
        ("range", ("float", "1e-300"), 1e-300),
        ("label", "$é&lt;", "$é<"),
        ("label", ("file", "a/b.ogg"), "a/b.ogg"),
        ("item", "rope", "rope"),
        ("item", ("int", 1, "Item"), "bomb"),
        ("items", ("string", "key,rope", "Item set"), ["key", "rope"]),
        ("items", ("int", 6, "Item"), ["bomb", "rope"]),
        ("items", "", []),
        ("mask", "feet, head", 5),
        ("mask", ("string", "", "Level"), 0),
        ("mask", ("color", "#80102030"), 0x80102030),
        ("tint", ("color", "#1020ff"), {"r": 16, "g": 32, "b": 1}),
        ("stack", {"count": 2}, {"count": 2}),
        ("stack.item", "rope", {"item": "rope"}),
        ("stacks", [{"count": 2}, {}], [{"count": 2}, {}]),
        ("stacks.1.count", 2, [{"count": 2}]),
        ("slots", "1, -2", [1, -2]),
        ("slots", {"2": 7}, [0, 0, 7]),
        ("aim", "1,2.5", {"x": 1, "y": 2.5}),
        ("lever.held", True, {"held": True}),
    ],
)
def test_a_property_fills_its_parameter(studio, name, given, value):
    room = studio.compile(studio.objects(studio.object(1, "Chest", **{name: given}))).room
    assert room.values[1] == {name.partition(".")[0]: value}


@pytest.mark.parametrize(
    ("name", "given", "words"),
    [
        ("smal", 1, "did you mean 'small'?"),
        ("open", 1, "the int '1' is not of type bool"),
        ("open", ("bool", "maybe"), "neither true nor false"),
        ("small", 256, "u8 holds 0 to 255"),
        ("small", 2.5, "not a whole number"),
        ("small", ("float", "nan"), "not a whole number"),
        ("small", True, "make it an int in Tiled"),
        ("weight", "2 kg", "make it a float in Tiled"),
        ("weight", "nan", "make it a float in Tiled"),
        ("open", "1", "make it a bool in Tiled"),
        ("slots.0", "1.5", "not a whole number"),
        ("slots.0", "0x10", "make it an int in Tiled"),
        ("slots.0", "2147483648", "i32 holds"),
        ("weight", 1e39, "too large for f32"),
        ("label", "ééééé", "takes 10 bytes"),
        ("label", 4, "not of type string<8>"),
        ("item", "bmob", "did you mean 'bomb'?"),
        ("item", 3, "has no value '3'"),
        ("item", ("int", 1, "Level"), "'Level' is the wrong enum"),
        ("items", "key,key,key", "3 items do not fit"),
        ("items", -1, "-1"),
        ("mask", "feet,haed", "did you mean 'head'?"),
        ("stack", {"cuont": 1}, "'Stack' has no field 'cuont'"),
        ("stacks", [{"count": -1}], "in 'stacks.0.count'"),
        ("slots.3", 1, "number them from 0 to 2"),
        ("aim", "1", "vec2 needs x and y"),
        ("handle", "1", "cannot come from a map"),
        ("high_priority", 1, "is not a bool"),
        ("a." * 2000 + "b", 1, "has no parameter 'a'"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_wrong_property_is_refused_with_its_line_and_its_object(studio, name, given, words):
    wrong = studio.object(12, "Chest", **{name: given})
    studio.refused(studio.objects('<object id="1"/>', wrong), "room.tmx:4:", "object 12: ", words)


def test_every_mistake_comes_in_one_run(studio):
    wrong = (
        studio.object(1, "Batt"),
        studio.object(2, "Bat", hp="x", ph=1),
        '<object id="3" x="?"/>',
    )
    maps = [studio.objects(*wrong), studio.map(name="b.tmx", orientation="isometric")]
    words = "room.tmx:3:", "did you mean 'Bat'?", "room.tmx:5:1: error: object 3", "'isometric'"
    studio.refused(maps, *words, mistakes=5)


def test_a_mistake_in_json_has_its_line(studio):
    text = (studio.folder / "old.json").read_text()
    studio.write("old.json", text.replace('"Lever"', '"Levr"').replace('"hp":5', '"hp":5.5'))
    studio.refused(
        "old.json", "old.json:9:32: error: object 1", "old.json:15:17: error: object 2", mistakes=2
    )


def test_a_mistake_in_a_template_is_shown_in_both_files(studio):
    path = studio.folder / "parts/chest.tx"
    path.write_text(path.read_text().replace('"rope"', '"soap"'))
    studio.refused("cave.tmx", "cave.tmx:36:3: error: object 7", "chest.tx:7:4: note")


def test_a_file_that_a_template_names_is_given_from_the_maps_folder(studio):
    studio.write(
        "p/a.tx", f"<template>{studio.object(0, 'Chest', label=('file', 'a.ogg'))}</template>"
    )
    room = studio.compile(studio.objects('<object id="1" template="p/a.tx"/>')).room
    assert room.values[1] == {"label": "p/a.ogg"}


def test_only_a_tile_of_the_same_class_is_held_to_the_parameters(studio):
    tiles = f'<tile id="0">{studio.properties({"sound": "mud", "hp": 1})}</tile>'
    tiles += f'<tile id="1" type="Bat">{studio.properties({"hpp": 1, "levels": 1})}</tile>'
    plain = studio.objects(studio.object(1, "Bat", 'gid="1"'), tiles=tiles)
    assert studio.compile(plain).room.values[1] == {"hp": 1}
    studio.refused(studio.objects('<object id="1" gid="2"/>', tiles=tiles), "no parameter 'hpp'")


def test_geometry_fills_what_no_property_does(studio):
    turned = 'width="30" height="10.5" rotation="90"'
    objects = [
        studio.object(1, "Zone", f'name="pit" {turned}', "<text>Hi</text>", width=1.0),
        studio.object(2, "Beam", turned),
        studio.object(3, "Zone", "", "<point/>"),
        studio.object(4, "Rock", 'x="50"', '<polygon points="0,0 8,0 0,-4"/>'),
        studio.object(5, "Door", x=2.0),
    ]
    room = studio.compile(studio.objects(*objects)).room
    size, half = {"x": 10.5, "y": 30}, {"x": 5.25, "y": 15}
    assert room.values == {
        1: {"size": size, "half": half, "width": 1, "height": 30, "name": "pit", "text": "Hi"},
        2: {"size": {"x": 30, "y": 10.5}, "rotation": 90},
        3: {},
        4: {"outline": [{"x": -4, "y": 2}, {"x": 4, "y": 2}, {"x": -4, "y": -2}]},
        5: {"x": 2},
    }
    assert (room.spawns[0].at, room.spawns[4].places) == ((-5.25, 15), (False, False, True))


def test_a_tile_objects_outline_is_its_collision_shape(studio):
    body = '<tileset firstgid="9" source="parts/stone.tsx"/><objectgroup>'
    body += studio.object(1, "Rock", f'gid="{0x8000_0000 | 10}" width="32" height="16"')
    room = studio.compile(studio.map(body + "</objectgroup>")).room
    assert [tuple(p.values()) for p in room.values[1]["outline"]] == [(16, 8), (-16, 8), (-16, -8)]
    assert room.walls == []


@pytest.mark.parametrize(
    ("attributes", "at", "corner"),
    [
        ("", (44, 38), (-8, -8)),
        ('width="32" height="48"', (56, 18), (-16, -24)),
        ('rotation="90"', (42, 60), (8, -8)),
    ],
)
def test_a_tile_object_spawns_where_its_tilesets_offset_draws_it(studio, attributes, at, corner):
    shape = '<objectgroup><object id="1" width="8" height="16"/></objectgroup>'
    tiles = f'<tileoffset x="4" y="-2"/><tile id="0">{shape}</tile>'
    rock = studio.object(1, "Rock", f'gid="1" x="32" y="48" {attributes}')
    room = studio.compile(studio.objects(rock, tiles=tiles)).room
    assert room.spawns[0].at == at
    assert tuple(room.values[1]["outline"][0].values()) == corner


def test_geometry_is_checked_too(studio):
    objects = [
        studio.object(1, "Zone", 'name="much too long" width="1" height="300"'),
        studio.object(2, "Rock", 'width="9" height="9"', "<ellipse/>"),
        studio.object(3, "Rock", "", '<polygon points="0,0 8,8 8,0 0,8"/>'),
    ]
    words = "in 'name'", "in 'height'", "16 items do not fit", "object 3: this shape crosses itself"
    studio.refused(studio.objects(*objects), *words, mistakes=4)


def test_exits_lead_to_spots_in_any_room(studio):
    objects = [
        studio.object(1, "Exit", 'name="a/b"', to="cave/pool"),
        studio.object(2, "Portal", spare="", stops=[{"room": "room", "spot": "a/b"}, "room/a/b"]),
    ]
    values = studio.compile(studio.objects(*objects), "cave.tmx").room.values
    assert values[1] == {"to": {"room": "cave", "spot": "pool"}}
    assert values[2]["stops"] == [{"room": "room", "spot": "a/b"}] * 2


@pytest.mark.parametrize(
    ("kind", "properties", "words"),
    [
        ("Exit", {}, "the exit 'to' leads nowhere"),
        ("Exit", {"to": ""}, "the exit 'to' leads nowhere"),
        ("Exit", {"to": "cave"}, "not written as room/spot"),
        ("Exit", {"to": "caev/pool"}, "did you mean 'cave'?"),
        ("Exit", {"to": "cave/poll"}, "did you mean 'pool'?"),
        ("Exit", {"to": "room/twin"}, "2 objects in that room have that name"),
        ("Exit", {"too": "cave/pool"}, "did you mean 'to'?"),
        ("Exit", {"to": "cave/" + "x" * 33}, "string<32> holds 32"),
        ("Portal", {"spare": "cave/"}, "the exit 'spare' leads nowhere"),
        ("Portal", {"stops": ["cave/pool", "no/pool"]}, "the exit 'stops.1'"),
    ],
)
def test_a_door_to_nowhere_is_refused(studio, kind, properties, words):
    twins = '<object id="2" name="twin"/><object id="3" name="twin"/>'
    room = studio.objects(studio.object(1, kind, **properties), twins)
    studio.refused([room, "cave.tmx"], "room.tmx:3:", "object 1: ", words)


def test_an_exit_into_a_broken_room_is_not_a_second_mistake(studio):
    room = studio.objects(studio.object(1, "Exit", to="cave/pool"))
    studio.refused([room, studio.write("cave.tmx", "<map")], "not valid XML")


def test_a_link_needs_a_target_that_spawns(studio):
    room = studio.objects(studio.object(1, "Lever", door=("object", 2)), '<object id="2"/>')
    studio.refused(room, "object 1: it links to object 2, which has no class")


@pytest.mark.parametrize("seed", range(10))
def test_targets_come_first_cycles_together_and_the_urgent_before_all(studio, seed):
    generator = random.Random(seed)
    ids = range(1, 25)
    links = {n: generator.sample(ids, generator.choice([0, 1, 1, 2])) for n in ids}
    urgent = generator.sample(ids, 2)
    objects = (
        studio.object(
            n, "Lever", others=[("object", x) for x in links[n]], high_priority=n in urgent
        )
        for n in ids
    )
    room = studio.compile(studio.objects(*objects)).room
    assert room.values == {n: {"others": [f"object {x}" for x in links[n]]} for n in ids}

    reach = {n: {n} for n in ids}
    for _ in ids:
        reach = {n: reach[n].union(*(reach[x] for x in links[n])) for n in ids}
    order = [spawn.id for spawn in room.spawns]
    assert set(order[: room.urgent]) == reach[urgent[0]] | reach[urgent[1]]
    for n in ids:
        cycle = sorted(order.index(x) for x in reach[n] if n in reach[x])
        assert cycle[-1] - cycle[0] == len(cycle) - 1
        assert max(map(order.index, reach[n])) == cycle[-1]


def test_a_long_chain_of_links_shares_one_set_of_arguments(studio):
    levers = (studio.object(n, "Lever", door=("object", n + 1)) for n in range(1, 3000))
    pack = studio.compile(studio.objects(*levers, studio.object(3000, "Door")))
    assert [spawn.id for spawn in pack.room.spawns] == list(range(3000, 0, -1))
    assert len(pack.arguments) == 2


def test_without_a_schema_nothing_spawns(studio):
    pack = studio.compile("cave.tmx", schema=None)
    assert (pack.prefabs, pack.room.spawns) == ([], [])
    assert (pack.room.objects[6].type, pack.room.objects[6].spawns) == ("Bat", False)


def test_a_schema_need_not_import_rooms_and_a_module_has_its_prefix(studio):
    studio.write("lib/foes.yaml", "kiln: 1\nnamespace: foes\nprefabs: {Bat: {params: {hp: i8}}}")
    schema = studio.write("plain.yaml", "kiln: 1\nnamespace: demo\nimport: [lib/foes.yaml]")
    pack = studio.compile(studio.objects(studio.object(1, "foes::Bat", hp=2)), schema=schema)
    assert pack.prefabs == [("foes::Bat", "{hp:i8}")]
    studio.refused(
        studio.objects(studio.object(1, "Bat")), "did you mean 'foes::Bat'?", schema=schema
    )
