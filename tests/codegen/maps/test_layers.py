"""Which layers are in front, and the properties that a game can read."""

import pytest

KEY_ROCK, KEY_TILES = 0x3749BBA2, 0x1C1584BB
OBJECTS = '<objectgroup name="things"/>'


def tiles(studio, name, **properties):
    return studio.layer([[1]], f'name="{name}"', studio.properties(properties))


def sides(room):
    return [x.name for x in room.layers if not x.front], [x.name for x in room.layers if x.front]


def test_a_layers_own_front_decides(studio):
    body = tiles(studio, "roof", front=True) + tiles(studio, "ground") + OBJECTS
    body += tiles(studio, "mist") + tiles(studio, "rug", front="false")
    room = studio.compile(studio.map(body)).room
    assert sides(room) == (["ground", "things", "rug"], ["roof", "mist"])
    assert [x.front for x in room.layers] == [False] * 3 + [True] * 2


def test_a_pattern_needs_no_edit_to_the_map_and_yields_to_a_property(studio):
    body = "".join(tiles(studio, name) for name in ("Ground", "Over1", "over2", "Hangover"))
    body += tiles(studio, "Overgrowth", front=False) + OBJECTS
    room = studio.compile(studio.map(body), "--front", "[Oo]ver*", "--front", "Roof").room
    assert sides(room) == (["Ground", "Hangover", "Overgrowth", "things"], ["Over1", "over2"])
    studio.warned("no layer matches --front 'Roof'")


@pytest.mark.parametrize("by_pattern", [True, False])
def test_a_group_puts_its_layers_in_front(studio, by_pattern):
    inside = tiles(studio, "a") + tiles(studio, "b", front=False)
    own = "" if by_pattern else studio.properties({"front": True})
    name = studio.map(f'<group name="high">{own}<group>{inside}</group></group>')
    room = studio.compile(name, *["--front", "high"] * by_pattern).room
    assert sides(room) == (["b"], ["a"])


def test_a_front_that_means_something_else_is_only_a_warning(studio):
    room = studio.compile(studio.map(tiles(studio, "war", front="western"))).room
    assert sides(room) == (["war"], [])
    studio.warned("room.tmx:3:", "'front' is not a bool")


def test_the_properties_of_tiles_layers_and_classless_objects_are_kept(studio):
    group = studio.properties({"weather": "dry", "floor": 2})
    body = f"<group>{group}{tiles(studio, 'ground', weather='wet')}</group>"
    gate = studio.object(1, "", faces="north", lock={"picks": [3, "4.5"], "open": True})
    tile = f'<tile id="0">{studio.properties({"terrain": "mud", "vast": 1e300})}</tile>'
    name = studio.map(
        f"{body}<objectgroup>{gate}</objectgroup>", tiles=studio.properties({"era": 1}) + tile
    )
    room = studio.compile(name).room
    assert room.layers[0].properties == {"weather": "wet", "floor": "2"}
    assert room.objects[1].properties["faces"] == "north"
    assert room.objects[1].numbers == {"lock.picks.0": 3, "lock.picks.1": 4.5, "lock.open": 1}
    assert room.tilesets[1].numbers == {"era": 1}
    assert room.tilesets[1].tiles[0].properties == {"terrain": "mud", "vast": "1e+300"}
    assert room.tilesets[1].tiles[0].numbers == {}


def test_only_a_schema_that_changes_tiles_pays_for_the_walls_of_unused_ones(studio):
    box = '<tile id="1"><objectgroup><object id="1" width="4" height="16"/></objectgroup></tile>'
    knot = '<object id="1"><polygon points="0,0 8,8 8,0 0,8"/></object>'
    shapes = f'{box}<tile id="2"><objectgroup>{knot}</objectgroup></tile>'
    name = studio.map(tiles(studio, "a"), tiles=shapes)
    assert studio.compile(name).footprints == []
    studio.warned(warnings=0)

    schema = studio.write("dig.yaml", "kiln: 1\nnamespace: dig\nimport: [kiln/tiles.yaml]")
    (footprints,) = studio.compile(name, schema=schema).room.footprints.values()
    assert list(footprints) == [(1, flips) for flips in range(8)]
    assert footprints[1, 1] == (0, [("box", (14, 8), (2, 8), 15, 15)])
    studio.warned("tile 2 of 'tiles'", "crosses itself")


def test_the_keys_that_saves_hold_outlast_edits_to_the_map(studio):
    schema = studio.write("dig.yaml", "kiln: 1\nnamespace: dig\nimport: [kiln/tiles.yaml]")
    twins = tiles(studio, "rock") * 2
    room = studio.compile(studio.map(twins), schema=schema).room
    assert (room.layer_keys, list(room.footprints)) == ([KEY_ROCK, KEY_ROCK + 1], [KEY_TILES])
    room = studio.compile(studio.map(tiles(studio, "new") + twins), schema=schema).room
    assert room.layer_keys[1:] == [KEY_ROCK, KEY_ROCK + 1]
