"""The one place where a user's file becomes text."""

import json
import re

UNDECODABLE = "\ufffd"
LINE_END = r"\r\r?\n|\r|\n"  # a CRLF that was converted twice is still one

_END_OF_FILE_MARK = "\x1a"


def decode(data: bytes, errors: str = "replace") -> str:
    """Reads UTF-8, UTF-16 or UTF-32. By default, each bad byte becomes `UNDECODABLE`."""
    return data.decode(json.detect_encoding(data), errors)


def lines_of(text: str) -> list[str]:
    """The lines as an editor shows them."""
    return re.split(LINE_END, text.lstrip("\ufeff").rstrip(_END_OF_FILE_MARK))
