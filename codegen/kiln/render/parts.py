"""The sources in detail/parts: the descriptions and the prefabs of each YAML file.

They are apart from each other and from the tables so that an edit compiles little.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from kiln.render import spelling, text, world
from kiln.render.page import Page
from kiln.render.recipes import Cookbook, Recipe
from kiln.schema import model

HEADER = "detail/parts.hpp"

# A part compiles in a few seconds at most. One prefab takes about as long as this many records.
_RECORDS_IN_A_PART = 160
_PREFAB_WEIGHT = 10


@dataclass(frozen=True)
class SharedView:
    namespace: str
    world: str
    kinds: list[str]
    instances: list[str]
    groups: list[tuple[str, str]]  # the comment and the name of each
    types: list[str]
    makers: list[str]


@dataclass(frozen=True)
class PartView:
    namespace: str
    types: list[tuple[str, str]]  # the name and the value of each
    recipes: list[Recipe]


class Parts:
    """Names all that the parts define, for the tables to refer to."""

    def __init__(self, schema: model.Schema) -> None:
        self._schema = schema
        self.namespace = "::".join(f"{word}{spelling.PARTS}" for word in schema.root.namespace)
        self.names = text.Identifiers(["empty_kind", "plain_makers", "fill_erased"])
        self.cookbook = Cookbook(schema, self.names)
        stores = (*schema.components, *schema.resources, *schema.inputs, *schema.events)
        self.types: dict[model.Record, str] = {
            **{store: self.names.claim(store.name, "type") for store in stores},
            **{prefab: self.names.claim(prefab.name, "parameters") for prefab in schema.prefabs},
        }

    def header(self) -> Page:
        root, cookbook = self._schema.root, self.cookbook
        view = SharedView(
            namespace=self.namespace,
            world=spelling.qualify(root.namespace, "World"),
            kinds=[kind.name for kind in cookbook.kinds],
            instances=[instance.name for instance in cookbook.instances],
            groups=[(text.comment(each.doc, 2), name) for each, name in cookbook.groups.items()],
            types=list(self.types.values()),
            makers=[recipe.makers for recipe in cookbook.recipes.values()],
        )
        includes = [spelling.include(root.namespace, world.IDS_HEADER)]
        return Page(root.namespace, HEADER, root.file, "parts.hpp.j2", view, includes)

    def sources(self) -> Iterator[Page]:
        by_file: dict[Path, list[model.Record]] = {}
        for record in self.types:
            by_file.setdefault(record.location.file, []).append(record)
        stems = text.Identifiers()
        for file, records in by_file.items():
            stem = re.sub("[^a-z0-9]+", "_", file.stem.lower())
            for batch in _batches(records):
                # The suffix keeps a name clear of those that Windows reserves, such as `aux`.
                yield self._source(f"detail/parts/{stems.claim(stem, 'part')}.cpp", file, batch)

    def _source(self, path: str, file: Path, records: Sequence[model.Record]) -> Page:
        namespace = self._schema.root.namespace
        recipes = [self.cookbook.recipes[r] for r in records if isinstance(r, model.Prefab)]
        includes = [spelling.include(namespace, HEADER), *map(spelling.header_of, records)]
        for recipe in recipes:
            includes += ["<kiln/detail/entities/creation.hpp>", *recipe.headers]
        types = [(self.types[record], spelling.descriptor(record)) for record in records]
        view = PartView(self.namespace, types, recipes)
        return Page(namespace, path, file, "part.cpp.j2", view, includes)


def _batches(records: Sequence[model.Record]) -> Iterator[list[model.Record]]:
    batch: list[model.Record] = []
    weight = 0
    for record in records:
        if weight >= _RECORDS_IN_A_PART:
            yield batch
            batch, weight = [], 0
        batch.append(record)
        weight += _PREFAB_WEIGHT if isinstance(record, model.Prefab) else 1
    yield batch
