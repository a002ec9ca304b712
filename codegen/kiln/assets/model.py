"""What a pack of assets holds."""

import enum
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

MOST_FRAMES = 65_536  # in a sheet, and in one animation with its repeats written out
USUAL_DURATION = 100  # in milliseconds, for frames that state none


class Kind(enum.Enum):
    """Numbered as `kiln::detail::Asset::Kind` is."""

    SHEET = 0
    FONT = 1
    EFFECT = 2  # a sound that is short enough to decode before the game starts
    LONG_SOUND = 3

    @property
    def noun(self) -> str:
        """Assets clash only if they share both this and their name."""
        return {Kind.SHEET: "sprite", Kind.FONT: "font"}.get(self, "sound")


class Point(NamedTuple):
    x: int
    y: int


_TOP_LEFT = Point(0, 0)


@dataclass
class Frame:
    corner: Point  # in the image
    trimmed_size: Point  # when it is upright
    size: Point
    offset: Point = _TOP_LEFT  # of what was kept, in the untrimmed frame
    anchor: Point = _TOP_LEFT
    rotated: bool = False  # whether the image holds it a quarter turn clockwise
    duration: int = USUAL_DURATION


@dataclass
class Animation:
    columns: list[int]
    loops: bool = True


@dataclass
class Sheet:
    frames: list[Frame]  # row by row
    columns: int
    animations: dict[str, Animation] = field(default_factory=dict)  # by their whole names


@dataclass
class Asset:
    kind: Kind
    name: str
    path: Path  # of `data`, which for a sheet is its image
    data: bytes
    sheet: Sheet | None = None
