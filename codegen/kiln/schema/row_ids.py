"""The number that stands for a row's key in a running game."""

_OFFSET_BASIS = 0xCBF2_9CE4_8422_2325
_PRIME = 0x100_0000_01B3
_BITS = (1 << 64) - 1


def row_id(key: str) -> int:
    """As `kiln::detail::row_id` has it: the 64-bit FNV-1a of the key, or 0 for no row."""
    if not key:
        return 0
    result = _OFFSET_BASIS
    for byte in key.encode():
        result = (result ^ byte) * _PRIME & _BITS
    return result
