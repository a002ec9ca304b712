"""The headers that each namespace has once: its forward declarations and its AnyPrefab."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from kiln.render import spelling, text
from kiln.render.page import Page
from kiln.schema import model

NAMES = "names.hpp"
ANY_PREFAB = "any_prefab.hpp"


@dataclass(frozen=True)
class NamesView:
    namespaces: dict[str, list[tuple[str, str]]]  # each name with where a system declares it


@dataclass(frozen=True)
class AnyPrefabView:
    namespace: str
    alias: str


def pages(schema: model.Schema) -> Iterator[Page]:
    for module in schema.modules:
        yield _names_page(schema, module)
        yield _any_prefab_page(schema, module)


def _names_page(schema: model.Schema, module: model.Module) -> Page:
    namespaces: dict[str, list[tuple[str, str]]] = {}
    for declarations, keys in (
        (schema.components, "reads:, writes: or changes:"),
        (schema.resources, "reads: or writes:"),
        (schema.events, "reads:, writes: or emits:"),
        (schema.lists, "reads: or changes:"),
        (schema.prefabs, "creates:"),
    ):
        for declaration in declarations:
            if declaration.namespace == module.namespace:
                namespace = "::".join(spelling.namespace_of(declaration))
                namespaces.setdefault(namespace, []).append((declaration.name, keys))
    imported = [spelling.include(other.namespace, NAMES) for other in module.imports]
    return Page(module.namespace, NAMES, "names.hpp.j2", NamesView(namespaces), imported)


def _any_prefab_page(schema: model.Schema, module: model.Module) -> Page:
    # In the module's own order, which is the same whoever imports it.
    place = {each.namespace: n for n, each in enumerate((*module.imports, module))}
    visible = (prefab for prefab in schema.prefabs if prefab.namespace in place)
    prefabs = sorted(visible, key=lambda prefab: place[prefab.namespace])
    alternatives = [spelling.name_of(prefab) for prefab in prefabs] or ["std::monostate"]
    view = AnyPrefabView(
        namespace="::".join(module.namespace),
        alias=text.listing("using AnyPrefab = std::variant<", alternatives, ">;"),
    )
    includes = ["<variant>", *map(spelling.header_of, prefabs)]
    return Page(module.namespace, ANY_PREFAB, "any_prefab.hpp.j2", view, includes)
