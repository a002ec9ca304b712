"""Writes small maps, runs `kiln rooms` on them, and reads the pack as docs/pack-format.md says."""

import os
import shutil
import struct
import subprocess
import zlib
from pathlib import Path
from types import SimpleNamespace as Record

import pytest

from kiln.cli import main

FIXTURES = Path(__file__).parent / "fixtures"
SHAPES = ["rectangle", "ellipse", "point", "polygon", "polyline", "text", "tile", "capsule"]
FORMATS = {"bool": "?", "i8": "b", "i16": "h", "i32": "i", "i64": "q", "f32": "f", "f64": "d"}
FORMATS |= {"u8": "B", "u16": "H", "u32": "I", "u64": "Q", "rng": "Q"}


class Cursor:
    def __init__(self, data):
        self.data, self.at = data, 0

    def many(self, form):
        values = struct.unpack_from("<" + form, self.data, self.at)
        self.at += struct.calcsize("<" + form)
        return values

    def one(self, form="I"):
        return self.many(form)[0]

    def blob(self):
        return self.one(f"{self.one()}s")

    def text(self):
        return self.blob().decode()

    def list(self, read):
        return [read() for _ in range(self.one())]

    def points(self):
        return self.list(lambda: self.many("2f"))


class PackReader(Cursor):
    """Follows every index, so that rooms from different packs can be compared."""

    def pack(self):
        body = self.data[20:]
        assert self.many("8s3I") == (b"KILNPACK", 2, len(body), zlib.crc32(body))
        self.sources = self.list(self.text)
        self.images = self.list(self.image)
        self.tilesets = self.list(self.tileset)
        self.prefabs = self.list(lambda: (self.text(), self.text()))
        self.arguments = self.list(lambda: (self.prefabs[self.one()], self.many("3?"), self.blob()))
        self.tables = self.list(lambda: (self.many("2f"), self.one(), list(self.blob())))
        self.outlines = self.list(self.points)
        self.footprints = self.list(lambda: dict(self.list(self.footprint)))
        self.rooms = {room.name: room for room in self.list(self.read_room)}
        self.room = next(iter(self.rooms.values()))
        assert self.at == len(self.data)
        return self

    def properties(self, owner):
        def read():
            return self.text(), self.text(), self.one("f") if self.one("?") else None

        listed = self.list(read)
        owner.properties = {name: text for name, text, _ in listed}
        owner.numbers = {name: number for name, _, number in listed if number is not None}
        return owner

    def footprint(self):
        return self.many("IB"), (self.one("B"), self.list(self.wall))

    def image(self):
        name, keyed, key = self.text(), self.one("?"), self.many("4B")
        return Record(name=name, key=key if keyed else None, data=self.blob())

    def tileset(self):
        head = Record(name=self.text(), offset=self.many("2f"), fitting=self.many("2?"))
        head.tiles = {tile.id: tile for tile in self.list(self.tile)}
        return self.properties(head)

    def tile(self):
        tile = Record(id=self.one(), type=self.text(), image=self.images[self.one()])
        tile.source, tile.frames = self.many("4i"), self.list(lambda: self.many("2I"))
        return self.properties(tile)

    def tile_ref(self):
        return self.tilesets[self.one()].name, self.one(), self.one("B")

    def read_room(self):
        room = Record(name=self.text(), path=self.text(), position=self.many("2f"))
        room.bounds, room.cell, room.order = self.many("4f"), self.many("2i"), self.one("B")
        room.background, room.parallax_origin = self.many("4B"), self.many("2f")
        self.properties(room)
        room.tilesets = dict(self.list(lambda: (self.one(), self.tilesets[self.one()])))
        room.layers = self.list(self.layer)
        room.objects = {x.id: x for layer in room.layers for x in getattr(layer, "objects", ())}
        room.walls, room.urgent, room.spawns = (
            self.list(self.wall),
            self.one(),
            self.list(self.spawn),
        )
        room.layer_keys, room.stacks = self.list(self.one), self.list(lambda: self.list(self.one))
        room.footprints = dict(self.list(lambda: (self.one(), self.footprints[self.one()])))
        for spawn in room.spawns:
            targets = [None, *(f"object {room.spawns[index].id}" for index in spawn.links)]
            spawn.values = read_value(Cursor(spawn.values), spawn.signature, targets)
        room.values = {spawn.id: spawn.values for spawn in room.spawns}
        return room

    def layer(self):
        layer = Record(name=self.text())
        kind, layer.visible, layer.front, layer.blend, layer.opacity = self.many("B??Bf")
        layer.tint, layer.offset, layer.parallax = self.many("4B"), self.many("2f"), self.many("2f")
        self.properties(layer)
        if kind == 0:
            layer.area = self.many("4i")
            layer.cells = list(self.many(f"{layer.area[2] * layer.area[3]}I"))
        elif kind == 1:
            layer.objects = self.list(self.object)
        elif kind == 2:
            layer.image, layer.repeats = self.images[self.one()], self.many("2?")
        else:
            layer.decorations = self.list(lambda: (*self.tile_ref(), *self.many("2f")))
        return layer

    def object(self):
        item = Record(
            id=self.one(), type=self.text(), name=self.text(), shape=SHAPES[self.one("B")]
        )
        item.visible, item.spawns, item.opacity = self.many("2?f")
        item.bounds, item.box, item.pivot = self.many("4f"), self.many("4f"), self.many("2f")
        item.rotation, item.points, item.text = self.one("f"), self.points(), self.text()
        self.properties(item)
        item.tile = self.tile_ref() if item.shape == "tile" else None
        return item

    def wall(self):
        kind, at = self.one("B"), self.many("2f")
        if kind == 0:
            return ("table", at, *self.tables[self.one()])
        body = at, self.many("2f"), *self.many("2B")
        return ("box", *body) if kind == 1 else ("outline", *body, self.outlines[self.one()])

    def spawn(self):
        spawn = Record(id=self.one())
        (spawn.prefab, spawn.signature), spawn.places, spawn.values = self.arguments[self.one()]
        spawn.at, spawn.links = self.many("2f"), self.list(self.one)
        return spawn


