"""Reads the frames of a sheet's JSON, as Aseprite and TexturePacker export it."""

import math
import re
from pathlib import Path, PureWindowsPath

from kiln.assets.animations import read_animations
from kiln.assets.json_values import number, objects, optional, pair, required, whole, wrong
from kiln.assets.model import MOST_FRAMES, USUAL_DURATION, Frame, Point, Sheet
from kiln.base.diagnostics import Location, Mistake
from kiln.base.files import IMAGE_SIDE, too_many
from kiln.base.json_tree import JsonObject

_LONGEST_DURATION = 3_600_000
_EXPORT_AGAIN = "export the image and the JSON again, together"


def image_of(root: JsonObject) -> tuple[Path, Location]:
    """The sheet's image, and the place that asks for it."""
    if "frames" not in root:
        raise wrong(root, "frames", "")
    path = root.location.file
    meta = _meta(root)
    name = optional(meta, "image", str)
    if not name:
        return path.with_suffix(".png"), Location(path, 0, 0)
    # Aseprite may write a whole path, which holds only on the artist's machine.
    written = PureWindowsPath(name)
    return path.parent / (written.name if written.anchor else written.as_posix()), meta.places[
        "image"
    ]


def read_sheet(root: JsonObject, name: str, image: Point) -> Sheet:
    meta = _meta(root)
    if meta.get("size") is not None and (size := pair(meta, "size", "wh", 0, IMAGE_SIDE)) != image:
        message = f"this sheet is {size.x} by {size.y}, but its image is {image.x} by {image.y}"
        raise Mistake(meta.places["size"], message, _EXPORT_AGAIN)
    entries = _entries(root)
    frames = [_frame(entry, image) for _, entry in entries]
    _anchor_at_slice(frames, meta)
    animations = read_animations(root, meta, name, [label for label, _ in entries])
    return Sheet(frames, len(frames), animations)


def cut_grid(image: Point, cell: Point, at: Location) -> Sheet:
    if image.x % cell.x or image.y % cell.y:
        message = (
            f"this image is {image.x} by {image.y}, which is no whole grid of {cell.x}x{cell.y}"
        )
        raise Mistake(at, message, "a grid has no margin, and no gaps between its frames")
    columns, rows = image.x // cell.x, image.y // cell.y
    if columns * rows > MOST_FRAMES:
        raise too_many(at, "grid", MOST_FRAMES, "frames", "split it into several")
    corners = (Point(x * cell.x, y * cell.y) for y in range(rows) for x in range(columns))
    return Sheet([Frame(corner, cell, cell) for corner in corners], columns)


def _meta(root: JsonObject) -> JsonObject:
    return optional(root, "meta", JsonObject) or JsonObject()


def _entries(root: JsonObject) -> list[tuple[str, JsonObject]]:
    """Each frame with its name, in order."""
    frames = root["frames"]
    if isinstance(frames, JsonObject):
        entries = [
            (label, required(frames, label, JsonObject)) for label in _in_order(list(frames))
        ]
    else:
        entries = [
            (optional(each, "filename", str) or "", each) for each in objects(root, "frames")
        ]
    if not entries:
        raise Mistake(root.places["frames"], "this sheet has no frames")
    if len(entries) > MOST_FRAMES:
        raise too_many(
            root.places["frames"], "sheet", MOST_FRAMES, "frames", "split it into several"
        )
    return entries


def _in_order(labels: list[str]) -> list[str]:
    """A formatter that sorts keys puts 10 before 2, so names that only count go by their count."""
    if len({re.sub("[0-9]+", "0", label) for label in labels}) > 1:
        return labels
    return sorted(labels, key=lambda label: [n.zfill(20) for n in re.findall("[0-9]+", label)])


def _frame(entry: JsonObject, image: Point) -> Frame:
    if "vertices" in entry:
        message = "this frame is trimmed to a polygon, and may overlap others"
        raise Mistake(entry.places["vertices"], message, "set TexturePacker's trim mode to Trim")
    corner = pair(entry, "frame", "xy", 0, IMAGE_SIDE)
    kept = pair(entry, "frame", "wh", 0, IMAGE_SIDE)
    frame = Frame(corner, kept, kept, rotated=bool(optional(entry, "rotated", bool)))
    across, down = reversed(kept) if frame.rotated else kept
    if corner.x + across > image.x or corner.y + down > image.y:
        message = f"this frame reaches outside the image, which is {image.x} by {image.y}"
        raise Mistake(entry.places["frame"], message, _EXPORT_AGAIN)

    frame.duration = whole(entry, "duration", 1, _LONGEST_DURATION, USUAL_DURATION)
    if entry.get("sourceSize") is not None:
        frame.size = pair(entry, "sourceSize", "wh", 0, IMAGE_SIDE)
    if place := optional(entry, "spriteSourceSize", JsonObject):
        x, y = pair(entry, "spriteSourceSize", "xy", -IMAGE_SIDE, IMAGE_SIDE)
        # Aseprite counts its inner padding in the one size, but not in the other.
        padding_x = max(kept.x - whole(place, "w", 0, IMAGE_SIDE, kept.x), 0) // 2
        padding_y = max(kept.y - whole(place, "h", 0, IMAGE_SIDE, kept.y), 0) // 2
        frame.offset = Point(x - padding_x, y - padding_y)
    # TexturePacker calls it an anchor in its export for PixiJS.
    if pivot := optional(entry, "pivot", JsonObject) or optional(entry, "anchor", JsonObject):
        shares = (number(pivot, axis, -IMAGE_SIDE, IMAGE_SIDE) for axis in "xy")
        # The middle of an odd size is its middle pixel.
        pixels = (
            math.ceil(share * side - 0.5) for share, side in zip(shares, frame.size, strict=True)
        )
        frame.anchor = _checked_anchor(Point(*pixels), pivot)
    return frame


def _anchor_at_slice(frames: list[Frame], meta: JsonObject) -> None:
    """Aseprite keeps pivots in slices. A slice's key holds from its frame on."""
    slices = (
        [key for key in objects(each, "keys") if "pivot" in key] for each in objects(meta, "slices")
    )
    keys = {whole(key, "frame", 0, MOST_FRAMES): key for key in next(filter(None, slices), [])}
    key = keys[min(keys)] if keys else None
    for index, frame in enumerate(frames):
        if key := keys.get(index, key):
            corner = pair(key, "bounds", "xy", -IMAGE_SIDE, IMAGE_SIDE)
            pivot = pair(key, "pivot", "xy", -IMAGE_SIDE, IMAGE_SIDE)
            frame.anchor = _checked_anchor(Point(corner.x + pivot.x, corner.y + pivot.y), key)


def _checked_anchor(anchor: Point, source: JsonObject) -> Point:
    if max(map(abs, anchor)) > IMAGE_SIDE:
        raise Mistake(
            source.location, f"this pivot is more than {IMAGE_SIDE:,} pixels from its frame"
        )
    return anchor
