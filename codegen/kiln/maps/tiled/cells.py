"""Decodes a tile layer's cells from each of Tiled's encodings."""

import base64
import sys
import zlib
from array import array
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

from kiln.base.diagnostics import Location, Mistake, quote
from kiln.maps.tiled import limits
from kiln.maps.tiled.element import Element
from kiln.maps.tiled.model import Rect

Cells: TypeAlias = "array[int]"

_CELL_BYTES = 4
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_AGAIN = "save the map from Tiled again"


class CellReader:
    """Reads the layers of one map, whose limit on cells they share."""

    def __init__(self) -> None:
        self._cells = 0

    def read(self, layer: Element, is_infinite: bool) -> tuple[Rect, Cells]:
        data = layer.first("data")
        if data is None:
            raise Mistake(layer.location, "this tile layer has no data", _AGAIN)
        chunks = list(data.all("chunk"))
        if not chunks and not (is_infinite and not data.cells and not data.text.strip()):
            area = self._claim(layer)
            return area, _decode(data, data, area)

        before = self._cells
        pieces = []
        for chunk in chunks:
            area = self._claim(chunk)
            pieces.append((area, _decode(chunk, data, area)))
        area = enclosing(_occupied(*piece) for piece in pieces)
        self._cells = before
        self._count(area, layer.location)
        return area, _assemble(area, pieces)

    def _claim(self, element: Element) -> Rect:
        width, height = (element.integer(name, None, 0) for name in ("width", "height"))
        area = Rect(element.integer("x"), element.integer("y"), width, height)
        self._count(area, element.location)
        return area

    def _count(self, area: Rect, at: Location) -> None:
        check_size(area, at, "this layer")
        self._cells += area.width * area.height
        if self._cells > limits.MAP_CELLS:
            message = f"the map's layers have more than the limit of {limits.MAP_CELLS:,} cells"
            raise Mistake(at, message, "merge layers, or split the map into rooms")


def check_size(area: Rect, at: Location, subject: str) -> None:
    width, height = area.width, area.height
    if max(width, height) > limits.MAP_SIDE or width * height > limits.LAYER_CELLS:
        message = (
            f"{subject} spans {width:,} by {height:,} tiles; "
            f"the limit is {limits.MAP_SIDE:,} a side and {limits.LAYER_CELLS:,} in all"
        )
        raise Mistake(at, message, "split the map into rooms, and join them in a world")


def enclosing(areas: Iterable[Rect]) -> Rect:
    filled = [area for area in areas if area.width and area.height]
    if not filled:
        return Rect(0, 0, 0, 0)
    left, top = min(area.x for area in filled), min(area.y for area in filled)
    right = max(area.x + area.width for area in filled)
    bottom = max(area.y + area.height for area in filled)
    return Rect(left, top, right - left, bottom - top)


def decode_base64(element: Element) -> bytes:
    try:
        return base64.b64decode("".join(element.text.split()), validate=True)
    except ValueError:
        raise Mistake(element.location, "this data is not valid base64", _AGAIN) from None


def _occupied(area: Rect, cells: Cells) -> Rect:
    """Chunks are padded with empty cells, which are no part of the map."""
    left, right, filled = area.width, 0, []
    for y in range(area.height):
        row = cells[y * area.width : (y + 1) * area.width].tobytes()
        if end := len(row.rstrip(b"\0")):
            left = min(left, (len(row) - len(row.lstrip(b"\0"))) // _CELL_BYTES)
            right = max(right, (end - 1) // _CELL_BYTES + 1)
            filled.append(y)
    if not filled:
        return Rect(0, 0, 0, 0)
    return Rect(area.x + left, area.y + filled[0], right - left, filled[-1] - filled[0] + 1)


def _assemble(area: Rect, pieces: Iterable[tuple[Rect, Cells]]) -> Cells:
    result = array("I", bytes(area.width * area.height * _CELL_BYTES))
    for piece, cells in pieces:
        left = max(piece.x, area.x)
        width = min(piece.x + piece.width, area.x + area.width) - left
        bottom = min(piece.y + piece.height, area.y + area.height)
        for y in range(max(piece.y, area.y), bottom) if width > 0 else ():
            source = (y - piece.y) * piece.width + left - piece.x
            target = (y - area.y) * area.width + left - area.x
            result[target : target + width] = cells[source : source + width]
    return result


def _decode(element: Element, data: Element, area: Rect) -> Cells:
    """`element` is `data` or one of its chunks."""
    count = area.width * area.height
    if element.cells is not None:
        cells = _from_numbers(element.cells, element.location)
    elif data.choice("encoding", ("csv", "base64"), "csv") == "csv":
        words = element.text.strip().removesuffix(",").split(",", count + 1)
        cells = _from_numbers(words[: count + 1] if words != [""] else [], element.location)
    else:
        compression = data.choice("compression", ("zlib", "gzip", "zstd", "none"), "none")
        raw = decode_base64(element)
        if compression != "none":
            raw = _decompress(raw, compression, (count + 1) * _CELL_BYTES, element.location)
        if len(raw) % _CELL_BYTES:
            raise Mistake(element.location, "this data ends in the middle of a cell", _AGAIN)
        cells = array("I", raw)
        if sys.byteorder == "big":
            cells.byteswap()
    if len(cells) != count:
        found = "more" if len(cells) > count else f"only {len(cells):,}"
        message = f"{area.width} by {area.height} tiles need {count:,} cells, and this has {found}"
        raise Mistake(element.location, message, _AGAIN)
    return cells


def _from_numbers(words: Sequence[Any], at: Location) -> Cells:
    try:
        return array("I", map(int, words) if words and isinstance(words[0], str) else words)
    except (ValueError, TypeError, OverflowError):
        if any(map(_is_whole_float, words)):  # as some JSON libraries write every number
            return _from_numbers([int(x) if _is_whole_float(x) else x for x in words], at)
        wrong = next((x for x in words if not _is_gid(x, type(words[0]))), words[0])
        message = f"{quote(str(wrong).strip())} is not a tile's number, from 0 to 4294967295"
        raise Mistake(at, message, _AGAIN) from None


def _is_whole_float(word: object) -> bool:
    return isinstance(word, float) and word.is_integer()


def _is_gid(word: Any, kind: type) -> bool:
    try:
        return kind in (str, int) and isinstance(word, kind) and 0 <= int(word) < 1 << 32
    except ValueError:
        return False


def _decompress(raw: bytes, compression: str, most: int, at: Location) -> bytes:
    """Stops at `most` bytes, so that a small file cannot fill the memory."""
    damaged = Mistake(at, f"this {compression} data is damaged", _AGAIN)
    if compression != "zstd":
        stream = zlib.decompressobj(_ZLIB_OR_GZIP)
        try:
            result = stream.decompress(raw, most)
        except zlib.error:
            raise damaged from None
        if not stream.eof and len(result) < most:
            raise damaged
        return result

    try:
        import zstandard
    except ImportError:
        message = f"this is compressed with zstd, and {sys.executable} has no module zstandard"
        hint = "install python3-zstandard, or choose zlib as the map's Tile Layer Format in Tiled"
        raise Mistake(at, message, hint) from None
    try:
        return bytes(zstandard.ZstdDecompressor().stream_reader(raw).read(most))
    except zstandard.ZstdError:
        raise damaged from None
