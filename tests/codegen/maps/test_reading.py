"""What Tiled saves, and what it becomes in a pack."""

import base64
import json
import struct
from pathlib import Path

import pytest

SHARED = Path(__file__).parents[4] / "shared" / "maps"


def test_a_map_keeps_its_settings_and_its_groups_are_flattened(studio):
    room = studio.compile("cave.tmx").room
    assert (room.bounds, room.cell, room.order) == ((0, 0, 48, 32), (16, 16), 3)
    assert (room.background, room.parallax_origin) == ((16, 32, 48, 128), (8, -4.5))
    assert room.properties == {"title": "Grotte d'été\nsecond line"}
    sky, hills, *_ = room.layers
    assert [(x.name, x.front) for x in room.layers[2:]] == [
        ("floor", 0),
        ("things", 0),
        ("doors", 1),
    ]
    assert (sky.offset, sky.repeats, sky.image.key) == ((3, 4), (True, False), (255, 0, 255, 255))
    assert (hills.offset, hills.parallax, hills.opacity) == ((11, 22), (0.25, 2), 0.25)
    assert (hills.tint, hills.visible) == ((128, 64, 0, 128), False)


def test_objects_of_every_shape(studio):
    room = studio.compile("cave.tmx").room
    assert {x.id: (x.shape, x.bounds) for x in room.objects.values()} == {
        1: ("point", (104, 40, 0, 0)),
        2: ("ellipse", (101.5, 2.25, 10, 6)),
        3: ("polygon", (110, 6, 8, 4)),
        4: ("polyline", (110, 10, 0, 8)),
        5: ("text", (100, 0, 30, 10)),
        6: ("tile", (138, 30, 24, 40)),
        7: ("tile", (116, 16, 16, 16)),
        8: ("rectangle", (100, 0, 0, 0)),
        9: ("rectangle", (0, 0, 16, 32)),
    }
    assert (room.objects[5].text, room.objects[7].name) == ("Keep <out>", "loot")
    assert room.values[7] == {"small": 9, "item": "rope"}
    assert [x.id for x in room.objects.values() if not x.spawns] == [2, 4]


def test_what_tiled_1_12_adds(studio):
    capsule = '<object id="1" y="9" width="4" height="8" opacity="0.5"><capsule/></object>'
    body = f'<objectgroup mode="color-burn" new="1">{capsule}<object id="2"/><new/></objectgroup>'
    (layer,) = studio.compile(studio.map(body + "<new/>")).room.layers
    assert layer.blend == 8
    assert [(x.shape, x.opacity) for x in layer.objects] == [("rectangle", 1), ("capsule", 0.5)]


def test_sheets_collections_and_animations(studio):
    stone, things = studio.compile("cave.tmx").room.tilesets.values()
    assert (stone.tiles[5].source, stone.tiles[2].frames) == (
        (16, 16, 16, 16),
        [(2, 100), (3, 250)],
    )
    assert (list(things.tiles), things.offset) == ([2, 7], (2, -3))
    assert things.tiles[7].image.data == Path("bat.png").read_bytes()


def test_a_sheet_is_cut_as_its_image_allows(studio):
    studio.png("tiles.png", 53, 35)
    sheet = (
        'margin="1" spacing="2" columns="9" tilerendersize="grid" fillmode="preserve-aspect-fit"'
    )
    tileset = studio.compile(studio.map(sheet=sheet, tiles='<tile id="70"/>')).room.tilesets[1]
    corners = [(x, y) for y in (1, 19) for x in (1, 19, 37)]
    assert [tile.source[:2] for tile in tileset.tiles.values()] == corners
    assert tileset.fitting == (True, True)


def test_part_of_an_embedded_image(studio):
    data = base64.b64encode(Path("bat.png").read_bytes()).decode()
    image = f'<image format="png"><data encoding="base64">{data}</data></image>'
    tile = f'<tile id="3" x="4" y="8" width="10" height="20">{image}</tile>'
    room = studio.compile(studio.map(f'<tileset firstgid="9" name="parts">{tile}</tileset>')).room
    assert room.tilesets[9].tiles[3].source == (4, 8, 10, 20)


