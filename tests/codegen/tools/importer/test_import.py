"""`kiln import`: the structs that it leads to are the header's, byte for byte."""

from pathlib import Path

import pytest

from kiln.cli import main
from kiln.schema.check import load_schema
from support import cpp

HERE = Path(__file__).parent
RENAMED = {"LegacyWorld": "World", "with_x_value": "with_x"}
UNNAMED = {"Part": "decltype(legacy::Odd::inner)", "Side": "decltype(legacy::Odd::side)"}


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    path = tmp_path_factory.mktemp("import") / "imported.yaml"
    assert main(["import", str(HERE / "legacy.hpp"), "-o", str(path), "--", "-std=c++20"]) == 0
    return path


def test_sizes_offsets_and_defaults_are_the_same(imported):
    schema = load_schema(imported)
    lines = ['#include "legacy.hpp"', "#include <imported/world.hpp>", "#include <cstddef>"]
    for each in (*schema.enums, *schema.structs, *schema.components):
        old, new = f"legacy::{RENAMED.get(each.name, each.name)}", each.qualified_name
        old = UNNAMED.get(each.name, old)
        lines.append(f"static_assert(sizeof({old}) == sizeof({new}));")
        for field in getattr(each, "fields", ()):
            if each.name == "Bound":
                continue  # a reference has no offsetof
            was = RENAMED.get(field.name, field.name)
            lines.append(f"static_assert(offsetof({old}, {was}) == offsetof({new}, {field.name}));")
    lines += (
        f"static_assert(imported::{each});"
        for each in (
            "Position{}.x == 0.1F && imported::Position{}.y == -2",
            "Unit{}.team == imported::Team::blue && imported::Unit{}.layer == imported::Layer{4}",
            "Unit{}.hp == 40 && imported::Unit{}.mask == ~0ULL && imported::Unit{}.alive",
            "Unit{}.grid[1][0] == 3 && imported::Unit{}.grid[1][1] == 0",
            "Unit{}.stacks[0].kind == 'b' && imported::Unit{}.stacks[1].weight == 1e-12",
            "Unit{}.spare.kind == 'c'",
            "Odd{}.side == imported::Side::right",
            "Derived{}.id == 7 && imported::Derived{}.level == 3",
        )
    )
    folder = imported.parent
    flags = ["-fsyntax-only", "-Wno-invalid-offsetof", f"-I{HERE}", f"-I{folder}"]
    cpp.build_cpp("g++", cpp.generate(folder, imported), "\n".join(lines), *flags)


def test_each_declaration_lands_in_its_section(imported):
    schema = load_schema(imported)

    def names(declarations):
        return {each.name for each in declarations}

    assert names(schema.enums) == {"Team", "Mood", "Layer", "Side"}
    assert names(schema.structs) == {"Stack", "Part"}
    assert names(each for each in schema.components if each.is_flag) == {"Frozen"}
    assert names(each for each in schema.components if not each.is_flag) == {
        *("Position", "Unit", "Named", "Base", "Derived", "LegacyWorld", "Colour", "Mixed", "Odd"),
        *("Bound", "Unique"),
    }
    assert names(each for each in schema.types if each.fields) == {"Point", "Either", "Wide"}
    assert names(each for each in schema.types if each.owning) == {"UniquePtrInt"}


def test_comments_become_docs(imported):
    schema = load_schema(imported)
    team = next(each for each in schema.enums if each.name == "Team")
    position = next(each for each in schema.components if each.name == "Position")
    assert team.doc == 'Whose side: "ours" or #theirs.'
    assert [each.doc for each in team.values] == ["Attacks.", "Defends."]
    assert position.doc == "In pixels.\nY grows downwards."
    assert [each.doc for each in position.fields] == ["From the left.", ""]


@pytest.mark.parametrize(
    "note",
    [
        "legacy::Generic is left out, as it is a template",
        "It stays your C++ type, as it has bit-fields",
        "Its default is left out: vendor::at_run_time()",
        "SDLK_UP, whose name is refused",
    ],
)
def test_what_is_lost_has_a_note(imported, note):
    assert any(note in line for line in imported.read_text().splitlines() if "# note: " in line)


@pytest.mark.parametrize(
    ("text", "words"), [("struct A { int x }", "cannot parse"), ("int f();", "defines no struct")]
)
def test_a_header_that_gives_nothing_prints_nothing(tmp_path, capsys, text, words):
    (tmp_path / "a.h").write_text(text)
    assert main(["import", str(tmp_path / "a.h")]) == 1
    printed = capsys.readouterr()
    assert printed.out == ""
    assert words in printed.err


def test_an_edited_schema_is_never_replaced(imported, capsys):
    assert main(["import", str(HERE / "legacy.hpp"), "-o", str(imported)]) == 2
    assert "never replaces a file" in capsys.readouterr().err
