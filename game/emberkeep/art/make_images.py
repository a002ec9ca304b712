#!/usr/bin/env python3
"""Draws each art file in tiles/ as a PNG in ../rooms/, where Tiled and the maps find it.

A file's sprites are laid out in order, like words on a page, so one that is added at the end
changes no tile's id. Run this after editing tiles/ or palette.txt, and commit the images.
"""

import argparse
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

ART = Path(__file__).resolve().parent
PAGE_WIDTH = 320

Palette = dict[str, bytes]


class ArtError(Exception):
    """A mistake in an art file, with its place."""


@dataclass
class Sprite:
    """All of a sprite's frames, side by side as in its text."""

    width: int = 0
    rows: list[bytes] = field(default_factory=list)


def lines_of(path: Path) -> list[tuple[str, list[str]]]:
    """The place and the words of each line that is neither blank nor a comment."""
    lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    return [
        (f"{path}:{number}", words)
        for number, line in enumerate(lines, 1)
        if (words := line.split()) and not words[0].startswith("#")
    ]


def read_palette(path: Path) -> Palette:
    palette = {".": bytes(4)}
    for place, words in lines_of(path):
        if not re.fullmatch(r"color \S ([0-9a-fA-F]{2}){3,4}", " ".join(words)):
            raise ArtError(f"{place}: expected `color LETTER RRGGBB` or `color LETTER RRGGBBAA`")
        palette[words[1]] = bytes.fromhex(words[2]).ljust(4, b"\xff")
    return palette


def read_sprites(path: Path, palette: Palette) -> list[Sprite]:
    sprites: list[Sprite] = []
    for place, words in lines_of(path):
        if words[0] == "sprite":
            sprites.append(Sprite())
            continue
        if not sprites:
            raise ArtError(f"{place}: expected `sprite NAME`")
        sprite, letters = sprites[-1], "".join(words)
        if unknown := set(letters) - palette.keys():
            raise ArtError(f"{place}: {min(unknown)!r} is not in the palette")
        if len(letters) > PAGE_WIDTH:
            raise ArtError(f"{place}: {len(letters)} pixels, but at most {PAGE_WIDTH} fit")
        if sprite.rows and len(letters) != sprite.width:
            raise ArtError(f"{place}: {len(letters)} pixels, but the row above has {sprite.width}")
        sprite.width = len(letters)
        sprite.rows.append(b"".join(palette[letter] for letter in letters))
    if not any(sprite.rows for sprite in sprites):
        raise ArtError(f"{path}: there are no pixels to draw")
    return sprites


def lay_out(sprites: list[Sprite]) -> list[tuple[int, int]]:
    """The top left corner of each sprite."""
    corners = []
    x = y = bottom = 0
    for sprite in sprites:
        if x + sprite.width > PAGE_WIDTH:
            x, y = 0, bottom
        corners.append((x, y))
        x += sprite.width
        bottom = max(bottom, y + len(sprite.rows))
    return corners


def draw(sprites: list[Sprite]) -> Image.Image:
    placed = list(zip(sprites, lay_out(sprites), strict=True))
    page = Image.new("RGBA", (PAGE_WIDTH, max(y + len(sprite.rows) for sprite, (_, y) in placed)))
    for sprite, corner in placed:
        size = (sprite.width, len(sprite.rows))
        page.paste(Image.frombytes("RGBA", size, b"".join(sprite.rows)), corner)
    return page


def is_current(path: Path, page: Image.Image) -> bool:
    """Compares pixels, since two versions of zlib may write different bytes for them."""
    try:
        with Image.open(path) as saved:
            return bool(
                saved.size == page.size and saved.convert("RGBA").tobytes() == page.tobytes()
            )
    except OSError:
        return False


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if one is stale")
    parser.add_argument("art", nargs="?", type=Path, default=ART, help="another game's art folder")
    arguments = parser.parse_args()
    art, check = arguments.art.resolve(), arguments.check
    try:
        palette = read_palette(art / "palette.txt")
        pages = {
            art.parent / "rooms" / f"{source.stem}.png": draw(read_sprites(source, palette))
            for source in sorted((art / "tiles").glob("*.txt"))
        }
        stale = [path for path, page in pages.items() if not is_current(path, page)]
        for path in stale:
            if check:
                print(f"{path} is out of date: run {__file__} {art}", file=sys.stderr)
            else:
                pages[path].save(path, optimize=True)
                print(f"wrote {path}")
    except (ArtError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 1 if check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