def split(text, joint):
    parts, depth = [""], 0
    for character in text:
        depth += (character in "{(<") - (character in "})>")
        if character == joint and not depth:
            parts.append("")
        else:
            parts[-1] += character
    return parts


def read_value(cursor, signature, targets):
    if signature[0] == "{":
        fields = split(signature[1:-1], ",")
        chosen = (fields[cursor.one()].split(":", 1) for _ in range(cursor.one()))
        return {name: read_value(cursor, kind, targets) for name, kind in chosen}
    if signature[0] == "(":
        return signature[1:-1].split(",")[cursor.one()]
    keyword, _, inside = signature.partition("<")
    parts = split(inside[:-1], ";")
    if keyword in ("array", "vector", "optional", "set"):
        return cursor.list(lambda: read_value(cursor, parts[0], targets))
    if keyword == "map":
        return dict(cursor.list(lambda: [read_value(cursor, x, targets) for x in parts[:2]]))
    if keyword == "variant":
        return (index := cursor.one()), read_value(cursor, parts[index], targets)
    if signature == "entity":
        return targets[cursor.one()]
    return cursor.text() if keyword == "string" else cursor.one(FORMATS[signature])


class Studio:
    """A folder with a copy of the fixtures, the sheet tiles.png of 4 by 2 tiles, and bat.png."""

    def __init__(self, folder, capsys):
        self.folder, self.capsys, self.said = folder, capsys, ""
        shutil.copytree(FIXTURES, folder, dirs_exist_ok=True)
        self.png("tiles.png", 64, 32)
        self.png("bat.png", 24, 40)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def png(self, name, width, height):
        header = b"IHDR" + struct.pack(">2I5B", width, height, 8, 0, 0, 0, 0)
        chunks = header, b"IDAT" + zlib.compress(bytes((width + 1) * height)), b"IEND"
        framed = (struct.pack(f">I{len(x)}sI", len(x) - 4, x, zlib.crc32(x)) for x in chunks)
        return self.write(name, b"\x89PNG\r\n\x1a\n" + b"".join(framed))

    def map(self, body="", name="room.tmx", tiles="", sheet="", **attributes):
        """`body` starts on line 3. `tiles` and `sheet` go into the tileset, which is on line 2."""
        head = {"orientation": "orthogonal", "width": 2, "height": 2}
        head |= {"tilewidth": 16, "tileheight": 16, **attributes}
        image = "../" * name.count("/") + "tiles.png"
        return self.write(
            name,
            "<map " + " ".join(f'{key}="{value}"' for key, value in head.items()) + ">\n"
            f'<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" {sheet}>'
            f'<image source="{image}"/>{tiles}</tileset>\n{body}\n</map>\n',
        )

    def objects(self, *objects, **options):
        """A map with one object a line, from line 3."""
        return self.map("<objectgroup>" + "\n".join(objects) + "</objectgroup>", **options)

    @staticmethod
    def layer(cells, attributes="", inside=""):
        size = f'width="{len(cells[0])}" height="{len(cells)}"'
        data = ",".join(str(cell) for row in cells for cell in row)
        return f'<layer {size} {attributes}>{inside}<data encoding="csv">{data}</data></layer>'

    @staticmethod
    def properties(given):
        """Python's types choose Tiled's; a tuple is (type, value) or (type, value, custom type)."""

        def element(tag, value):
            kinds = {bool: "bool", int: "int", float: "float", str: "string"}
            kinds |= {dict: "class", list: "list"}
            kind, value, *custom = (
                value if isinstance(value, tuple) else (kinds[type(value)], value)
            )
            head = f'<{tag} type="{kind}" propertytype="{"".join(custom)}"'
            if kind == "class":
                return f"{head}>{Studio.properties(value)}</{tag.split()[0]}>"
            if kind == "list":
                return f"{head}>{''.join(element('item', x) for x in value)}</{tag.split()[0]}>"
            return f'{head} value="{str(value).lower() if kind == "bool" else value}"/>'

        elements = (element(f'property name="{name}"', value) for name, value in given.items())
        return f"<properties>{''.join(elements)}</properties>"

    def object(self, number, kind, attributes="", inside="", /, **properties):
        head = f'<object id="{number}" type="{kind}" {attributes}>'
        return f"{head}{inside}{self.properties(properties)}</object>"

    def run(self, *arguments):
        status = main(list(map(str, arguments)))
        self.said = self.capsys.readouterr().err
        return status

    def compile(self, *maps, schema="game.yaml"):
        options = ["--schema", schema] if schema else []
        assert self.run("rooms", *maps, "-o", "out.pack", *options) == 0, self.said
        return PackReader((self.folder / "out.pack").read_bytes()).pack()

    def warned(self, *words, warnings=1):
        assert all(word in self.said for word in words), self.said
        assert self.said.count(": warning: ") == warnings, self.said

    def refused(self, maps, *words, schema="game.yaml", mistakes=1):
        """Each of the words must be in a message, not only in the source that it shows."""
        maps = [maps] if isinstance(maps, str) else maps
        options = ["--schema", schema] if schema else []
        assert self.run("rooms", *maps, "-o", "refused.pack", *options) == 1
        said = "\n".join(line for line in self.said.split("\n") if line[5:7] != " |")
        assert all(word in said for word in words), self.said
        assert said.count(": error: ") == mistakes, self.said
        assert not (self.folder / "refused.pack").exists()


@pytest.fixture
def studio(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KILN_TRACEBACK", "1")
    return Studio(tmp_path, capsys)


@pytest.fixture
def tiled(tmp_path):
    """Runs Tiled's command line, with settings of its own."""
    if shutil.which("tiled") is None:
        pytest.skip("Tiled is not installed")
    home = tmp_path / "home"
    home.mkdir(mode=0o700)
    folders = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")
    environment = {
        **os.environ,
        **dict.fromkeys(folders, str(home)),
        "QT_QPA_PLATFORM": "offscreen",
    }

    def run(*arguments):
        command = ["tiled", *arguments]
        return subprocess.check_output(
            command, env=environment, stderr=subprocess.STDOUT, text=True, timeout=120
        )

    return run
