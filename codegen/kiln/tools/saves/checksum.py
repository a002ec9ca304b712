"""XXH64 with a seed of zero."""

import struct

_MASK = 2**64 - 1
_PRIME1 = 0x9E3779B185EBCA87
_PRIME2 = 0xC2B2AE3D27D4EB4F
_PRIME3 = 0x165667B19E3779F9
_PRIME4 = 0x85EBCA77C2B2AE63
_PRIME5 = 0x27D4EB2F165667C5


def checksum(data: bytes) -> int:
    whole = len(data) - len(data) % 32
    total = _PRIME5
    if whole:
        a, b, c, d = (_PRIME1 + _PRIME2) & _MASK, _PRIME2, 0, -_PRIME1 & _MASK
        for w, x, y, z in struct.iter_unpack("<4Q", memoryview(data)[:whole]):
            a, b, c, d = _stir(a, w), _stir(b, x), _stir(c, y), _stir(d, z)
        total = _rotate(a, 1) + _rotate(b, 7) + _rotate(c, 12) + _rotate(d, 18)
        for lane in (a, b, c, d):
            total = (total ^ _stir(0, lane)) * _PRIME1 + _PRIME4
    total += len(data)

    rest = data[whole:]
    while len(rest) >= 8:
        word, rest = int.from_bytes(rest[:8], "little"), rest[8:]
        total = _rotate(total ^ _stir(0, word), 27) * _PRIME1 + _PRIME4
    if len(rest) >= 4:
        word, rest = int.from_bytes(rest[:4], "little"), rest[4:]
        total = _rotate(total ^ word * _PRIME1, 23) * _PRIME2 + _PRIME3
    for byte in rest:
        total = _rotate(total ^ byte * _PRIME5, 11) * _PRIME1

    total &= _MASK
    total = (total ^ total >> 33) * _PRIME2 & _MASK
    total = (total ^ total >> 29) * _PRIME3 & _MASK
    return total ^ total >> 32


def _rotate(number: int, bits: int) -> int:
    number &= _MASK
    return (number << bits | number >> 64 - bits) & _MASK


def _stir(lane: int, word: int) -> int:
    return _rotate(lane + word * _PRIME2, 31) * _PRIME1 & _MASK
