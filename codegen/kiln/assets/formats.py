"""Finds out whether a PNG, a font or a sound is whole, so that a bad one fails the build.

The files are decoded at run time. Each function here raises `DamageError`, or `struct.error` if the
file ends too soon.
"""

import struct
import zlib

from kiln.assets.model import Point
from kiln.base.files import IMAGE_SIDE

_PNG_CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}
_FONT_TABLES = {b"cmap", b"head", b"hhea", b"hmtx", b"maxp"}
_WAV_ENCODINGS = {1, 2, 3, 6, 7, 0x11}  # PCM, ADPCM, floats, A-law, mu-law and IMA ADPCM
_WAV_EXTENSIBLE = 0xFFFE
_UNKNOWN_LENGTH = 0x7FFF_0000  # programs that write to a pipe put at least this
_MIRRORED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


class DamageError(Exception):
    """Its text follows "this image", "this font" or "this sound"."""


def png_size(data: bytes) -> Point:
    if not data.startswith(b"\x89PNG\r\n\x1a\n"):
        raise DamageError("is not a PNG file")
    width, height, depth, colors = struct.unpack_from(">IIBB", data, 16)
    if not (0 < width <= IMAGE_SIDE and 0 < height <= IMAGE_SIDE):
        raise DamageError(f"is {width} by {height}; the limits are 1 to {IMAGE_SIDE:,}")

    offset, kind, packed = 8, b"", []
    while kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", data, offset)
        body, checksum = struct.unpack_from(f">{length}sI", data, offset + 8)
        if zlib.crc32(kind + body) != checksum:
            raise DamageError(f"is damaged near byte {offset:,}")
        if kind == b"IDAT":
            packed.append(body)
        offset += length + 12
    if not _inflates_to(
        b"".join(packed), width * height * depth * _PNG_CHANNELS.get(colors, 0) // 8
    ):
        raise DamageError("has damaged pixels")
    return Point(width, height)


def _inflates_to(packed: bytes, least: int) -> bool:
    """In steps, since a large image unpacks to a gigabyte."""
    inflater, step = zlib.decompressobj(), 1 << 16
    try:
        size = sum(
            len(inflater.decompress(packed[at : at + step])) for at in range(0, len(packed), step)
        )
    except zlib.error:
        return False
    return inflater.eof and size > least


def check_font(data: bytes) -> None:
    if data[:4] not in (b"\0\1\0\0", b"true", b"OTTO"):
        raise DamageError("is not a TrueType or OpenType file")
    (count,) = struct.unpack_from(">H", data, 4)
    tables = [struct.unpack_from(">4s4xII", data, 12 + 16 * index) for index in range(count)]
    if any(start + length > len(data) for _, start, length in tables):
        raise DamageError("is cut short")
    names = {name for name, _, length in tables if length}
    if missing := _FONT_TABLES - names:
        raise DamageError(f"has no '{min(missing).decode()}' table")
    if not names & {b"glyf", b"CFF ", b"CFF2"}:
        raise DamageError("has no outlines")
    head = next(start for name, start, _ in tables if name == b"head")
    if data[head + 12 : head + 16] != b"\x5f\x0f\x3c\xf5":
        raise DamageError("has a damaged 'head' table")


def sound_seconds(data: bytes) -> float:
    """Like SDL2_mixer, it goes by the contents, not the suffix."""
    if data.startswith(b"OggS"):
        seconds = _ogg_seconds(data)
    elif data.startswith(b"RIFF") and data[8:12] == b"WAVE":
        seconds = _wav_seconds(data)
    else:
        raise DamageError("is neither a WAV nor an Ogg file")
    if seconds <= 0:
        raise DamageError("has no samples")
    return seconds


def _wav_seconds(data: bytes) -> float:
    offset, bytes_a_second = 12, 0
    while True:
        kind, length = struct.unpack_from("<4sI", data, offset)
        offset += 8
        if kind == b"data":
            break
        if kind == b"fmt ":
            encoding, channels, rate, bytes_a_second = struct.unpack_from("<HHII", data, offset)
            if encoding == _WAV_EXTENSIBLE:
                (encoding,) = struct.unpack_from("<H", data, offset + 24)
            if encoding not in _WAV_ENCODINGS or not 0 < channels <= 8 or rate == 0:
                raise DamageError(
                    "is in an encoding that SDL does not read; 16-bit PCM is one that it does"
                )
        offset += length + length % 2
    if bytes_a_second == 0:
        raise DamageError("does not say how it is encoded")
    if len(data) - offset < length < _UNKNOWN_LENGTH:
        raise DamageError("is cut short")
    return float(min(length, len(data) - offset) / bytes_a_second)


def _ogg_seconds(data: bytes) -> float:
    codec, rate = struct.unpack_from("<7s5xI", data, 28)
    if codec != b"\1vorbis":
        raise DamageError("is not Ogg Vorbis, the one kind of Ogg that Kiln plays")
    offset = samples = flags = 0
    while data.startswith(b"OggS", offset):
        flags, position, checksum, segments = struct.unpack_from("<5xBq8x4sB", data, offset)
        length = 27 + segments + sum(data[offset + 27 : offset + 27 + segments])
        (page,) = struct.unpack_from(f"{length}s", data, offset)
        if _ogg_checksum(page[:22] + bytes(4) + page[26:]) != checksum:
            raise DamageError(f"is damaged near byte {offset:,}")
        samples = max(samples, position)
        offset += length
    if not flags & 4:  # the mark of a last page
        raise DamageError(
            "is cut short" if len(data) - offset < 4 else f"is damaged near byte {offset:,}"
        )
    return samples / rate if rate else 0


def _ogg_checksum(page: bytes) -> bytes:
    """zlib's CRC in a mirror, and without its inversions."""
    crc = zlib.crc32(page.translate(_MIRRORED_BITS), 0xFFFF_FFFF) ^ 0xFFFF_FFFF
    return crc.to_bytes(4, "big").translate(_MIRRORED_BITS)
