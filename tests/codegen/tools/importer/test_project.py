"""`kiln import` on a whole project: which files count, and that the result compiles and saves."""

import json
import subprocess
from pathlib import Path

import pytest
import yaml

from kiln.cli import main
from support import cpp

HERE = Path(__file__).parent
PROJECT = HERE / "project"


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    path = tmp_path_factory.mktemp("project") / "imported.yaml"
    assert main(["import", str(PROJECT / "all.hpp"), "-o", str(path)]) == 0
    return path


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Writes files, imports from among them, and gives the schema and the messages."""

    def run(files, *arguments, status=0):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        monkeypatch.chdir(tmp_path)
        assert main(["import", *arguments]) == status
        printed = capsys.readouterr()
        return yaml.safe_load(printed.out), printed.err + printed.out

    return run


def test_it_compiles_keeps_the_defaults_and_saves(imported):
    out = cpp.generate(imported.parent, imported)
    whole = f'#include <imported/world.cpp>\n#include "{HERE / "project_checks.cpp"}"\n'
    flags = [*cpp.WARNINGS, "-isystem", PROJECT, "-o", "checks", *cpp.runtime()]
    cpp.build_cpp("g++", out, whole, *flags)
    done = subprocess.run([out / "checks"], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (0, "")


def test_an_umbrella_stands_for_its_own_headers(imported):
    schema = yaml.safe_load(imported.read_text(encoding="utf-8"))
    assert set(schema["components"]) == {
        *("Bag", "Coat", "Tree", "Room", "Bank", "Padded", "Shadow", "GameButton", "UiBag"),
        *("Town", "Status", "Links", "Route"),
        *("Look", "Life", "Sized", "Giant", "Elsewhere", "Facing", "Nature", "Spread"),
    }
    assert "Cell" in schema["structs"]
    assert {name for name, each in schema["types"].items() if "fields" in each} == {
        *("Titled", "Vector2i", "Vector2f", "Box", "Raw")
    }
    assert {name for name, each in schema["components"].items() if "pool" in each} == {
        *("Bag", "Coat", "Tree", "Room", "Bank", "Town", "Links", "Route", "Life")
    }


@pytest.mark.parametrize(
    "note",
    [
        "game::Shape is left out, as it has no default constructor",
        "The field pinned is left out, as game::Pinned has no default constructor",
        "The field secret is left out, as game::Bank::Secret * cannot be named",
        "The field owned is left out, as std::unique_ptr<game::Unseen> holds a type that",
        "The field axis is left out, as a schema cannot hold",
        "It is not saved or hashed, as a schema's type cannot hold itself",
        "Only its fields are copied, and their layout may differ, as it has private members",
        "Its layout differs, as its bases had padding",
        "last is left out, as it is another name for west",
        "It is a number, as it may combine several of the values of Sense",
        "Its default is left out, as code works it out",
        "its constructor is defined elsewhere",
        "This was a std::list",
        "This was a reference",
        "It was const",
    ],
)
def test_what_is_lost_has_a_note(imported, note):
    lines = imported.read_text(encoding="utf-8").splitlines()
    assert any(note in line for line in lines if "# note: " in line)


def test_a_zero_is_written_out_where_a_constructor_would_not_set_it(imported):
    look = yaml.safe_load(imported.read_text(encoding="utf-8"))["components"]["Look"]["fields"]
    assert look["turn"] == {"type": "Raw", "default": {"angle": 0}}


def test_a_default_that_code_may_replace_is_not_guessed(imported):
    life = yaml.safe_load(imported.read_text(encoding="utf-8"))["components"]["Life"]["fields"]
    assert (life["luck"], life["mood"]) == ("i32", "i32")


SHARED = {
    "src/v.hpp": "#pragma once\nstruct V { float x, y; };",
    "src/place.hpp": '#pragma once\n#include "v.hpp"\nstruct Place { V at; };',
    "src/moving/speed.h": '#pragma once\n#include "v.hpp"\nstruct Speed { V by; };',
    "src/third_party/lib.h": "this does not parse",
    "src/build/CMakeCache.txt": "",
    "src/build/config.h": "nor does this",
    "all.hpp": '#include "src/place.hpp"\n#include <src/more.hpp>',
    "src/more.hpp": '#include "moving/speed.h"',
}


@pytest.mark.parametrize(
    "arguments",
    [
        ["src/place.hpp", "src/moving/speed.h", "./src/place.hpp"],
        ["src"],
        ["all.hpp", "--", "-I.", "-Isrc"],
    ],
)
def test_a_shared_type_is_declared_once(run, arguments):
    schema, said = run(SHARED, *arguments)
    assert schema["structs"] == {"V": {"fields": {"x": "f32", "y": "f32"}}}
    assert schema["components"] == {
        "Place": {"fields": {"at": "V"}},
        "Speed": {"fields": {"by": "V"}},
    }
    assert "types" not in schema
    assert "4 of 4 fields can be saved" in said


def test_a_broken_header_is_named_and_can_be_excluded(run):
    files = {"src/good.hpp": "struct Good {};", "src/os/win.hpp": "#include <no_such.h>"}
    schema, said = run(files, "src", status=1)
    assert schema is None
    assert "win.hpp:1:10" in said
    assert "--exclude" in said
    assert run({}, "src", "--exclude", "src/os")[0]["flags"] == {"Good": {}}


def test_a_folder_without_headers_is_refused(run):
    assert "there is no header in 'docs'" in run({"docs/a.txt": ""}, "docs", status=1)[1]


def test_a_build_gives_the_flags(run, tmp_path):
    commands = [
        {"directory": f"{tmp_path}/out", "file": f"../{folder}/a.cpp", "command": f"g++ {flags}"}
        for folder, flags in (("tools", "-DHP=1"), ("game", "-I../lib -DHP=7"))
    ]
    files = {
        "out/compile_commands.json": json.dumps(commands),
        "lib/unit.hpp": "using Unit = short;",
        "game/hp.hpp": "#include <unit.hpp>\nstruct Health { Unit hp = HP; };",
    }
    assert run(files, "game", "-p", "out")[0]["components"]["Health"]["fields"] == {"hp": "i16 = 7"}


def test_a_source_file_gives_its_constructors(run):
    files = {
        "life.hpp": "#pragma once\nstruct Life { Life(); int left; };",
        "life.cpp": '#include "life.hpp"\nLife::Life() : left{5} {}',
    }
    assert run(files, *files)[0]["components"]["Life"]["fields"] == {"left": "i32 = 5"}


def test_only_headers_that_can_be_included_are(run):
    files = {
        "vendor/gfx.h": "#pragma once\nstruct Image; struct Font;",
        "unguarded.hpp": '#include "vendor/gfx.h"\nstruct Sprite { Image* image; Font* font; };',
    }
    schema, _ = run(files, "unguarded.hpp")
    assert [each["include"] for each in schema["types"].values()] == ["vendor/gfx.h"] * 2

    files = {
        "first.hpp": "#pragma once\nstruct Sound;",
        "leaning.hpp": "#pragma once\nstruct Voice { Sound* sound; };",
    }
    schema, said = run(
        files | {"all.hpp": '#include "first.hpp"\n#include "leaning.hpp"'}, "all.hpp"
    )
    assert schema["types"]["SoundPointer"]["include"] == "all.hpp"
    assert "includes your headers" in said


def test_a_templates_field_includes_the_header_that_has_its_argument(run):
    files = {
        "link.hpp": "#pragma once\ntemplate <class T> struct Link { T* to; };",
        "pet.hpp": '#pragma once\n#include "link.hpp"\nstruct Pet { Link<Pet> rival; };',
    }
    assert run(files, *files)[0]["types"]["PetPointer"]["include"] == "pet.hpp"


def test_a_namespace_that_the_headers_use_is_pointed_out(run):
    files = {"a.hpp": "#pragma once\nnamespace game { struct Pet { Pet* rival; }; }"}
    assert "they also define game::Pet" in run(files, "a.hpp", "--namespace", "game")[1]


def test_types_that_nest_without_end_are_cut_at_the_limit(run):
    chain = "".join(f"struct S{n} {{ S{n - 1} inner; }};" for n in range(1, 40))
    schema, said = run({"a.hpp": f"struct S0 {{ int x; }}; {chain}"}, "a.hpp")
    assert "nested deeper than the limit of 32" in said
    assert "S39" in schema["components"]
