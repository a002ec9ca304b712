"""fault_tests.cpp, which registers the tests that every schema gets."""

from __future__ import annotations

from kiln.render import spelling, world
from kiln.render.page import Page
from kiln.schema import model


def page(schema: model.Schema) -> Page:
    root = schema.root
    includes = [
        spelling.include(root.namespace, world.BARE_HEADER),
        "<kiln/save.hpp>",
        "<kiln/testing/detail/fault_tests.hpp>",
    ]
    view = spelling.qualify(root.namespace, "World")
    return Page(root.namespace, "fault_tests.cpp", root.file, "fault_tests.cpp.j2", view, includes)
