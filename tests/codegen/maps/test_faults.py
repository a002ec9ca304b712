"""Faults that other map loaders shipped."""

import base64
import gzip
import json
import struct
import zlib

import pytest

from kiln.schema.check import load_schema
from kiln.schema.model import Constant

CELLS = [1, 0, 2147483653, 8, 2, 3]


def test_a_flipped_gid_is_its_tile_on_a_layer_and_on_an_object(studio):
    body = (
        studio.layer([[2147483653]])
        + '<objectgroup><object id="1" gid="2147483653"/></objectgroup>'
    )
    solid = '<tile id="4"><objectgroup><object id="1" width="4" height="16"/></objectgroup></tile>'
    room = studio.compile(studio.map(body, tiles=solid)).room
    assert room.layers[0].cells == [0x8000_0000 | 5]
    assert room.objects[1].tile == ("tiles", 4, 1)
    assert [wall[1] for wall in room.walls] == [(14, 8), (14, -8)]


def test_class_type_and_the_class_of_a_tile_make_three_bats(studio):
    objects = (
        '<object id="1" class="Bat"/>',
        '<object id="2" type="Bat"/>',
        '<object id="3" gid="1"/>',
    )
    for key in ("type", "class"):
        room = studio.compile(studio.objects(*objects, tiles=f'<tile id="0" {key}="Bat"/>')).room
        assert [spawn.prefab for spawn in room.spawns] == ["Bat"] * 3


def test_a_template_uses_its_own_tileset_from_its_own_folder(studio):
    body = '<tileset firstgid="40" source="../parts/stone.tsx"/>'
    body += '<objectgroup><object id="1" template="../parts/chest.tx"/></objectgroup>'
    room = studio.compile(studio.map(body, name="maps/room.tmx")).room
    assert room.objects[1].tile == ("stone", 4, 0)


def test_the_object_wins_over_its_template_then_its_tile_then_the_schema(studio):
    tile = f'<tile id="0" type="Bat">{studio.properties({"hp": 5})}</tile>'
    sheet = '<tileset name="bats" tilewidth="16" tileheight="16"><image source="tiles.png"/>'
    studio.write("bats.tsx", f"{sheet}{tile}</tileset>")
    inside = '<tileset firstgid="1" source="bats.tsx"/>' + studio.object(0, "", 'gid="1"', hp=4)
    studio.write("bat.tx", f"<template>{inside}</template>")
    objects = [
        studio.object(1, "", 'gid="1"', hp=0),
        studio.object(2, "", 'gid="1"'),
        studio.object(3, "Bat", 'gid="2"'),
        studio.object(4, "", 'template="bat.tx"'),
        studio.object(5, "", 'template="bat.tx"', hp=0),
    ]
    values = studio.compile(studio.objects(*objects, tiles=tile)).room.values
    # What a pack leaves out keeps the schema's default.
    assert values == {1: {"hp": 0}, 2: {"hp": 5}, 3: {}, 4: {"hp": 4}, 5: {"hp": 0}}
    bat = next(x for x in load_schema("game.yaml").prefabs if x.name == "Bat")
    assert bat.fields[1].default == Constant(3)


def encoded(cells, compression):
    packers = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress}
    pack = packers.get(compression) or pytest.importorskip("zstandard").compress
    return base64.b64encode(pack(struct.pack(f"<{len(cells)}I", *cells))).decode()


@pytest.mark.parametrize("form", ["xml", "xml chunks", "json", "json chunks"])
@pytest.mark.parametrize("encoding", ["csv", "elements", "", "zlib", "gzip", "zstd"])
def test_every_encoding_gives_the_same_room(studio, form, encoding):
    expected = studio.compile(studio.map(studio.layer([CELLS[:3], CELLS[3:]]), width=3)).room
    assert expected.layers[0].cells == CELLS
    is_plain, is_infinite = encoding in ("csv", "elements"), "chunks" in form
    chunks = {0: [1, 0, 8, 2, 0, 0], 2: [CELLS[2], 0, 3, 0, 0, 0], -2: [0] * 6}
    how = {} if is_plain else {"encoding": "base64", "compression": encoding}

    def data(cells):
        if not is_plain:
            return encoded(cells, encoding)
        if "json" in form:
            return cells
        if encoding == "csv":
            return ",\n".join(map(str, cells))
        return "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in cells)

    if "json" in form:
        parts = [
            {"x": x, "y": 0, "width": 2, "height": 3, "data": data(c)} for x, c in chunks.items()
        ]
        layer = {"type": "tilelayer", "width": 3, "height": 2, **how}
        layer |= {"chunks": parts} if is_infinite else {"data": data(CELLS)}
        size = {"tilewidth": 16, "tileheight": 16}
        head = {
            "orientation": "orthogonal",
            "width": 3,
            "height": 2,
            "infinite": is_infinite,
            **size,
        }
        tileset = {"firstgid": 1, "name": "tiles", "image": "tiles.png", **size}
        studio.write("room.tmx", json.dumps({**head, "tilesets": [tileset], "layers": [layer]}))
    else:
        parts = (
            f'<chunk x="{x}" y="0" width="2" height="3">{data(c)}</chunk>'
            for x, c in chunks.items()
        )
        how = {"encoding": "csv"} if encoding == "csv" else how
        head = " ".join(f'{key}="{value}"' for key, value in how.items())
        inside = "\n".join(parts) if is_infinite else data(CELLS)
        layer = f'<layer width="3" height="2"><data {head}>\n{inside}\n</data></layer>'
        studio.map(layer, width=3, infinite=int(is_infinite))
    assert studio.compile("room.tmx").room == expected


def test_a_tile_object_stands_on_its_position_and_a_rectangle_hangs_from_it(studio):
    tile = studio.object(1, "Bat", 'gid="1" x="32" y="48" width="16" height="16"')
    rectangle = studio.object(2, "Bat", 'x="32" y="32" width="16" height="16"')
    room = studio.compile(studio.objects(tile, rectangle)).room
    assert room.objects[1].bounds == room.objects[2].bounds == (32, 32, 16, 16)
    assert [spawn.at for spawn in room.spawns] == [(40, 40)] * 2


def test_a_lever_points_at_a_later_door_at_nothing_or_at_a_missing_id(studio):
    def lever(target):
        layers = studio.object(7, "Lever", door=("object", target)), studio.object(2, "Door")
        return studio.map("\n".join(f"<objectgroup>{each}</objectgroup>" for each in layers))

    room = studio.compile(lever(2)).room
    assert room.values[7] == {"door": "object 2"}
    assert [spawn.id for spawn in room.spawns] == [2, 7]
    assert studio.compile(lever(0)).room.values[7] == {"door": None}
    for schema in ("game.yaml", None):
        studio.refused(lever(99), "room.tmx:3:", "object 7: it links to object 99", schema=schema)
