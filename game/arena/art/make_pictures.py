"""Packs sprites.txt into a sheet in Aseprite's form, and paints the sky and a glow.

They are written to ../assets, or to the folder that is given.
"""

import itertools
import json
import math
import random
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

ART = Path(__file__).resolve().parent
SHEET_WIDTH = 192
SCREEN = (384, 216)
DITHER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))
NEBULA = ("0b0a1c", "100e26", "171234", "201642", "2b1a50")
PLANET = ("0e0d22", "141430", "191d40", "1d2850", "213662", "274a78", "3a6c98")
STARS = ("34345e", "34345e", "34345e", "5b6494", "9aa8cf")


@dataclass
class Variant:
    tag: str
    anchor: tuple[int, int]
    duration: int
    loops: bool
    frames: list[Image.Image]


def lines_of(name: str) -> list[list[str]]:
    lines = (ART / name).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if not line.startswith("#")]


def read_variants() -> Iterator[Variant]:
    palette = {".": bytes(4)}
    for _, letter, color in filter(None, lines_of("palette.txt")):
        palette[letter] = bytes.fromhex(color + "ff")

    def picture(rows: tuple[str, ...]) -> Image.Image:
        pixels = b"".join(palette[letter] for letter in "".join(rows))
        return Image.frombytes("RGBA", (len(rows[0]), len(rows)), pixels)

    blocks = [
        list(lines) for filled, lines in itertools.groupby(lines_of("sprites.txt"), bool) if filled
    ]
    for block in blocks:
        if block[0][0] == "sprite":
            _, name, x, y, duration, mode = block.pop(0)
            numbers = itertools.count()
        frames = [picture(rows) for rows in zip(*block, strict=True)]
        yield Variant(
            f"{name} {next(numbers)}", (int(x), int(y)), int(duration), mode == "loop", frames
        )


def box(x: int, y: int, size: tuple[int, int]) -> dict[str, int]:
    return {"x": x, "y": y, "w": size[0], "h": size[1]}


def write_sheet(folder: Path) -> None:
    image = Image.new("RGBA", (SHEET_WIDTH, 1024))
    frames: list[object] = []
    tags = []
    x = y = bottom = 0
    for variant in sorted(read_variants(), key=lambda variant: variant.frames[0].height):
        last = len(frames) + len(variant.frames) - 1
        repeat = {} if variant.loops else {"repeat": "1"}
        tags.append({"name": variant.tag, "from": len(frames), "to": last, **repeat})
        for whole in variant.frames:
            left, top, *_ = ink = whole.getbbox()
            trimmed = whole.crop(ink)
            if x + trimmed.width > SHEET_WIDTH:
                x, y = 0, bottom
            image.paste(trimmed, (x, y))
            pivot = (
                round(at / side, 3) for at, side in zip(variant.anchor, whole.size, strict=True)
            )
            frames.append(
                {
                    "frame": box(x, y, trimmed.size),
                    "spriteSourceSize": box(left, top, trimmed.size),
                    "sourceSize": {"w": whole.width, "h": whole.height},
                    "pivot": dict(zip("xy", pivot, strict=True)),
                    "duration": variant.duration,
                }
            )
            x, bottom = x + trimmed.width, max(bottom, y + trimmed.height)

    image.crop((0, 0, SHEET_WIDTH, bottom)).save(folder / "sprites.png", optimize=True)
    frame_lines, tag_lines = (",\n".join(map(json.dumps, each)) for each in (frames, tags))
    text = f'{{"frames": [\n{frame_lines}\n], "meta": {{"frameTags": [\n{tag_lines}\n]}}}}\n'
    (folder / "sprites.json").write_text(text, encoding="utf-8")


def clouds(x: float, y: float) -> float:
    """From about -1 to 1: waves that each bend the next."""
    total = 0.0
    for octave in range(1, 5):
        x, y = 1.6 * x + 0.9 * y + math.sin(y + octave), 1.6 * y - 0.9 * x + math.sin(x)
        total += math.sin(x) * math.cos(y) / octave
    return total / 1.5


def sky_at(x: int, y: int) -> tuple[tuple[str, ...], float]:
    """A ramp of colors, and how far up it this pixel is, from 0 to 1."""
    across, down = (x - 262) / 150, (y - 236) / 150
    height = math.hypot(across, down)
    if height >= 1:
        stream = math.exp(-(((y - 130 + 0.33 * x) / 48) ** 2))
        halo = math.exp((1 - height) * 14) * max(0, -0.6 * across - 0.8 * down)
        return NEBULA, 0.12 + stream * (0.45 + 0.45 * clouds(x / 70, y / 55)) + 0.6 * halo
    depth = math.sqrt(1 - height**2)
    light = max(0, -0.62 * across - 0.72 * down - 0.3 * depth)
    latitude = down + 0.3 * across - 0.25 * depth + 0.025 * clouds(x / 30, y / 14)
    bands = 0.82 + 0.12 * math.sin(latitude * 23) + 0.08 * math.sin(latitude * 59)
    return PLANET, (0.14 + light) * bands


def write_sky(folder: Path) -> None:
    dice = random.Random(1)
    pixels = []
    for y, x in itertools.product(range(SCREEN[1]), range(SCREEN[0])):
        ramp, level = sky_at(x, y)
        shade = int(level * (len(ramp) - 1) + DITHER[y % 4][x % 4] / 16)
        is_star = dice.random() < 0.003 and ramp is NEBULA
        pixels.append(
            STARS[int(dice.random() * len(STARS))] if is_star else ramp[min(shade, len(ramp) - 1)]
        )
    Image.frombytes("RGB", SCREEN, bytes.fromhex("".join(pixels))).save(
        folder / "sky.png", optimize=True
    )


def write_glow(folder: Path) -> None:
    radius = 16
    offsets = [index + 0.5 - radius for index in range(2 * radius)]
    alphas = (max(0, 1 - math.hypot(x, y) / radius) ** 2 for y in offsets for x in offsets)
    pixels = b"".join(bytes([255, 255, 255, round(255 * alpha)]) for alpha in alphas)
    Image.frombytes("RGBA", (2 * radius, 2 * radius), pixels).save(
        folder / "glow.png", optimize=True
    )


if __name__ == "__main__":
    for write in write_sheet, write_sky, write_glow:
        write(Path(sys.argv[1]) if sys.argv[1:] else ART.parent / "assets")
