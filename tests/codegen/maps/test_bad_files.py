"""Damaged files, and those past the limits."""

import base64
import json
import random
import re
import sys
import tracemalloc
import zlib
from pathlib import Path

import pytest

from kiln.base import files
from kiln.maps.tiled import limits


def layer(text, how='encoding="csv"', size='width="2" height="1"'):
    return f'<layer name="a" {size}><data {how}>{text}</data></layer>'


def packed(data, compression="zlib"):
    return layer(base64.b64encode(data).decode(), f'encoding="base64" compression="{compression}"')


def chunk(x):
    return f'<chunk x="{x}" y="0" width="1" height="1">1</chunk>'


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (layer("1"), "need 2 cells, and this has only 1"),
        (layer(""), "has only 0"),
        (layer("1,2,3,4,5"), "and this has more"),
        (layer("1,x"), "'x' is not a tile's number"),
        (layer("1,4294967296"), "'4294967296' is not a tile's number"),
        (layer("1,9"), "at cell (1, 0), the tileset 'tiles' has no tile 8"),
        (layer("1,2", 'encoding="hex"'), "'encoding' is 'hex'"),
        (layer("é", 'encoding="base64"'), "not valid base64"),
        (packed(b"abc", ""), "in the middle of a cell"),
        (packed(zlib.compress(bytes(8))[:-2]), "zlib data is damaged"),
        (packed(b"nonsense", "zstd"), "zstd"),
        (packed(b"", "lzma"), "'compression' is 'lzma'"),
        (layer("", size='width="16385" height="1"'), "the limit is 16,384 a side"),
        (layer("", size='width="5000" height="5000"'), "16,777,216 in all"),
        (layer(chunk(0) + chunk(1_000_000)), "spans 1,000,001 by 1 tiles"),
        ('<layer width="1" height="1"/>', "has no data"),
        ('<imagelayer opacity="nan"/>', "within the limits of 0 to 1"),
        ('<imagelayer tintcolor="red"/>', "a colour"),
        ('<imagelayer><image source="bats.png"/></imagelayer>', "did you mean 'bat.png'?"),
        ('<imagelayer><image source="parts"/></imagelayer>', "is not a file"),
        ('<imagelayer><image source="game.yaml"/></imagelayer>', "in no format that Kiln knows"),
        ('<tileset firstgid="9" source="gone.tsx"/>' + layer("9,9"), "'gone.tsx' does not exist"),
        ('<tileset firstgid="9"><tile id="0"/></tileset>' + layer("9,9"), "has an image"),
        ('<objectgroup><object id="4" template="gone.tx"/></objectgroup>', "does not exist"),
        ('<objectgroup><object id="4" x="1e30"/></objectgroup>', "object 4: this object's 'x'"),
        (
            '<objectgroup><object id="4"><polygon points="1,2 3"/></object></objectgroup>',
            "'3' is not",
        ),
        ('<objectgroup><object id="4"><polyline points=""/></object></objectgroup>', "no points"),
        ("<group>" * 200, "deeper than the limit of 100"),
        ("<imagelayer/>" * 1025, "limit of 1,024 layers"),
        ("<<<<<<< HEAD", "not valid XML"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_has_its_line(studio, body, words):
    studio.refused(studio.map(body), "room.tmx:3:", words, schema=None)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "this map is empty"),
        ("hello", "neither XML nor JSON"),
        (b"<map \n\xff>", "a.tmx:2:1: error: this map is not UTF-8"),
        (b'<map>\r\n<a b="\xc3\xa9\xe9"/>', "a.tmx:2:8: error: this map is not UTF-8"),
        (b'\xef\xbb\xbf{\r"a": "\xe9"}', "a.tmx:2:7: error: this map is not UTF-8"),
        ('{\n"a": 1}'.encode("utf-16")[:-1], "a.tmx:2:7: error: this map is not UTF-16"),
        ('<?xml version="1.0" encoding="runes"?><map/>', "a.tmx:1:1: error: the encoding"),
        ('<?xml version="1.0" encoding="Shift_JIS"?><map/>', "a.tmx:1:1: error: the encoding"),
        ("<tileset/>", "a map is needed, and this is a tileset"),
        ('{"a": 1}', "not a file of Tiled's"),
        (
            '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><map a="&b;"/>',
            "no XML entities",
        ),
        ('{"layers": [],\n "width": 1 "height": 2}', "a.tmx:2:13: error: this is not valid JSON"),
        ('{"layers": [],\n"layers": []}', "a.tmx:2:1: error: the key 'layers' is given twice"),
        ('{"layers": 3}', "must be an array of objects"),
        ('{"layers": [], "a": "\\ud800"}', "half a surrogate pair"),
        ('{"layers": [], "a": ["\\ud800"]}', "half a surrogate pair"),
        ('{"layers": ' + "[" * 100_000, "deeper than the limit"),
        ('{"maps": [{"fileName": "a\\u0000b"}]}', "does not exist"),
        ('{"patterns": [{"regexp": "("}]}', "not a regular expression"),
        ('{"patterns": [{"regexp": "(a)"}]}', "needs two groups"),
        ('{"patterns": [{"regexp": "(c)(ave)"}]}', "not both whole numbers"),
        ('{"maps": [{"fileName": "cave.tmx"}, {"fileName": "cave.tmx", "x": 1}]}', "in two places"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_is_refused(studio, text, words):
    studio.refused(studio.write("a.tmx", text), words, schema=None)


@pytest.mark.parametrize("orientation", ["isometric", "staggered", "hexagonal", "oblique"])
def test_other_orientations_are_refused_by_name(studio, orientation):
    studio.refused(
        studio.map(orientation=orientation), "room.tmx:1:", f"'{orientation}'", schema=None
    )


@pytest.mark.parametrize("compression", ["zlib", "zstd"])
def test_no_more_is_decompressed_than_the_layer_holds(studio, compression):
    module = zlib if compression == "zlib" else pytest.importorskip("zstandard")
    room = studio.map(packed(module.compress(bytes(64 << 20), 1), compression))
    tracemalloc.start()
    studio.refused(room, "and this has more", schema=None)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 16 << 20


def test_only_zstd_needs_its_module(studio, monkeypatch):
    monkeypatch.setitem(sys.modules, "zstandard", None)
    studio.compile("cave.tmx")
    studio.refused(studio.map(packed(b"", "zstd")), "room.tmx:3:", "install python3-zstandard")


@pytest.mark.parametrize(
    ("limit", "value"),
    [
        *[("FILE_BYTES", 1000), ("ELEMENTS", 20), ("MAP_CELLS", 11), ("OBJECTS", 8)],
        *[("TILESET_TILES", 7), ("IMAGE_SIDE", 63), ("FILE_CHAIN", 0), ("WALLS", 1)],
        *[("ROOMS", 0), ("PACK_BYTES", 500), ("ROOM_NAME_BYTES", 3)],
    ],
)
def test_each_limit_is_enforced_and_named(studio, monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    monkeypatch.setattr(files, limit, value, raising=False)  # those that assets share
    assert studio.run("rooms", "cave.tmx", "-o", "out.pack") == 1
    assert re.search(f"error: .*limits? .*{value:,}", studio.said), studio.said


def test_templates_cannot_expand_for_ever(studio):
    studio.write("a.tx", '<template><object template="a.tx"/></template>')
    studio.refused(studio.objects('<object id="1" template="a.tx"/>'), "cannot use a template")
    stone = Path("parts/stone.tsx")
    stone.write_text(stone.read_text().replace('x="0" y="0"', 'template="chest.tx"'))
    studio.refused("cave.tmx", "used by a file that it uses itself")


def test_templates_cannot_multiply_without_limit(studio, monkeypatch):
    monkeypatch.setattr(limits, "TEMPLATE_BYTES", 10_000)
    studio.write("a.tx", f"<template><object><text>{'a' * 1000}</text></object></template>")
    objects = [f'<object id="{n}" template="a.tx"/>' for n in range(1, 30)]
    studio.compile(studio.objects(*objects[:5]))
    studio.refused(studio.objects(*objects), "templates", "limit of 10,000 bytes")


def test_a_pattern_cannot_match_for_ever(studio, monkeypatch):
    monkeypatch.setattr(limits, "PATTERN_SECONDS", 0.05)
    studio.map(name="1" * 60 + ".tmx")
    world = studio.write("a.world", json.dumps({"patterns": [{"regexp": r"(\d+)+-(\d+)"}]}))
    studio.refused(world, "this pattern takes more than the limit", schema=None)


def test_a_half_saved_image_is_refused(studio):
    studio.write("bat.png", Path("bat.png").read_bytes()[:-14])
    studio.refused("cave.tmx", "the image 'bat.png' is cut short", mistakes=2)


def test_two_maps_cannot_be_one_room(studio):
    studio.refused([studio.map(), studio.map(name="b/room.tmx")], "would both be the room 'room'")


@pytest.mark.parametrize("name", ["cave.tmx", "parts/stone.tsx", "parts/chest.tx", "old.json"])
def test_no_mutation_ends_in_an_internal_error(studio, name):
    text = Path(name).read_text("utf-8")
    words = list(re.finditer(r'(?<==)"[^"]*"|(?<=:)(?:"[^"]*"|\d+|\[[^][]*\]| ?\{[^{}]*\})', text))
    strings = ['""', '"0"', '"-1"', '"1.5"', '"1e999"', '"nan"', '"16777216"', '"list"', '"class"']
    others = ["null", "true", "[]", "[[1]]", "{}", '{"1":2}', "-1", "1e999", "[1.5,true]"]
    generator = random.Random(name)
    statuses = set()
    for _ in range(40):
        word, new = generator.choice(words), generator.choice(strings + others * ("json" in name))
        studio.write(name, text[: word.start()] + new + text[word.end() :])
        room = name if "json" in name else "cave.tmx"
        statuses.add(studio.run("rooms", room, "-o", "out.pack", "--schema", "game.yaml"))
    assert statuses == {0, 1}
