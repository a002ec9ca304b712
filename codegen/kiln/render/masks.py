"""Which fields hold masks, and whose values their bits stand for.

A schema does not declare this. It shows by the values that it gives to a field.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from kiln.schema import model
from kiln.schema.type_facts import parts_of


class Place(NamedTuple):
    record: model.Record
    field: str


def enums_of_masks(schema: model.Schema) -> dict[Place, model.Enum]:
    """A field that is given masks of several enums gets the one that it is given most often."""
    uses: dict[Place, Counter[model.Enum]] = defaultdict(Counter)
    partners: dict[Place, list[Place]] = defaultdict(list)  # a parameter, and a field that it fills
    for owner, place, value in _given_values(schema):
        if isinstance(value, model.Constant) and value.mask:
            uses[place][value.mask.enum] += 1
        elif isinstance(value, model.ParamRef):
            parameter = Place(owner, value.name)
            partners[place].append(parameter)
            partners[parameter].append(place)

    enums = {place: counts.most_common(1)[0][0] for place, counts in uses.items()}
    pending = list(enums)
    for place in pending:
        for partner in partners[place]:
            if partner not in enums:
                enums[partner] = enums[place]
                pending.append(partner)
    return enums


def _given_values(schema: model.Schema) -> Iterator[tuple[model.Record, Place, model.Value]]:
    """Each simple value in the schema, with the record whose text gives it and where it goes."""
    records = (*schema.structs, *schema.components, *schema.resources, *schema.events)
    for owner in (*records, *schema.prefabs):
        defaults = tuple((field.name, field.default) for field in owner.fields if field.default)
        given = [(owner, model.RecordValue(defaults))]
        if isinstance(owner, model.Prefab):
            given += _records_made(owner.root)
        for record, value in given:
            yield from ((owner, *found) for found in _fields_given(record, value))


def _records_made(
    body: model.Node | model.Instance,
) -> Iterator[tuple[model.Record, model.RecordValue]]:
    if isinstance(body, model.Instance):
        yield body.prefab, body.args
        return
    yield from body.components
    for child in body.children:
        yield from _records_made(child.body)


def _fields_given(
    record: model.Record, value: model.RecordValue
) -> Iterator[tuple[Place, model.Value]]:
    types = {field.name: field.type for field in record.fields}
    for name, part in value.fields:
        yield from _simple_values(Place(record, name), types[name], part)


def _simple_values(
    place: Place, kind: model.Type, value: model.Value
) -> Iterator[tuple[Place, model.Value]]:
    if isinstance(value, model.RecordValue) and isinstance(kind, model.Record):
        yield from _fields_given(kind, value)
    elif isinstance(value, model.ListValue | model.MapValue | model.Alternative):
        for _, item, element in parts_of(value, kind):
            yield from _simple_values(place, element, item)
    else:
        yield place, value
