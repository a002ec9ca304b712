"""Checks that every exit leads to a room and a spot that exist."""

from collections import Counter
from collections.abc import Iterator, Mapping

from kiln.base.diagnostics import Location, Mistake, did_you_mean, listing, quote
from kiln.maps.rooms.schema_types import fields_of, is_place
from kiln.maps.tiled.model import Map
from kiln.schema import model
from kiln.schema.model import Constant, RecordValue, Value
from kiln.schema.type_facts import parts_of


class Exits:
    def __init__(self, maps: Mapping[str, Map | None]) -> None:
        """`maps` are by their rooms' names. None is one that could not be read."""
        self._maps = maps
        self._spots = {
            name: Counter(item.name for _, item in source.objects() if item.name)
            for name, source in maps.items()
            if source
        }

    def check(self, parameter: model.Field, value: Value | None, at: Location) -> None:
        for path, room, spot in _places(parameter.name, parameter.type, value, parameter.default):
            self._check(quote(path), room, spot, at)

    def _check(self, exit_name: str, room: str, spot: str, at: Location) -> None:
        if not room or not spot:
            hint = "set it to the string room/spot: a map's name, and an object's in that map"
            raise Mistake(at, f"the exit {exit_name} leads nowhere", hint)
        leads = f"the exit {exit_name} leads to {quote(f'{room}/{spot}')}"
        if room not in self._maps:
            hint = did_you_mean(room, self._maps, f"the rooms are {listing(self._maps)}")
            raise Mistake(at, f"{leads}, and there is no room {quote(room)}", hint)
        source = self._maps[room]
        if source is None or source.damaged:
            return
        spots = self._spots[room]
        if spot not in spots:
            otherwise = f"it has {listing(spots)}" if spots else "give an object there that name"
            message = f"{leads}, and that room has no object named {quote(spot)}"
            raise Mistake(at, message, did_you_mean(spot, spots, otherwise))
        if spots[spot] > 1:
            message = f"{leads}, and {spots[spot]} objects in that room have that name"
            raise Mistake(at, message, "rename all but one")


def _places(
    path: str, kind: model.Type, value: Value | None, default: Value | None
) -> Iterator[tuple[str, str, str]]:
    """The exits within a value. One with a default in the schema may be empty."""
    if isinstance(kind, model.Container):
        whole = value or default
        for place, item, element in parts_of(whole, kind) if whole else ():
            yield from _places(f"{path}.{place}", element, item, None)
        return
    given, defaults = (
        dict(x.fields) if isinstance(x, RecordValue) else {} for x in (value, default)
    )
    if is_place(kind):
        parts = ({**defaults, **given}.get(name) for name in ("room", "spot"))
        room, spot = (str(part.value) if isinstance(part, Constant) else "" for part in parts)
        if room or spot or default is None:
            yield path, room, spot
    elif isinstance(kind, model.Record):
        for field in fields_of(kind) or ():
            inner = given.get(field.name), defaults.get(field.name, field.default)
            yield from _places(f"{path}.{field.name}", field.type, *inner)