@pytest.mark.parametrize(
    "header",
    [
        b"GIF89a" + struct.pack("<HH", 24, 40),
        b"BM" + bytes(12) + struct.pack("<Iii", 40, 24, -40),
        b"\xff\xd8\xff\xe0\0\4ab\xff\xff\xc2\0\x0b\x08" + struct.pack(">HH", 40, 24),
        b"RIFF\0\0\0\0WEBPVP8X" + bytes(8) + b"\x17\0\0\x27\0\0",
        b"RIFF\0\0\0\0WEBPVP8L" + bytes(5) + struct.pack("<I", 23 | 39 << 14),
        b"RIFF\0\0\0\0WEBPVP8 " + bytes(10) + struct.pack("<HH", 24, 40),
    ],
)
def test_an_image_tells_its_own_size(studio, header):
    studio.write("bat.png", header)
    assert studio.compile("cave.tmx").room.tilesets[9].tiles[7].source == (0, 0, 24, 40)


def test_an_infinite_map_that_outgrows_its_size_spans_whole_chunks(studio):
    chunks = '<chunk x="-4" y="-2" width="2" height="2">0,0,0,1</chunk>'
    chunks += '<chunk x="0" y="0" width="2" height="2">2,0,0,0</chunk>'
    layers = (
        f'<layer width="9" height="9"><data encoding="csv">{x}</data></layer>' for x in (chunks, "")
    )
    room = studio.compile(studio.map("".join(layers), infinite=1)).room
    assert room.bounds == (-256, -256, 512, 512)
    assert [(x.area, x.cells) for x in room.layers] == [
        ((-3, -1, 4, 2), [1, 0, 0, 0, 0, 0, 0, 2]),
        ((0, 0, 0, 0), []),
    ]


def test_an_infinite_map_keeps_its_empty_border(studio):
    chunk = '<chunk x="1" y="1" width="2" height="2">1,0,0,0</chunk>'
    layer = f'<layer><data encoding="csv">{chunk}</data></layer>'
    assert studio.compile(studio.map(layer, infinite=1)).room.bounds == (0, 0, 32, 32)


def test_all_four_high_bits_are_cleared(studio):
    objects = f'<objectgroup><object id="1" gid="{0xF000_0002}"/></objectgroup>'
    room = studio.compile(studio.map(studio.layer([[0x1000_0008, 0x8000_0000]]) + objects)).room
    assert room.objects[1].tile == ("tiles", 1, 7)


def test_json_from_tiled_1_0(studio):
    room = studio.compile("old.json").room
    assert room.values == {1: {"hp": 5}, 2: {"door": "object 1"}}
    assert room.properties == {"music": "cave", "depth": "3"}
    assert room.objects[1].bounds == (0, 0, 16, 16)
    tile = room.tilesets[1].tiles[1]
    assert (tile.frames, tile.image.key) == ([(0, 50)], (255, 0, 255, 255))


def test_json_classes_and_lists_in_a_json_template(studio):
    stack = {"type": "class", "propertytype": "Stack", "value": {"item": 2, "count": 7}}
    properties = [
        {"name": "stack", "type": "class", "value": {"item": "bomb"}},
        {"name": "stacks", "type": "list", "value": [stack]},
        {"name": "aim", "type": "class", "value": {"x": 1, "y": 2.5}},
    ]
    item = {"class": "Chest", "gid": 3, "properties": properties}
    tileset = {"firstgid": 2, "source": "stone.tsx"}
    studio.write("parts/a.tj", json.dumps({"type": "template", "tileset": tileset, "object": item}))
    room = studio.compile(studio.objects('<object id="1" template="parts\\a.tj"/>')).room
    assert room.objects[1].tile == ("stone", 1, 0)
    assert room.values[1] == {
        "stack": {"item": "bomb"},
        "stacks": [{"item": "rope", "count": 7}],
        "aim": {"x": 1, "y": 2.5},
    }


