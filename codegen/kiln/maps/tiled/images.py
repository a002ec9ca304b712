"""Finds images and their sizes. Their pixels are decoded at run time."""

import struct
from pathlib import Path

from kiln.base.diagnostics import Mistake
from kiln.maps.tiled import limits
from kiln.maps.tiled.cells import decode_base64
from kiln.maps.tiled.element import Element
from kiln.maps.tiled.files import Files, named_path
from kiln.maps.tiled.model import Image

# SDL_image reads these too. Their size is taken on Tiled's word.
_OTHER_FORMATS = {".tga", ".tif", ".tiff", ".svg", ".pbm", ".pgm", ".ppm", ".xpm", ".pcx", ".qoi"}
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def read_image(parent: Element, files: Files) -> Image | None:
    """Like Tiled, it believes the image over the size that was saved with the map."""
    element = parent.first("image")
    if element is None:
        return None
    path: Path | None = None
    if element.string("source"):
        path = named_path(element, "source")
        data = files.image_data(path, element.location)
    elif embedded := element.first("data"):
        data = decode_base64(embedded)
    else:
        return None

    name = f"the image '{path}'" if path else "this embedded image"
    try:
        size = _size(data)
    except (struct.error, IndexError):
        raise Mistake(element.location, f"{name} is cut short", "save it again") from None
    if size is None and data and path and path.suffix.lower() in _OTHER_FORMATS:
        size = element.integer("width", None), element.integer("height", None)
    if size is None:
        hint = "save it as PNG, JPEG, GIF, BMP or WebP"
        if data.startswith(b"version https://git-lfs"):
            hint = "it is a Git LFS pointer: run `git lfs pull`"
        raise Mistake(element.location, f"{name} is in no format that Kiln knows", hint)
    if not all(0 < side <= limits.IMAGE_SIDE for side in size):
        message = f"{name} is {size[0]} by {size[1]}; the limits are 1 to {limits.IMAGE_SIDE:,}"
        raise Mistake(element.location, message)
    return Image(path, data, size[0], size[1], element.color("trans"))


def _size(data: bytes) -> tuple[int, ...] | None:
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return _png_size(data)
    if data.startswith(b"\xff\xd8"):
        return _jpeg_size(data)
    if data.startswith(b"GIF8"):
        return struct.unpack_from("<HH", data, 6)
    if data.startswith(b"BM"):
        is_old = data[14] == 12
        return tuple(map(abs, struct.unpack_from("<HH" if is_old else "<ii", data, 18)))
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return _webp_size(data)
    return None


def _png_size(data: bytes) -> tuple[int, ...]:
    """Walks to the last chunk, since a paint program may be only half way through saving."""
    offset, chunk = 8, b""
    while chunk != b"IEND":
        length, chunk = struct.unpack_from(">I4s", data, offset)
        offset += length + 12
    return struct.unpack_from(">II", data, 16)


def _jpeg_size(data: bytes) -> tuple[int, ...]:
    offset = 2
    while (marker := data[offset + 1]) not in _JPEG_FRAMES:
        offset += 1 if marker == 0xFF else 2 + struct.unpack_from(">H", data, offset + 2)[0]
    return struct.unpack_from(">HH", data, offset + 5)[::-1]


def _webp_size(data: bytes) -> tuple[int, ...]:
    if data[12:16] == b"VP8X":
        return tuple(int.from_bytes(x, "little") + 1 for x in struct.unpack_from("3s3s", data, 24))
    if data[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", data, 26))
