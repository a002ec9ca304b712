"""Times `kiln rooms` on a 1,000 by 1,000 map in each encoding, and prints a Markdown table."""

from __future__ import annotations

import base64
import gzip
import json
import os
import random
import resource
import struct
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import zstandard

CODEGEN = Path(__file__).resolve().parents[2] / "codegen"
SIDE, CHUNK, TILES, OBJECTS = 1000, 16, 256, 2000
TARGET_SECONDS = 3
REPETITIONS = 3
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
SCHEMA = """\
kiln: 1
namespace: bench
components:
  Foe: {fields: {at: vec2, hp: i32}}
prefabs:
  Bat: {params: {at: vec2, hp: i32}, components: {Foe: {at: $at, hp: $hp}}}
"""


def write_tileset(folder: Path) -> None:
    """A quarter of the tiles are solid, and one in 16 is a slope."""
    (folder / "tiles.pgm").write_bytes(b"P5 256 256 255\n" + bytes(256 * 256))
    shapes = dict.fromkeys(range(0, TILES, 4), '<object id="1" width="16" height="16"/>')
    slope = '<object id="1"><polygon points="0,16 16,0 16,16"/></object>'
    shapes |= dict.fromkeys(range(1, TILES, 16), slope)
    tiles = (f'<tile id="{n}"><objectgroup>{x}</objectgroup></tile>' for n, x in shapes.items())
    (folder / "tiles.tsx").write_text(
        '<tileset name="tiles" tilewidth="16" tileheight="16">'
        f'<image source="tiles.pgm" width="256" height="256"/>{"".join(tiles)}</tileset>'
    )


def encoded(cells: Sequence[int], compression: str) -> str:
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(cells)}I", *cells))).decode()


def chunks(cells: Sequence[int]) -> Iterator[str]:
    for top in range(0, SIDE, CHUNK):
        for left in range(0, SIDE, CHUNK):
            places = ((x, y) for y in range(top, top + CHUNK) for x in range(left, left + CHUNK))
            part = [cells[y * SIDE + x] if x < SIDE and y < SIDE else 0 for x, y in places]
            area = f'x="{left}" y="{top}" width="{CHUNK}" height="{CHUNK}"'
            yield f"<chunk {area}>{','.join(map(str, part))}</chunk>\n"


def tmx(data: str, infinite: bool = False) -> str:
    size = f'width="{SIDE}" height="{SIDE}"'
    objects = (
        f'<object id="{n + 1}" type="Bat" x="{n}" y="{n}"><properties>'
        f'<property name="hp" type="int" value="{n % 9}"/></properties></object>\n'
        for n in range(OBJECTS)
    )
    return (
        f'<map orientation="orthogonal" {size} tilewidth="16" tileheight="16" '
        f'infinite="{infinite:d}"><tileset firstgid="1" source="tiles.tsx"/>\n'
        f"<layer {size}>{data}</layer>\n<objectgroup>{''.join(objects)}</objectgroup></map>"
    )


def tmj(**data: object) -> str:
    size = {"width": SIDE, "height": SIDE}
    objects = [
        {"id": n + 1, "type": "Bat", "x": n, "y": n}
        | {"properties": [{"name": "hp", "type": "int", "value": n % 9}]}
        for n in range(OBJECTS)
    ]
    layers = [{"type": "tilelayer", **size, **data}, {"type": "objectgroup", "objects": objects}]
    head = {"orientation": "orthogonal", **size, "tilewidth": 16, "tileheight": 16}
    return json.dumps(
        head | {"tilesets": [{"firstgid": 1, "source": "tiles.tsx"}], "layers": layers}
    )


def encodings(cells: Sequence[int]) -> Iterator[tuple[str, str]]:
    yield "CSV", tmx(f'<data encoding="csv">{",".join(map(str, cells))}</data>')
    for name in PACKERS:
        data = f'<data encoding="base64" compression="{name}">{encoded(cells, name)}</data>'
        yield f"base64 {name}".strip(), tmx(data)
    elements = "".join(f'   <tile gid="{gid}"/>\n' for gid in cells)
    yield "XML elements", tmx(f"<data>{elements}</data>")
    yield "CSV chunks", tmx(f'<data encoding="csv">{"".join(chunks(cells))}</data>', infinite=True)
    yield "JSON array", tmj(data=cells)
    yield "JSON zlib", tmj(encoding="base64", compression="zlib", data=encoded(cells, "zlib"))


def cpu_seconds(folder: Path) -> float:
    command = [sys.executable, "-m", "kiln", "rooms", "map.tmx", "-o", "pack", "--schema", "s.yaml"]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, cwd=folder, env={**os.environ, "PYTHONPATH": str(CODEGEN)}, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    generator = random.Random(1)
    flips = generator.choices([0, 1 << 31, 1 << 30, 1 << 29], [13, 1, 1, 1], k=SIDE * SIDE)
    cells = [generator.randint(1, TILES) | flip for flip in flips]
    print("| Encoding | File, MB | CPU seconds | Target |\n|---|---:|---:|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_tileset(folder)
        (folder / "s.yaml").write_text(SCHEMA)
        packs = set()
        for encoding, text in encodings(cells):
            (folder / "map.tmx").write_text(text)
            seconds = sorted(cpu_seconds(folder) for _ in range(REPETITIONS))[REPETITIONS // 2]
            packs.add((folder / "pack").read_bytes())
            if len(packs) > 1:
                sys.exit(f"{encoding} gives another pack")
            verdict = f"{TARGET_SECONDS} s: {'met' if seconds < TARGET_SECONDS else 'missed'}"
            print(f"| {encoding} | {len(text) / 1e6:.1f} | {seconds:.2f} | {verdict} |", flush=True)


if __name__ == "__main__":
    main()
