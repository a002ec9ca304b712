"""Flaws that harm nothing are warnings, until something depends on them."""

from pathlib import Path

import pytest

BAD_FRAME = '<tile id="3"><animation><frame tileid="20" duration="100"/></animation></tile>'
COLLECTION = (
    '<tileset firstgid="9" name="odds"><tile id="0"><image source="art/gone.png"/></tile>'
    '<tile id="1"><image source="bat.png"/></tile>'
    '<tile id="2"><image source="bat.png"/><animation><frame tileid="0" duration="9"/></animation>'
    "</tile></tileset>"
)
SHEET = '<tileset firstgid="9" name="odds" tilewidth="8" tileheight="8"><image source="gone.png"/>'


@pytest.mark.parametrize(
    ("tiles", "tileset", "gid", "words"),
    [
        (BAD_FRAME, "", 4, "tile 3 shows tile 20, which 'tiles' lacks"),
        ('<tile id="3"><objectgroup><object x="?"/></objectgroup></tile>', "", 4, "'x' is '?'"),
        ('<tile id="3"><objectgroup><object template="a.tx"/></objectgroup></tile>', "", 4, "a.tx"),
        ("", COLLECTION, 9, "gone.png' does not exist"),
        ("", COLLECTION, 11, "gone.png' does not exist"),
        ("", f"{SHEET}</tileset>", 9, "gone.png' does not exist"),
        ("", '<tileset firstgid="9" source="gone.tsx"/>', 9, "gone.tsx' does not exist"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_broken_tile_is_an_error_only_where_it_is_shown(studio, tiles, tileset, gid, words):
    room = studio.compile(studio.map(tileset + studio.layer([[1, 2]]), tiles=tiles)).room
    assert room.layers[0].cells == [1, 2]
    assert words in studio.said
    assert "warning" in studio.said
    for shown in (studio.layer([[gid]]), f'<objectgroup><object gid="{gid}"/></objectgroup>'):
        studio.refused(studio.map(tileset + shown, tiles=tiles), words)


def test_a_decoration_shows_a_tile_too(studio):
    studio.write("room.decor", 'kiln-decor 1\nlayer "a" front parallax 1 1\ntile "odds" 0 at 0 0')
    for tileset in (COLLECTION, f"{SHEET}</tileset>"):
        studio.refused(studio.map(tileset), "gone.png' does not exist")


def test_a_template_that_was_excused_in_a_tile_is_still_refused_for_an_object(studio):
    tiles = '<tile id="3"><objectgroup><object template="a.tx"/></objectgroup></tile>'
    studio.refused(studio.objects('<object id="1" template="a.tx"/>', tiles=tiles), "a.tx")


def test_a_hidden_layer_may_lack_its_image(studio):
    studio.compile(studio.map('<imagelayer visible="0"><image source="sketch.png"/></imagelayer>'))
    studio.warned("'sketch.png' does not exist, but its layer is hidden")


def test_the_build_watches_for_a_missing_image(studio):
    pack = studio.compile(studio.map(COLLECTION + studio.layer([[10]])), "--depfile", "out.d")
    assert "art/gone.png" in pack.sources
    assert "/art" not in Path("out.d").read_text()  # Make would stop at a folder that is not there


def test_objects_with_one_id_both_spawn(studio):
    twins = studio.object(3, "Bat", hp=1), studio.object(3, "Bat", hp=2), studio.object(5, "Door")
    room = studio.compile(studio.objects(*twins, studio.object(6, "Lever", door="5"))).room
    assert room.values == {3: {"hp": 1}, 7: {"hp": 2}, 5: {}, 6: {"door": "object 5"}}
    studio.warned("room.tmx:4:", "object 3: another object has this id", "gets the id 7")


@pytest.mark.parametrize(
    ("kind", "link", "schema"),
    [
        ("Lever", ("object", 3), "game.yaml"),
        ("Lever", 3, "game.yaml"),
        ("", ("object", 3), "game.yaml"),
        ("Lever", ("object", 3), None),
    ],
)
def test_a_link_to_a_repeated_id_is_refused(studio, kind, link, schema):
    name = studio.objects(*[studio.object(3, "Door")] * 2, studio.object(4, kind, door=link))
    words = "room.tmx:5:", "more than one object has that id", "room.tmx:4:1: note"
    studio.refused(name, *words, schema=schema)


def old_animation(studio, *frames):
    properties = {"terrain": "water"}
    for index, (tile, delay) in enumerate(frames):
        properties |= {f"animation-frame{index}": tile, f"animation-delay{index}": delay}
    tiles = f'<tile id="0">{studio.properties(properties)}</tile>'
    return studio.compile(studio.map(studio.layer([[1]]), tiles=tiles)).room.tilesets[1].tiles[0]


def test_an_animation_in_properties_counts_hundredths_of_a_second(studio):
    tile = old_animation(studio, ("2", "10"), (3, 25))
    assert (tile.frames, tile.properties) == ([(2, 100), (3, 250)], {"terrain": "water"})


@pytest.mark.parametrize("frame", [("20", "10"), ("2", "soon")])
def test_a_wrong_animation_in_properties_leaves_the_tile_still(studio, frame):
    assert old_animation(studio, frame).frames == []
    studio.warned("tile 0: ", "so it is not animated")
