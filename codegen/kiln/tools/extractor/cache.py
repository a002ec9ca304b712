"""Keeps each file's facts until it, something that it includes, or its command changes."""

import contextlib
import functools
import hashlib
import json
import os
from collections.abc import Sequence
from pathlib import Path


class Cache:
    """An entry is a line that lists its inputs with their digests, and then the facts."""

    def __init__(self, folder: Path, version: str) -> None:
        self._folder = folder
        self._version = version
        self._digest = functools.cache(_digest)

    def get(self, key: Sequence[str]) -> str | None:
        try:
            heading, _, facts = self._path(key).read_text(encoding="utf-8").partition("\n")
            version, digest, inputs = json.loads(heading)
            is_sound = version == self._version and digest == _hash(facts.encode())
            if is_sound and all(self._digest(path) == then for path, then in inputs.items()):
                return facts
        except (OSError, ValueError, TypeError, AttributeError):
            pass
        return None

    def put(self, key: Sequence[str], facts: str, started_ns: int) -> None:
        """Keeps nothing if an input was saved during the parse, or the folder is read-only."""
        inputs = json.loads(facts)["inputs"]
        path = self._path(key)
        with contextlib.suppress(OSError):
            digests = {name: self._digest(name) for name in inputs}
            if any(Path(name).stat().st_mtime_ns > started_ns for name in inputs):
                return
            heading = json.dumps([self._version, _hash(facts.encode()), digests])
            self._folder.mkdir(exist_ok=True)
            temporary = path.with_suffix(f".{os.getpid()}")
            temporary.write_text(f"{heading}\n{facts}", encoding="utf-8")
            temporary.replace(path)

    def _path(self, key: Sequence[str]) -> Path:
        name = _hash(os.fsencode("\0".join(key)))
        return self._folder / f"{name}.facts"


def _digest(path: str) -> str:
    return _hash(Path(path).read_bytes())


def _hash(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=12).hexdigest()
