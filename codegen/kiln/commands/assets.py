"""`kiln assets FILE... -o PACK [--grid NAME=WxH] [--list]`: check and pack a game's assets."""

import argparse
import re
from pathlib import Path

from kiln.assets.gather import SUFFIXES, Assets
from kiln.assets.model import Asset, Point
from kiln.assets.pack import pack_bytes
from kiln.base.diagnostics import did_you_mean, printable
from kiln.base.errors import CommandError
from kiln.commands.packs import add_pack_arguments, write_pack


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", metavar="FILE", type=Path, nargs="+", help="a sheet, an image, a font or a sound"
    )
    add_pack_arguments(parser)
    parser.add_argument(
        "--grid",
        metavar="NAME=WxH",
        type=_grid,
        action="append",
        default=[],
        help="cut the image NAME into frames of this size; may be repeated",
    )
    parser.add_argument("--list", action="store_true", help="print the names that a game can use")


def run(arguments: argparse.Namespace) -> int:
    grids = dict(arguments.grid)
    images = [path.stem for path in arguments.files if path.suffix.lower() == ".png"]
    for name in sorted(grids.keys() - images):
        hint = did_you_mean(name, images, "a grid is named as its PNG file is, without the suffix")
        raise CommandError(f"there is no image for the grid '{name}'\n  hint: {hint}", status=2)

    assets = Assets(arguments.files, grids)
    write_pack(pack_bytes(assets.items), arguments, assets.files.inputs, SUFFIXES)
    if arguments.list:
        for asset in assets.items:
            print(*map(printable, _describe(asset)), sep="\n")
    return 0


def _grid(text: str) -> tuple[str, Point]:
    found = re.fullmatch(r"(.+)=([1-9][0-9]{0,4})x([1-9][0-9]{0,4})", text)
    if not found:
        raise argparse.ArgumentTypeError(f"write a grid as hero=16x24, not '{text}'")
    return found[1], Point(int(found[2]), int(found[3]))


def _describe(asset: Asset) -> list[str]:
    if asset.sheet is None:
        return [f"{asset.kind.noun} {asset.name}"]
    sheet = asset.sheet
    size, rows = sheet.frames[0].size, len(sheet.frames) // sheet.columns
    lines = [f"sprite {asset.name}: {sheet.columns} by {rows} frames of {size.x}x{size.y}"]
    for name, animation in sheet.animations.items():
        steps = " ".join(
            f"{column}:{sheet.frames[column].duration}" for column in animation.columns
        )
        lines.append(f"  {name}: {'loop' if animation.loops else 'once'} {steps}")
    return lines
