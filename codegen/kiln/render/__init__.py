"""From a checked schema to the text of its C++ files.

Each module here decides everything about one kind of file and hands a frozen view to its template.
"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import jinja2

from kiln.render import data_types, fault_tests, modules, systems, table_data, tables, world
from kiln.render.page import Page
from kiln.render.tables import Watching
from kiln.schema import model

_TEMPLATES = Path(__file__).parent / "templates"


def render(schema: model.Schema, watching: Watching | None = None) -> dict[str, str]:
    """Maps each file's path, relative to the output folder, to its text."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    texts = {}
    for page in _pages(schema, watching):
        body = environment.get_template(page.template).render(it=page.view)
        texts[page.path] = page.text(body, schema.platform_macros)
    return texts


def _pages(schema: model.Schema, watching: Watching | None) -> Iterator[Page]:
    yield from data_types.pages(schema)
    yield from systems.pages(schema)
    yield from modules.pages(schema)
    yield from world.pages(schema)
    yield from table_data.headers(schema)
    yield from tables.pages(schema, watching)
    yield fault_tests.page(schema)
