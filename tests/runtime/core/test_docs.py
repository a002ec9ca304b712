"""The C++ in the runtime's pages compiles, against the schema at the top of the first."""

import re
from pathlib import Path

import pytest

from support.cpp import compile_cpp

DOCS = Path(__file__).parents[3] / "docs"
PAGES = [["api.md", "testing.md", "debugging.md"], ["saves.md"], ["../README.md"]]

# A block that begins with an #include is a file. Any other is the body of such a function.
FUNCTION = "void example_{}(demo::World& world, kiln::Entity e, kiln::Entity owner) {{\n{}}}\n"


def blocks(page, language):
    text = (DOCS / page).read_text(encoding="utf-8")
    for block in re.finditer(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
        line = text.count("\n", 0, block.start(1)) + 1
        yield f'#line {line} "{page}"\n', block[1]


@pytest.mark.parametrize("pages", PAGES, ids=["reference", "saves", "readme"])
def test_every_block_compiles(pages, compiler, generate):
    source = "#include <demo/world.hpp>\n#include <iostream>\n#include <vector>\n"
    for page in pages:
        found = list(blocks(page, "cpp"))
        assert found, page
        for place, code in found:
            is_file = code.startswith("#include")
            source += place + code if is_file else FUNCTION.format(len(source), place + code)

    [(_, schema)] = blocks(pages[0], "yaml")
    flags = ["-fsyntax-only", "-Wall", "-Wconversion", "-Werror", "-Wno-unused-variable"]
    done = compile_cpp(compiler, generate(schema), source, *flags, "-Wno-unused-but-set-variable")
    assert done.returncode == 0, done.stderr
