"""Which prefab a class stands for, and which parameter a property fills."""

from kiln.base.diagnostics import Mistake, quote
from kiln.maps.rooms.measures import is_measured
from kiln.maps.tiled.model import Properties, Property
from kiln.schema import model


def classes_of(schema: model.Schema) -> dict[str, model.Prefab]:
    """The names that designers are offered: a prefab's `class:`, or else its own."""
    taken = schema.ignored_classes.union(*(prefab.classes for prefab in schema.prefabs))
    return {
        name: prefab
        for prefab in schema.prefabs
        for name in prefab.classes or {schema.label(prefab)} - taken
    }


class PropertyNames:
    """Of one prefab. It contains the names of the properties that fill its parameters."""

    def __init__(self, prefab: model.Prefab) -> None:
        self._parameters = {field.name for field in prefab.fields}
        self._measured = {field.name for field in prefab.fields if is_measured(field)}
        self._renamed: dict[str, str | None] = dict.fromkeys(prefab.ignored_properties)
        self._renamed |= {name: x.name for x in prefab.fields for name in x.properties}

    def __contains__(self, name: object) -> bool:
        return (self._path(str(name)) or "").partition(".")[0] in self._parameters

    def by_parameter(self, given: Properties) -> dict[str, Property]:
        """Leaves out what is ignored, and a class's defaults for what the object's shape gives."""
        result: dict[str, Property] = {}
        for name, value in sorted(given.items(), key=lambda entry: entry[1].is_default):
            path = self._path(name)
            if path is None or (value.is_default and (path in self._measured or path in result)):
                continue
            if result.setdefault(path, value) is not value:
                message = f"{quote(name)} and another property both set {quote(path)}"
                raise Mistake(value.name_location, message, "delete one")
        return result

    def _path(self, name: str) -> str | None:
        if name in self._renamed:
            return self._renamed[name]
        head, dot, rest = name.partition(".")
        parameter = self._renamed.get(head, head)
        return None if parameter is None else parameter + dot + rest
