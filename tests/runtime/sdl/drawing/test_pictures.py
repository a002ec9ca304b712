"""Rooms look as they do in Tiled: `tmxrasterizer` is the reference.

Tiles are noise, so that a wrong flip, place or order cannot go unseen. Opaque tiles must match
exactly. Each scene that blends states its tolerance, the largest difference measured for it.
"""

import os
import random
import subprocess

import pytest
from PIL import Image, ImageChops

from kiln.cli import main
from support.paths import BUILD

COLUMNS, ROWS = 9, 7
FLIPS = [bits << 29 for bits in range(8)]
KEY = (255, 0, 255)


def tag(element, *children, **attributes):
    listed = "".join(f' {name}="{value}"' for name, value in attributes.items())
    return f"<{element}{listed}>{''.join(children)}</{element}>\n"


class Scene:
    """A map in the making. Its methods return XML, or the global ids of new tiles."""

    def __init__(self, folder):
        self.folder = folder
        self.random = random.Random(1)
        self.map = {"width": COLUMNS, "height": ROWS, "tilewidth": 8, "tileheight": 8}
        self.tilesets = []
        self.next_gid = 1
        self.next_id = 1
        self.images = 0
        self.corner = (0, 0)  # of the room, in the map
        self.margin = (0, 0)  # that the reference adds at the top left, for layers with offsets
        self.rounding = 0  # by how many 255ths SDL may differ: it truncates up to 3 in each blend
        self.tolerance = 0  # by how many 255ths Tiled may differ, since it rounds in its own way

    def image(self, size, alphas=(255,), mode="RGBA", trans=None, suffix="png"):
        def pixel():
            keyed = trans and self.random.random() < 0.4
            return (*(KEY if keyed else self.random.randbytes(3)), self.random.choice(alphas))

        picture = Image.new("RGBA", size)
        pixels = [pixel() for _ in range(16 if mode == "P" else size[0] * size[1])]
        if mode == "P":
            picture = Image.new("P", size)
            picture.putpalette(b"".join(map(bytes, pixels)), "RGBA")
            pixels = self.random.choices(range(16), k=size[0] * size[1])
        picture.putdata(pixels)
        self.images += 1
        name = f"{self.images}.{suffix}"
        picture.convert(mode).save(self.folder / name)
        key = {"trans": trans} if trans else {}
        return tag("image", source=name, width=size[0], height=size[1], **key)

    def add_tileset(self, ids, *children, **attributes):
        first = self.next_gid
        self.next_gid += max(ids) + 1
        name = f"from {first}"
        self.tilesets.append(tag("tileset", *children, firstgid=first, name=name, **attributes))
        return [first + each for each in ids]

    def sheet(self, size=(8, 8), *children, margin=0, spacing=0, **image):
        whole = [2 * margin + 3 * side + 2 * spacing for side in size]
        layout = {"tilewidth": size[0], "tileheight": size[1], "margin": margin, "spacing": spacing}
        return self.add_tileset(range(9), self.image(whole, **image), *children, **layout)

    def collection(self, sizes, **image):
        tiles = [tag("tile", self.image(size, **image), id=each) for each, size in sizes.items()]
        return self.add_tileset(list(sizes), *tiles, tilewidth=1, tileheight=1, columns=0)

    def cells(self, gids, count, flips=FLIPS, share=0.7):
        pick = self.random.choice
        return ",".join(
            str(pick(gids) | pick(flips) if self.random.random() < share else 0)
            for _ in range(count)
        )

    def layer(self, gids, flips=FLIPS, share=0.7, **attributes):
        width, height = self.map["width"], self.map["height"]
        data = tag("data", self.cells(gids, width * height, flips, share), encoding="csv")
        return tag("layer", data, name="tiles", width=width, height=height, **attributes)

    def floor(self):
        return self.layer(self.sheet((self.map["tilewidth"], self.map["tileheight"])), share=1)

    def object(self, gid, **attributes):
        self.next_id += 1
        return tag("object", id=self.next_id, gid=gid, **attributes)

    def build(self, layers):
        text = tag("map", *self.tilesets, *layers, orientation="orthogonal", **self.map)
        (self.folder / "room.tmx").write_text(text)
        room = self.folder / "room"
        assert main(["rooms", f"{room}.tmx", "-o", f"{room}.pack"]) == 0

    def run(self, *command, **variables):
        done = subprocess.run(
            [str(word) for word in command],
            cwd=self.folder,
            env=os.environ | variables,
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == 0, done.stderr

    def ours(self, *view):
        self.run(BUILD / "tests/runtime/sdl/draw_room", "room.pack", "ours.png", *view)
        with Image.open(self.folder / "ours.png") as picture:
            return picture.convert("RGB")

    def reference(self, size, *flags):
        """Tiled's picture of the room's own bounds, on black."""
        qt = {"QT_QPA_PLATFORM": "offscreen", "XDG_RUNTIME_DIR": str(self.folder)}
        self.run("tmxrasterizer", *flags, "room.tmx", "tiled.png", **qt)
        left, top = self.margin
        with Image.open(self.folder / "tiled.png") as picture:
            assert picture.width >= left + size[0] and picture.height >= top + size[1]
            room = picture.convert("RGBA").crop((left, top, left + size[0], top + size[1]))
        return Image.alpha_composite(Image.new("RGBA", size, "black"), room).convert("RGB")


CUT_OUT = (0, 255, 255)
ANY_ALPHA = (0, 255) * 32 + tuple(range(256))
SCENES = {}


def scene(function):
    SCENES[function.__name__] = function
    return function


@scene
def flips(s):
    return [s.floor(), s.layer(s.sheet(alphas=CUT_OUT)), s.layer(s.sheet(), visible=0)]


@scene
def oblong_tiles_and_cells(s):
    s.map |= {"tilewidth": 10, "tileheight": 7}
    gids = s.sheet((10, 7)) + s.sheet((5, 12), alphas=CUT_OUT) + s.sheet((3, 3))
    return [s.layer(gids)]


def oversized(order):
    def make(s):
        s.map["renderorder"] = order
        return [s.layer(s.sheet((19, 26), alphas=CUT_OUT) + s.sheet(), share=0.5)]

    return make


for each in ("right-down", "right-up", "left-down", "left-up"):
    SCENES[f"oversized_{each}"] = oversized(each)


@scene
def tile_offsets(s):
    far = s.sheet((8, 11), tag("tileoffset", x=-21, y=17))
    return [s.floor(), s.layer(s.sheet((8, 8), tag("tileoffset", x=3, y=-5)) + far, share=0.4)]


@scene
def margins_and_spacing(s):
    return [s.layer(s.sheet(margin=3, spacing=2) + s.sheet(margin=1) + s.sheet(spacing=5))]


@scene
def color_keys_and_formats(s):
    gids = s.sheet(mode="RGB", trans="ff00ff") + s.sheet(mode="P", trans="#ff00ff")
    gids += s.sheet(trans="ff00ff", alphas=CUT_OUT) + s.sheet(mode="P", alphas=CUT_OUT)
    gids += s.sheet(mode="L") + s.sheet(mode="LA", alphas=CUT_OUT) + s.sheet(mode="1")
    gids += s.sheet(mode="RGB", suffix="bmp") + s.sheet(mode="RGB", suffix="jpg")
    return [s.floor(), s.layer(gids, share=1)]


@scene
def collections(s):
    gids = s.collection({7: (8, 8), 2: (13, 5), 40: (6, 21), 0: (1, 1)}, alphas=CUT_OUT)
    return [s.floor(), s.layer(gids)]


@scene
def translucent_pixels(s):
    s.tolerance = 1
    s.rounding = 6
    gids = s.sheet(alphas=ANY_ALPHA) + s.sheet((12, 12), mode="P", alphas=ANY_ALPHA)
    return [s.floor(), s.layer(gids), s.layer(gids)]


@scene
def opacity(s):
    s.tolerance = 2
    s.rounding = 6
    gids = s.sheet() + s.sheet(alphas=ANY_ALPHA)
    values = (0, 0.003, 0.1, 0.33, 0.5, 0.75, 0.999)
    return [s.floor(), *(s.layer(gids, share=0.3, opacity=each) for each in values)]


@scene
def translucency_over_nothing(s):
    s.tolerance = 2
    s.rounding = 6
    gids = s.sheet() + s.sheet(alphas=ANY_ALPHA)
    return [s.layer(gids, opacity=0.6), s.layer(gids, share=0.4), s.layer(gids, opacity=0.2)]


@scene
def tint(s):
    s.tolerance = 1
    s.rounding = 6
    gids = s.sheet() + s.sheet(alphas=CUT_OUT) + s.sheet(alphas=ANY_ALPHA)
    colors = ("#ff8040", "#000000", "#ffffff", "#ff17c3e9", "123456")
    return [s.floor(), *(s.layer(gids, share=0.4, tintcolor=each) for each in colors)]


@scene
def translucent_tint(s):
    s.tolerance = 1
    s.rounding = 4
    gids = s.sheet(alphas=CUT_OUT) + s.sheet(alphas=ANY_ALPHA)
    colors = ("#80ff8040", "#00ffffff", "#c1ffffff")
    return [s.floor(), *(s.layer(gids, tintcolor=each, opacity=0.9) for each in colors)]


@scene
def offsets(s):
    s.margin = (11, 3)
    gids = s.sheet(alphas=CUT_OUT)
    return [s.floor(), s.layer(gids, offsetx=-11, offsety=5), s.layer(gids, offsetx=2, offsety=-3)]


@scene
def fractional_offsets(s):
    gids = s.sheet(alphas=CUT_OUT)
    places = ((0.25, 1.75), (2.5, 0.5), (3.49, 4.51))
    return [s.layer(gids, [0], 0.4, offsetx=x, offsety=y) for x, y in places]


@scene
def flips_between_pixels(s):
    s.tolerance = 1
    s.rounding = None  # Tiled blurs these, and a game does not
    gids = s.sheet(alphas=CUT_OUT)
    places = ((0.25, 1.75), (2.5, 0.5), (3.49, 4.51))
    return [s.floor(), *(s.layer(gids, share=0.4, offsetx=x, offsety=y) for x, y in places)]


@scene
def groups(s):
    s.tolerance = 2
    s.rounding = 6
    gids = s.sheet(alphas=ANY_ALPHA)
    inner = s.layer(gids, opacity=0.9, tintcolor="#e0ffa0", offsetx=-2, parallaxx=1)
    middle = tag("group", inner, s.layer(gids), opacity=0.7, tintcolor="#d0f377c9", offsety=3)
    hidden = tag("group", s.layer(gids), visible=0)
    outer = tag(
        "group", middle, hidden, s.layer(gids), opacity=0.85, tintcolor="#9bd1fe", offsetx=6
    )
    return [s.floor(), outer]


@scene
def infinite(s):
    s.map["infinite"] = 1
    s.corner = (-128, -256)
    gids = s.sheet() + s.sheet((14, 14), alphas=CUT_OUT)

    def layer(*corners):
        chunks = [
            tag("chunk", s.cells(gids, 256), x=x, y=y, width=16, height=16) for x, y in corners
        ]
        return tag("layer", tag("data", *chunks, encoding="csv"), width=COLUMNS, height=ROWS)

    return [layer((-16, -32), (0, -16), (-16, -16)), layer((0, 0), (0, -16))]


@scene
def image_layers(s):
    s.tolerance = 1
    s.rounding = 4
    s.margin = (4, 0)
    return [
        tag("imagelayer", s.image((13, 9)), repeatx=1, repeaty=1, offsetx=5, offsety=2),
        tag(
            "imagelayer", s.image((20, 6), ANY_ALPHA), repeatx=1, offsetx=0, offsety=30, opacity=0.8
        ),
        tag(
            "imagelayer", s.image((5, 11), ANY_ALPHA), repeaty=1, offsetx=40, tintcolor="#c080ff40"
        ),
        tag("imagelayer", s.image((30, 20), trans="ff00ff"), offsetx=-4, offsety=7),
        tag("imagelayer", name="with no image"),
    ]


@scene
def tile_objects(s):
    s.tolerance = 1
    s.rounding = 3
    gids = s.sheet((10, 14), tag("tileoffset", x=2, y=-1), alphas=CUT_OUT)
    objects = [
        s.object(gid | flip, x=s.random.randrange(60), y=s.random.randrange(60), rotation=turn)
        for gid, flip, turn in zip(
            gids, FLIPS[::2] * 2, (0, 0, 0, 0, 90, 180, -90, 270), strict=False
        )
    ]
    hidden = s.object(gids[0], x=30, y=30, visible=0)
    return [s.floor(), tag("objectgroup", *objects, hidden, offsetx=3, opacity=0.8)]


@scene
def animations(s):
    frames = [tag("frame", tileid=tile, duration=ms) for tile, ms in ((4, 100), (0, 50), (7, 200))]
    return [s.layer(s.sheet((8, 8), tag("tile", tag("animation", *frames), id=0))[:2])]


@scene
def taller_than_a_texture(s):
    s.map |= {"width": 1, "height": 2100}
    return [s.layer(s.sheet((8, 13), alphas=CUT_OUT))]


def difference(a, b):
    """The most by which any channel of any pixel differs."""
    assert a.size == b.size
    return max(high for _, high in ImageChops.difference(a, b).getextrema())


@pytest.mark.parametrize("name", SCENES)
def test_a_room_looks_as_in_tiled(name, tmp_path):
    s = Scene(tmp_path)
    s.build(SCENES[name](s))
    ours = s.ours()
    assert len(ours.getcolors(1 << 24)) > 100
    assert difference(ours, s.reference(ours.size)) <= s.tolerance
    if s.rounding is None:
        return

    # A game shows the same through SDL, in a view of the whole and in one that cuts through tiles.
    whole = (0, 0, ours.width, min(ours.height, 4096))
    for left, top, right, bottom in (whole, (3, 13, min(ours.width, 50), 42)):
        shown = s.ours(s.corner[0] + left, s.corner[1] + top, right - left, bottom - top, 0)
        assert difference(shown, ours.crop((left, top, right, bottom))) <= s.rounding


def test_animations_keep_time_with_tiled(tmp_path):
    s = Scene(tmp_path)
    s.build(animations(s))
    for time_ms in (99, 101, 151, 349, 351 + 350):
        ours = s.ours(0, 0, COLUMNS * 8, ROWS * 8, time_ms)
        assert difference(ours, s.reference(ours.size, "--advance-animations", time_ms)) == 0


def test_a_translucent_tint_lets_opaque_tiles_be_seen_through(tmp_path):
    """Tiled 1.8 darkens them instead, a bug since mended, so its opacity is the reference."""
    s = Scene(tmp_path)
    floor, tiles = s.floor(), s.layer(s.sheet(), tintcolor="#80ff8040")
    s.build([floor, tiles])
    ours = s.ours()
    s.build([floor, tiles.replace('"#80ff8040"', '"#ff8040" opacity="0.505"')])
    assert difference(ours, s.reference(ours.size)) <= 1