@pytest.mark.parametrize("options", [[], ["--embed-tilesets", "--detach-templates"]])
@pytest.mark.parametrize("form", ["json", "tmx"])
def test_what_tiled_itself_exports_is_the_same_room(studio, tiled, form, options):
    if options:  # with these, Tiled 1.8 forgets that an image repeats
        studio.write("cave.tmx", Path("cave.tmx").read_text("utf-8").replace('repeatx="1"', ""))
    expected = studio.compile("cave.tmx").room
    Path("copy").mkdir()
    tiled(*options, "--export-map", form, "cave.tmx", f"copy/cave.{form}")
    tiled("--export-tileset", "json", "parts/stone.tsx", "stone.json")
    Path("parts/stone.tsx").write_text(
        Path("stone.json").read_text().replace("tiles.png", "../tiles.png")
    )
    room = studio.compile(f"copy/cave.{form}").room
    assert vars(room) == {**vars(expected), "path": f"copy/cave.{form}"}


@pytest.mark.parametrize("name", ["cave.tmx", "old.json"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_as_windows_saves_it(studio, name, encoding):
    expected = studio.compile(name).room
    studio.write(name, Path(name).read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert studio.compile(name).room == expected


def test_whole_numbers_in_json_may_have_a_point(studio):
    expected = studio.compile("old.json").room
    text = Path("old.json").read_text()
    assert "[1, 2]" in text
    studio.write("old.json", text.replace("[1, 2]", "[1.0, 2]"))
    assert studio.compile("old.json").room == expected
    studio.write("old.json", text.replace("[1, 2]", "[1.0, 2.5]"))
    studio.refused("old.json", "'2.5' is not a tile's number", schema=None)


def test_xml_that_names_its_encoding_and_a_dtd(studio):
    expected = studio.compile("cave.tmx").room
    head = 'ISO-8859-1"?><!DOCTYPE map SYSTEM "map.dtd">'
    studio.write(
        "cave.tmx", Path("cave.tmx").read_text("utf-8").replace('UTF-8"?>', head).encode("latin-1")
    )
    assert studio.compile("cave.tmx").room == expected


def test_objects_without_ids_are_given_some(studio):
    room = studio.compile(
        studio.objects('<object type="Bat"/>', '<object id="4"/>', "<object/>")
    ).room
    assert list(room.objects) == [5, 4, 6]


def test_a_world_places_maps_by_name_and_by_pattern(studio):
    for name in (
        "w/cell-1--2.tmx",
        "w/cell-0-0.tmx",
        "w/cell-9-9.tmx~",
        "w/cell-9-9.decor",
        "far é.tmx",
    ):
        studio.map(name=name)
    listed = [{"fileName": "../far é.tmx", "x": -5, "y": 7}, {"fileName": "cell-0-0.tmx", "x": 1}]
    pattern = {
        "regexp": r"cell-(?<x>\d+)-(-?\d+)",
        "multiplierX": 32,
        "multiplierY": 10,
        "offsetY": 3,
    }
    studio.write("w/a.world", json.dumps({"maps": listed, "patterns": [pattern]}))
    rooms = studio.compile("far é.tmx", "w/a.world", "cave.tmx").rooms
    assert {name: room.position for name, room in rooms.items()} == {
        "far é": (-5, 7),
        "cell-0-0": (1, 0),
        "cell-1--2": (32, -17),
        "cave": (0, 0),
    }


@pytest.mark.skipif(not SHARED.is_dir(), reason="there is no ../shared/maps")
def test_real_maps_compile_or_are_refused_for_a_true_reason(studio):
    refusals = {
        "tiled_oblique.tmx": (1, "orientation is 'oblique'"),
        "world_basic.world": (2, "map01.tmx' does not exist"),
        "world_pattern.world": (1, "this world has no maps"),
    }
    assert not list(SHARED.glob("world/*.tmx"))
    layers = {}
    for path in [*SHARED.rglob("*.tmx"), *SHARED.rglob("*.world")]:
        if path.name in refusals:
            mistakes, reason = refusals[path.name]
            studio.refused([path], reason, schema=None, mistakes=mistakes)
        else:
            layers[path.stem] = studio.compile(path, schema=None).room.layers
    cells = layers["tiled_csv"][0].cells
    assert (cells[0], layers["tiled_xml"][0].cells[0]) == (35, 30)
    for form in ("base64", "base64_gzip", "base64_zlib", "base64_zstandard"):
        assert layers[f"tiled_{form}"][0].cells == cells
