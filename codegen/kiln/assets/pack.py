"""Writes the bytes that runtime/sdl's `read_assets` and `sheet_of` read."""

import struct
from collections.abc import Iterable

from kiln.assets.model import Animation, Asset, Frame, Sheet
from kiln.base.packing import blob, counted, text, u32

_MAGIC = b"KILNASSETS1\n"


def pack_bytes(assets: Iterable[Asset]) -> bytes:
    return _MAGIC + counted(map(_asset, assets))


def _asset(asset: Asset) -> bytes:
    head = bytes([asset.kind.value]) + text(asset.name) + text(asset.path.name)
    return head + blob(asset.data) + blob(_layout(asset.sheet) if asset.sheet else b"")


def _layout(sheet: Sheet) -> bytes:
    animations = (text(name) + _animation(each, sheet) for name, each in sheet.animations.items())
    return u32(sheet.columns) + counted(map(_frame, sheet.frames)) + counted(animations)


def _frame(frame: Frame) -> bytes:
    source = (*frame.corner, *frame.trimmed_size, frame.rotated)
    return struct.pack("<11h", *source, *frame.offset, *frame.size, *frame.anchor)


def _animation(animation: Animation, sheet: Sheet) -> bytes:
    steps = (u32(column) + u32(sheet.frames[column].duration) for column in animation.columns)
    return bytes([animation.loops]) + counted(steps)
