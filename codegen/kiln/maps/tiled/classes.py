"""The designer's own classes, whose members' defaults Tiled shows but never saves in a map."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from kiln.maps.tiled.model import Properties, Property


@dataclass(frozen=True)
class Enum:
    values: tuple[str, ...]
    is_flags: bool


@dataclass(frozen=True, eq=False)
class Classes:
    members: dict[str, Properties] = field(default_factory=dict)  # each is marked as a default
    enums: dict[str, Enum] = field(default_factory=dict)

    def with_defaults(self, given: Properties, class_name: str) -> Properties:
        if not self.members:
            return given
        return self._filled(given, self.members.get(class_name, {}))

    def _filled(self, given: Properties, defaults: Properties) -> Properties:
        return {**defaults, **{k: self._whole(x, defaults.get(k)) for k, x in given.items()}}

    def _whole(self, given: Property, default: Property | None) -> Property:
        """A value of a class omits the members that were not set."""
        if isinstance(given.value, str):
            return given
        if isinstance(given.value, tuple):
            return replace(given, value=tuple(self._whole(item, None) for item in given.value))
        if default and isinstance(default.value, Mapping):
            return replace(given, value=self._filled(given.value, default.value))
        return replace(given, value=self.with_defaults(given.value, given.custom_type))


def layered(under: Properties, over: Properties) -> dict[str, Property]:
    """`over` wins, except that a class's default never replaces what somebody has set."""
    kept = {k: x for k, x in under.items() if k in over and over[k].is_default > x.is_default}
    return {**under, **over, **kept}


def within(properties: Properties) -> Iterator[Property]:
    """Each of them, with all its members and items."""
    waiting = list(properties.values())
    while waiting:
        yield (given := waiting.pop())
        if not isinstance(given.value, str):
            waiting += given.value.values() if isinstance(given.value, Mapping) else given.value
