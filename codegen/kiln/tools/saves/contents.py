"""A whole save as plain data, entity by entity."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kiln.tools.saves.stream import Json, StoreCode, Stream, expect, handle_text, read_body

_BLOCK_SIZE = 64


def read_save(path: Path) -> Json:
    """Raises `SaveError` for a file that is no sound save."""
    return _Contents(Stream(read_body(path))).read()


class _Contents:
    def __init__(self, stream: Stream) -> None:
        self._stream = stream
        self._blocks = 0
        self._entities: dict[int, dict[str, Any]] = {}  # by slot
        self._resources: dict[str, Json] = {}
        self._events: dict[str, Json] = {}
        self._groups: dict[str, Json] = {}

    def read(self) -> Json:
        stream = self._stream
        schema, kinds = stream.text(), stream.names()
        self._read_entities()
        for _ in range(stream.number()):
            self._read_store()
        if not stream.has_ended():
            self._read_origins(kinds + stream.names())
        expect(stream.has_ended(), "something follows its last store")
        return {
            "schema": schema,
            "resources": self._resources,
            "events": self._events,
            **({"groups": self._groups} if self._groups else {}),
            "entities": list(self._entities.values()),
        }

    def _read_entities(self) -> None:
        stream = self._stream
        self._blocks = stream.number()
        living: list[int] = []
        for block in range(self._blocks):
            _kind, alive, _retired = stream.number(), stream.number(8), stream.number(8)
            living += _slots(block, alive)
        generations = stream.numbers(self._blocks * _BLOCK_SIZE)
        _holes, _ticks = stream.numbers(2)
        for slot in living:
            self._entities[slot] = {"entity": handle_text(slot, generations[slot])}

    def _read_store(self) -> None:
        stream = self._stream
        code, name = stream.number(1), stream.name()
        expect(code <= StoreCode.GROUP, "a store is of an unknown kind")
        is_untyped = code in (StoreCode.FLAG, StoreCode.LIST, StoreCode.GROUP)
        read = dict if is_untyped else stream.value_reader()
        # A name with a slash is of what a system last saw of a store that it watches.
        section = "watched" if "/" in name else "components"
        match code:
            case StoreCode.FLAG | StoreCode.COLUMN:
                words = [stream.number(8) for _ in range(self._blocks)]
                for slot in (slot for pair in enumerate(words) for slot in _slots(*pair)):
                    self._part(slot, section)[name] = read()
            case StoreCode.POOL:
                for slot in stream.numbers(stream.number()):
                    self._part(slot, section)[name] = read()
            case StoreCode.RESOURCE:
                self._resources[name] = read()
            case StoreCode.EVENT:
                count, readers = stream.numbers(2)
                seen: Json = {stream.name(): stream.number() for _ in range(readers)}
                self._events[name] = {"waiting": [read() for _ in range(count)], "seen": seen}
            case StoreCode.INBOX:
                for slot in stream.numbers(stream.number()):
                    self._part(slot, "messages").setdefault(name, []).append(read())
            case StoreCode.LIST:
                for _ in range(stream.number()):
                    member, owner = stream.numbers(2)
                    members = self._part(owner, "lists").setdefault(name, [])
                    members.append(self._entity(member)["entity"])
            case StoreCode.GROUP:
                slots = stream.numbers(stream.number())
                self._groups[name] = [self._entity(slot)["entity"] for slot in slots]

    def _read_origins(self, names: list[str]) -> None:
        origins = self._stream.numbers(len(self._entities))
        for entity, origin in zip(self._entities.values(), origins, strict=True):
            if origin < len(names) and names[origin]:
                entity["prefab"] = names[origin]

    def _entity(self, slot: int) -> dict[str, Any]:
        expect(slot in self._entities, "a store names a dead entity")
        return self._entities[slot]

    def _part(self, slot: int, key: str) -> dict[str, Any]:
        part: dict[str, Any] = self._entity(slot).setdefault(key, {})
        return part


def _slots(block: int, word: int) -> Iterator[int]:
    return (block * _BLOCK_SIZE + bit for bit in range(word.bit_length()) if word >> bit & 1)
