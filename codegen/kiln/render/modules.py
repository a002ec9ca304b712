"""The headers that each namespace has once: version check, forward declarations, AnyPrefab."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import kiln
from kiln.render import spelling, text
from kiln.render.page import VERSION_CHECK, Page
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
        yield Page(
            module.namespace, VERSION_CHECK, module.file, "version.hpp.j2", kiln.__version__, []
        )
        yield _names_page(schema, module)
        yield _any_prefab_page(schema, module)


def _names_page(schema: model.Schema, module: model.Module) -> Page:
    namespaces: dict[str, list[tuple[str, str]]] = {}
    for declarations, keys in (
        (schema.components, "reads:, writes: or changes:"),
        (schema.resources, "reads: or writes:"),
        (schema.inputs, "reads:"),
        (schema.events, "reads:, writes: or emits:"),
        (schema.lists, "reads: or changes:"),
        ([each.table for each in schema.tables], "reads:"),
        (schema.prefabs, "creates:"),
    ):
        for declaration in declarations:
            if declaration.namespace == module.namespace:
                namespace = "::".join(spelling.namespace_of(declaration))
                namespaces.setdefault(namespace, []).append((declaration.name, keys))
    imported = [spelling.include(other.namespace, NAMES) for other in module.imports]
    view = NamesView(namespaces)
    return Page(module.namespace, NAMES, module.file, "names.hpp.j2", view, imported)


def prefabs_of(schema: model.Schema, module: model.Module) -> list[model.Prefab]:
    """Those of its AnyPrefab, in the module's own order, which is the same whoever imports it."""
    place = {each.namespace: n for n, each in enumerate((*module.imports, module))}
    visible = (prefab for prefab in schema.prefabs if prefab.namespace in place)
    return sorted(visible, key=lambda prefab: place[prefab.namespace])


def _any_prefab_page(schema: model.Schema, module: model.Module) -> Page:
    prefabs = prefabs_of(schema, module)
    alternatives = [spelling.name_of(prefab) for prefab in prefabs] or ["std::monostate"]
    view = AnyPrefabView(
        namespace="::".join(module.namespace),
        alias=text.listing("using AnyPrefab = std::variant<", alternatives, ">;"),
    )
    includes = ["<variant>", *map(spelling.header_of, prefabs)]
    return Page(module.namespace, ANY_PREFAB, module.file, "any_prefab.hpp.j2", view, includes)
