"""fault_tests.cpp: a test for each prefab, which fails every step of creating it."""

from __future__ import annotations

from dataclasses import dataclass

from kiln.render import spelling, world
from kiln.render.page import Page
from kiln.schema import model


@dataclass(frozen=True)
class FaultTestsView:
    world: str
    schema: str
    prefabs: list[tuple[str, str]]  # label and C++ name


def page(schema: model.Schema) -> Page:
    namespace = schema.root.namespace
    view = FaultTestsView(
        world=spelling.qualify(namespace, "World"),
        schema="::".join(namespace),
        prefabs=[(spelling.label_of(p, schema), spelling.name_of(p)) for p in schema.prefabs],
    )
    includes = [
        spelling.include(namespace, world.HEADER),
        "<kiln/testing/catch.hpp>",
        "<kiln/testing/sweep.hpp>",
    ]
    return Page(namespace, "fault_tests.cpp", "fault_tests.cpp.j2", view, includes)
