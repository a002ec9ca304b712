"""What the configure step finds, remembers and refuses."""

import os
import shlex
import sys
from pathlib import Path

import pytest

from support.manual import texts

SCHEMA = "kiln: 1\nnamespace: demo\nflags: [Frozen]\n"
ADD_SCHEMA = "kiln_add_schema(demo_schema SCHEMA demo.yaml)"


@pytest.fixture
def project_with(install, make_project, tmp_path):
    def make(body=ADD_SCHEMA, schema=SCHEMA, generator="Ninja"):
        (tmp_path / "demo.yaml").write_text(schema)
        (tmp_path / "CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.10)\nproject(demo CXX)\n"
            f'find_package(Kiln REQUIRED HINTS "{install}")\n{body}\n'
        )
        return make_project(tmp_path, tmp_path / "build", generator)

    return make


@pytest.mark.parametrize("variable", ["KILN_PYTHON", "Python3_EXECUTABLE"])
def test_a_python_without_jinja2_is_named_with_the_cure(project_with, bare_python, variable):
    project = project_with()
    output = project.configure(status=1, **{"KILN_PYTHON": None, variable: bare_python})
    assert f"{bare_python} lacks Jinja2" in output
    assert f"{bare_python} -m pip install Jinja2" in output
    project.configure()


def test_a_bare_python_early_on_the_path_is_passed_over(project_with, bare_python):
    project = project_with()
    folders = f"{bare_python.parent};{Path(sys.executable).parent}"
    project.configure(KILN_PYTHON=None, CMAKE_PROGRAM_PATH=folders)
    cache = (project.folder / "CMakeCache.txt").read_text()
    assert f"KILN_PYTHON:FILEPATH={Path(sys.executable).parent}{os.sep}python" in cache


def test_reconfiguring_runs_python_only_for_a_changed_schema(project_with, tmp_path):
    log, python = tmp_path / "calls", tmp_path / "python"
    python.write_text(
        f'#!/bin/sh\necho >> {shlex.quote(str(log))}\nexec {shlex.quote(sys.executable)} "$@"\n'
    )
    python.chmod(0o755)
    project = project_with()
    project.configure(KILN_PYTHON=python)
    log.write_text("")
    project.configure(KILN_PYTHON=python)
    assert log.read_text() == ""
    (tmp_path / "demo.yaml").write_text(SCHEMA + "entities: 9\n")
    project.configure(KILN_PYTHON=python)
    assert log.read_text() == "\n"


@pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
def test_a_schema_that_was_never_valid_fails_the_build_until_it_is(project_with, generator):
    project = project_with(schema=SCHEMA + "import: [later.yaml]\n", generator=generator)
    assert "error" not in project.configure()
    assert "demo.yaml:4:10: error: " in project.build(status=None)

    (project.source / "later.yaml").write_text("kiln: 1\nflags: [Late]\n")
    assert project.compiled_by_build() == {"tables.cpp", "demo_part.cpp", "later_part.cpp"}
    assert "Generating" not in project.build()


def test_renaming_the_namespace_moves_the_library(project_with):
    project = project_with()
    project.configure()
    project.build("demo_schema_generate")
    (project.source / "demo.yaml").write_text(SCHEMA.replace("demo", "studio::other"))
    assert project.compiled_by_build() == {"tables.cpp", "demo_part.cpp"}
    assert not list((project.folder / "demo_schema_generated").glob("demo/**/*.?pp"))


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("kiln_add_schema(demo demo.yaml)", "Usage: kiln_add_schema"),
        ("kiln_add_schema(demo SCHEMA absent.yaml)", "there is no file"),
        ("kiln_add_fault_tests(faults SCHEMA demo.yaml)", "'demo.yaml' is not one"),
        (f"{ADD_SCHEMA}\nkiln_add_fault_tests(faults SCHEMA demo_schema)", "apt install catch2"),
        ("find_package(Kiln REQUIRED COMPONENTS sdl)", "built without kiln::sdl"),
    ],
)
def test_a_wrong_call_says_what_is_wrong(project_with, body, message):
    output = project_with(body).configure(status=1, hidden=["Catch2"])
    assert message in " ".join(output.split())


def test_the_manuals_project_builds(project_with, install):
    project = project_with()
    (project.source / "CMakeLists.txt").write_text(texts("docs/cmake.md", "cmake")[0])
    (project.source / "main.cpp").write_text(
        "#include <demo/world.hpp>\nint main() { return demo::World{}.create() ? 0 : 1; }\n"
    )
    (project.source / "systems.cpp").touch()
    project.configure(CMAKE_PREFIX_PATH=install)
    project.build()
    project.run("demo")
    project.run("demo_faults")  # It has no prefab to test, which is no failure.


def test_the_manuals_recipe_builds_without_cmake(install, run, tmp_path):
    (recipe,) = (text for text in texts("docs/cmake.md", "sh") if "g++" in text)
    (tmp_path / "PREFIX").symlink_to(install)
    (tmp_path / "demo.yaml").write_text(SCHEMA + "import: [kiln/collide.yaml]\n")
    (tmp_path / "main.cpp").write_text(
        "#include <demo/world.hpp>\n#include <kiln/save.hpp>\n"
        "int main() { demo::World world; world.run<collide::schedule::Step>();\n"
        '  return kiln::save(world, "demo.sav") ? 0 : 1; }\n'
    )
    (tmp_path / "systems.cpp").touch()
    run("sh", "-ec", recipe + "./demo", cwd=tmp_path)
    assert (tmp_path / "demo.sav").exists()
