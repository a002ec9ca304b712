"""Drafts a schema that accepts some maps: a prefab and a component for each class of object."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from kiln.base import limits
from kiln.base.diagnostics import Mistake, Report
from kiln.maps.rooms import measures
from kiln.maps.rooms.shapes import ShapeReader
from kiln.maps.rooms.sources import Sources
from kiln.maps.rooms.spawns import properties_of
from kiln.maps.rooms.untyped import is_bool
from kiln.maps.tiled.definitions import HIGH_PRIORITY
from kiln.maps.tiled.model import Object
from kiln.schema.grammar import DEFAULT_ENTITIES
from kiln.tools.importer import naming
from kiln.tools.importer.draft import Draft, Entry, in_quotes
from kiln.tools.importer.property_types import (
    Context,
    NoCommonTypeError,
    Sample,
    Typed,
    TypeFinder,
    room_for,
    string_for,
)

_RESERVED = measures.MEASURES | {HIGH_PRIORITY, "self", "parent"}
_OWNS_MEMORY = re.compile(r"\bstring\b(?!<)")


@dataclass(frozen=True)
class _Placed:
    item: Object
    context: Context


def import_maps(sources: Sources, namespace: str, ignored: Collection[str]) -> Draft:
    """`sources` must be free of mistakes."""
    by_class: dict[str, list[_Placed]] = defaultdict(list)
    most_objects = 0
    for source in filter(None, sources.maps.values()):
        items = [x for _, x in source.objects() if x.class_name and x.class_name not in ignored]
        classes = sources.projects.classes_for(source.path)
        context = Context(source.path.parent, classes, frozenset(item.id for item in items))
        most_objects = max(most_objects, len(items))
        for item in items:
            by_class[item.class_name].append(_Placed(item, context))

    draft = Draft(namespace)
    if 2 * most_objects > DEFAULT_ENTITIES:
        draft.settings.append(Entry("entities", str(room_for(2 * most_objects))))
    draft.settings.append(Entry("import", "[kiln/rooms.yaml]"))
    if ignored:
        draft.settings.append(Entry("ignored_classes", _listed(ignored)))
    writer = _Writer(draft, by_class)
    for class_name, placed in sorted(by_class.items()):
        writer.add(class_name, placed)
    return draft


class _Writer:
    def __init__(self, draft: Draft, class_names: Iterable[str]) -> None:
        self._draft = draft
        names = naming.DeclarationNames(draft.namespace)
        # A class that is a good name already comes first, so that it keeps it.
        in_order = sorted(class_names, key=lambda name: (naming.for_field(name) != name, name))
        self._names = {name: names.claim(naming.for_field(name)) for name in in_order}
        self._types = TypeFinder(draft, names)

    def add(self, class_name: str, placed: Sequence[_Placed]) -> None:
        name = self._names[class_name]
        prefab = Entry(name)
        if name != class_name:
            prefab.add("class", in_quotes(class_name))
        measured = dict(_measured([each.item for each in placed]))
        typed, left_out = self._typed(placed, limits.FIELDS - len(measured) - 1)
        prefab.notes += (f"{in_quotes(key)} is ignored: {why}." for key, why in left_out.items())

        params = Entry("params", below=[Entry("at", "vec2")])
        params.below += (Entry(key, kind) for key, kind in measured.items())
        fields = list(params.below[1:])
        members = naming.member_names(typed, name, _RESERVED)
        for member, (key, found) in zip(members, typed.items(), strict=True):
            params.below.append(found.entry(member, None if member == key else key))
            fields.append(Entry(member, found.type))
        prefab.below.append(params)
        if left_out:
            prefab.add("ignored_properties", _listed(left_out))

        values = Entry(name, below=[Entry(field.name, f"${field.name}") for field in fields])
        prefab.below.append(
            Entry("components", below=[Entry("collide::Position", "{at: $at}"), values])
        )
        self._draft.add("prefabs", prefab)
        self._add_component(name, fields, len(placed))

    def _typed(
        self, placed: Sequence[_Placed], most: int
    ) -> tuple[dict[str, Typed], dict[str, str]]:
        """The properties that become parameters, and the reasons why the others do not."""
        # A tile of another class also fills any parameter that happens to have a property's name.
        own = (key for each in placed for key in properties_of(each.item, ()))
        heads = {key.partition(".")[0] for key in own} | _RESERVED
        tiles = {each.item.tile.tile for each in placed if each.item.tile}
        wanted = {x for tile in tiles for x in tile.properties if x.partition(".")[0] in heads}
        samples: dict[str, list[Sample]] = defaultdict(list)
        for each in placed:
            for key, given in properties_of(each.item, wanted).items():
                samples[key].append(Sample(given, each.context))
        if all(is_bool(each.given) for each in samples[HIGH_PRIORITY]):
            del samples[HIGH_PRIORITY]  # it means what Kiln means by it

        typed: dict[str, Typed] = {}
        left_out: dict[str, str] = {}
        for key, found in sorted(samples.items()):
            try:
                if len(typed) == most:
                    raise NoCommonTypeError(f"a prefab has at most {limits.FIELDS:,} parameters")
                typed[key] = self._types.find(found, key)
            except NoCommonTypeError as error:
                left_out[key] = str(error)
        return typed, left_out

    def _add_component(self, name: str, fields: list[Entry], count: int) -> None:
        component = Entry(name)
        if any(_OWNS_MEMORY.search(field.value) for field in fields):
            component.notes.append(
                "It owns memory, and so needs a pool. Set the size that you need."
            )
            component.add("pool", str(room_for(count)))
        if fields:
            component.below.append(Entry("fields", below=fields))
        self._draft.add("components" if fields else "flags", component)


def _measured(items: Sequence[Object]) -> Iterator[tuple[str, str]]:
    """The parameters that the objects' own shapes and names would fill."""
    if any(any(item.size) for item in items):
        yield "size", "vec2"
    if any(item.rotation for item in items):
        yield "rotation", "f32"
    if any(item.points for item in items) and (points := _most_points(items)):
        yield "outline", f"vector<vec2; {room_for(points)}>"
    for key, texts in (("name", [x.name for x in items]), ("text", [x.text for x in items])):
        if any(texts):
            yield key, string_for(texts)


def _most_points(items: Sequence[Object]) -> int:
    """Zero if one of them has a shape that an outline cannot take."""
    shapes = ShapeReader(Report(), {})
    try:
        return max(len(measures.outline(x, shapes)) for x in items if x.points or any(x.size))
    except Mistake:
        return 0


def _listed(texts: Iterable[str]) -> str:
    return f"[{', '.join(map(in_quotes, sorted(set(texts))))}]"
