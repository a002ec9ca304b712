"""Turns glyphs.txt into ../assets/blaster.ttf, which is sharp at multiples of size 10."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

ART = Path(__file__).resolve().parent
UNITS_A_PIXEL = 128
SIZE, ASCENT, DESCENT = 10, 10, 2
CAPITAL_HEIGHT = 7
CEDILLA = "\N{COMBINING CEDILLA}"
ACCENTS = {
    "\N{COMBINING GRAVE ACCENT}": ["xx.", ".xx"],
    "\N{COMBINING ACUTE ACCENT}": [".xx", "xx."],
    "\N{COMBINING CIRCUMFLEX ACCENT}": [".xxx.", "xx.xx"],
    "\N{COMBINING TILDE}": [".xx.x", "x.xx."],
    "\N{COMBINING DIAERESIS}": ["xx.xx"],
    "\N{COMBINING RING ABOVE}": ["xxx", "x.x"],
    CEDILLA: [".xx", "xx."],
}


@dataclass
class Glyph:
    width: int
    runs: list[tuple[int, int, int]]  # of ink: the left end, the right end and the top


def glyph_of(rows: list[str], top: int, left: int = 0) -> Glyph:
    runs = [
        (left + run.start(), left + run.end(), top - down)
        for down, row in enumerate(rows)
        for run in re.finditer("x+", row)
    ]
    return Glyph(len(rows[0]), runs)


def read_glyphs() -> dict[str, Glyph]:
    glyphs = {" ": Glyph(3, []), "\N{NO-BREAK SPACE}": Glyph(3, [])}
    _, *blocks = (ART / "glyphs.txt").read_text(encoding="utf-8").strip().split("\n\n")
    for block in blocks:
        for letter, *rows in zip(*(line.split() for line in block.split("\n")), strict=True):
            glyphs[letter] = glyph_of(rows, CAPITAL_HEIGHT)
    return glyphs


def accented(letter: str, glyphs: dict[str, Glyph]) -> Glyph:
    plain, accent = tuple(unicodedata.normalize("NFD", letter))
    base = glyphs["\N{LATIN SMALL LETTER DOTLESS I}" if plain == "i" else plain]
    rows = ACCENTS[accent]
    top = 0 if accent == CEDILLA else max(top for _, _, top in base.runs) + 1 + len(rows)
    mark = glyph_of(rows, top, left=max(base.width - len(rows[0]), 0) // 2)
    return Glyph(max(base.width, mark.width), base.runs + mark.runs)


def outline(glyph: Glyph) -> object:
    pen = TTGlyphPen(None)
    for run in glyph.runs:
        left, right, top = (UNITS_A_PIXEL * length for length in run)
        pen.moveTo((left, top - UNITS_A_PIXEL))
        for corner in (left, top), (right, top), (right, top - UNITS_A_PIXEL):
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph()


def main() -> None:
    glyphs = read_glyphs()
    for letter in map(chr, range(0xC0, 0x100)):
        glyphs[letter] = glyphs.get(letter) or accented(letter, glyphs)
    names = {ord(letter): f"uni{ord(letter):04X}" for letter in glyphs}
    named = {".notdef": glyph_of(["xxxxx", *["x...x"] * 5, "xxxxx"], CAPITAL_HEIGHT)}
    named |= {names[ord(letter)]: glyph for letter, glyph in glyphs.items()}

    builder = FontBuilder(SIZE * UNITS_A_PIXEL)
    builder.setupGlyphOrder(list(named))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: outline(glyph) for name, glyph in named.items()})
    builder.setupHorizontalMetrics(
        {
            name: (
                (glyph.width + 1) * UNITS_A_PIXEL,
                min(glyph.runs, default=(0,))[0] * UNITS_A_PIXEL,
            )
            for name, glyph in named.items()
        }
    )
    ascent, descent = ASCENT * UNITS_A_PIXEL, DESCENT * UNITS_A_PIXEL
    builder.setupHorizontalHeader(ascent=ascent, descent=-descent)
    builder.setupOS2(usWinAscent=ascent, usWinDescent=descent, fsType=0)
    builder.setupNameTable({"familyName": "Arena Blaster", "styleName": "Regular"})
    builder.setupPost(keepGlyphNames=False)
    # With no dates in it, the same glyphs give the same file.
    builder.font.recalcTimestamp = False
    builder.updateHead(created=0, modified=0)
    builder.save(ART.parent / "assets/blaster.ttf")


if __name__ == "__main__":
    main()
