"""The pieces that packs are written in."""

import struct
from collections.abc import Iterable

u32 = struct.Struct("<I").pack


def blob(data: bytes) -> bytes:
    return u32(len(data)) + data


def text(value: str) -> bytes:
    return blob(value.encode(errors="surrogateescape"))  # a path's bytes need not be UTF-8


def counted(items: Iterable[bytes]) -> bytes:
    parts = list(items)
    return b"".join([u32(len(parts)), *parts])
