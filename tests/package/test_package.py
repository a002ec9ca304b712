"""Each way of getting Kiln builds a project outside the checkout, with SDL2 and Clang hidden."""

import json
import os
import sys
from pathlib import Path

import pytest
from PIL import Image

STARTER_OUTPUT = (
    "tick 1: 3 in the air\ntick 2: 2 in the air\ntick 3: 1 in the air\ntick 4: 0 in the air\n"
)


def check_starter(project, folder="."):
    assert project.run(f"{folder}/game") == STARTER_OUTPUT
    assert "game_faults/" in project.ctest("-R", "^game_")


def check_example(project, example, folder="."):
    assert project.run(f"{folder}/demo") == (example / "expected.txt").read_text()
    assert "demo_faults/" in project.ctest("-R", "^demo_faults")


def changes(run, checkout):
    return run("git", "status", "--porcelain", "--ignored", cwd=checkout)


def test_a_project_from_the_archive_builds_with_no_settings(archive, run, make_project, tmp_path):
    run(archive / "bin/kiln", "new", "my game", cwd=tmp_path)
    project = make_project(tmp_path / "my game", tmp_path / "my game/build", "Unix Makefiles")
    project.configure(KILN_PYTHON=None)
    project.build()
    check_starter(project)


def test_a_project_from_a_checkout_builds_only_what_it_uses(checkout, run, make_project, tmp_path):
    run(sys.executable, checkout / "codegen/launcher.py", "new", tmp_path / "game")
    project = make_project(tmp_path / "game", tmp_path / "build", "Unix Makefiles")
    output = project.configure(hidden=["Catch2"], CMAKE_EXPORT_COMPILE_COMMANDS="ON")
    assert "fault tests are off" in output
    project.build()
    assert project.run("game") == STARTER_OUTPUT

    commands = (project.folder / "compile_commands.json").read_text()
    assert "-ffp-contract=off" in next(line for line in commands.split("\n") if "main.cpp" in line)
    assert "-W" not in commands
    assert not (project.folder / "kiln/game").exists()
    assert not (project.folder / "kiln/tests").exists()
    run("cmake", "--install", project.folder, "--prefix", tmp_path / "prefix")
    assert not (tmp_path / "prefix").exists()
    assert changes(run, checkout) == ""


def test_fetch_content_from_a_git_url(checkout, example, run, make_project, tmp_path):
    run(sys.executable, checkout / "codegen/launcher.py", "new", tmp_path / "starter")
    (tmp_path / "CMakeLists.txt").write_text(
        f"""
        cmake_minimum_required(VERSION 3.25)
        project(fetcher CXX)
        include(FetchContent)
        FetchContent_Declare(Kiln GIT_REPOSITORY "{checkout.as_uri()}" GIT_TAG main
                             OVERRIDE_FIND_PACKAGE)
        FetchContent_MakeAvailable(Kiln)
        enable_testing()
        add_subdirectory(starter)
        if(EXAMPLE)
          add_subdirectory("${{EXAMPLE}}" example)
        endif()
        """
    )
    project = make_project(tmp_path, tmp_path / "build")
    project.configure(KILN_SOURCE="", EXAMPLE=example)
    project.build()
    check_starter(project, "starter")
    if example:
        check_example(project, example, "example")
    assert changes(run, project.folder / "_deps/kiln-src") == ""


@pytest.mark.parametrize("way", ["checkout", "archive"])
@pytest.mark.usefixtures("packaged")
def test_the_example_builds_unchanged(way, request, example, make_project, tmp_path):
    if not example:
        pytest.skip("there is no example project beside the checkout")
    variable = {"checkout": "KILN_SOURCE", "archive": "CMAKE_PREFIX_PATH"}[way]
    project = make_project(example, tmp_path)
    project.configure(**{variable: request.getfixturevalue(way)})
    project.build()
    check_example(project, example)


def test_a_game_builds_against_the_archives_sdl_layer(archive, checkout, make_project, tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(
        f"""
        cmake_minimum_required(VERSION 3.25)
        project(outside CXX)
        find_package(Kiln REQUIRED COMPONENTS sdl inspect)
        kiln_add_schema(fuse_schema SCHEMA "{checkout}/schema/fuse/fuse.yaml")
        target_link_libraries(fuse_schema PUBLIC kiln::sdl)
        add_subdirectory("{checkout}/game/fuse" fuse)
        """
    )
    project = make_project(tmp_path, tmp_path / "build")
    project.configure(with_sdl=True, CMAKE_PREFIX_PATH=archive)
    project.build()
    project.run("fuse/fuse", "--headless", "--ticks", "3", "--screenshot", tmp_path / "shot.png")
    assert (tmp_path / "shot.png").read_bytes().startswith(b"\x89PNG")


def test_a_new_game_draws_records_and_replays(archive, run, make_project, tmp_path):
    run(archive / "bin/kiln", "new", "my game", "--game", cwd=tmp_path)
    project = make_project(tmp_path / "my game", tmp_path / "my game/build")
    project.configure(with_sdl=True, CMAKE_BUILD_TYPE="None")
    project.build()
    tested = project.ctest()
    assert "game_runs" in tested
    assert "Whistle is added whole or not at all" in tested

    def play(*flags):
        drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        outputs = ("--data=data", "--report=report.json", "--screenshot=shot.png")
        said = run(project.folder / "game", *flags, *outputs, cwd=tmp_path, **drivers)
        assert "warning" not in said, "as for a sprite or a font that is missing"
        return json.loads((tmp_path / "report.json").read_text())

    played = play("--ticks=20", "--record=run")
    assert (played["ticks"], played["allocations"]) == (20, 0)
    assert play("--headless", "--replay=run") == played
    with Image.open(tmp_path / "shot.png") as shot:
        assert shot.convert("RGB").getpixel((240 * 3, 70 * 3)) == (255, 212, 92), "the star"


def test_an_install_holds_no_path_of_the_machine_that_made_it(install, checkout, packaged):
    texts = [path for path in install.rglob("*") if path.is_file() and path.suffix != ".a"]
    assert install / "lib/cmake/Kiln/KilnConfig.cmake" in texts
    for path in texts:
        assert bytes(checkout) not in path.read_bytes(), path
        assert bytes(packaged) not in path.read_bytes(), path


def test_the_archive_holds_the_help_for_editors_and_gdb(archive, checkout):
    assert (archive / "share/kiln/schema/kiln.schema.json").is_file()
    printers = {path.name for path in checkout.glob("runtime/core/gdb/*")}
    assert {path.name for path in archive.glob("share/kiln/gdb/*")} == printers


def test_a_shipped_module_runs_from_a_moved_install(install, make_project, tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(
        """
        cmake_minimum_required(VERSION 3.25)
        project(outside CXX)
        find_package(Kiln REQUIRED)
        kiln_add_schema(schema SCHEMA demo.yaml)
        add_executable(demo main.cpp)
        target_link_libraries(demo PRIVATE schema)
        """
    )
    (tmp_path / "demo.yaml").write_text("kiln: 1\nnamespace: demo\nimport: [kiln/collide.yaml]\n")
    (tmp_path / "main.cpp").write_text(
        "#include <demo/world.hpp>\n#include <kiln/collide.hpp>\n"
        "int main() { demo::World{}.run<collide::schedule::Step>(); }\n"
    )
    project = make_project(tmp_path, tmp_path / "build")
    project.configure(CMAKE_PREFIX_PATH=install)
    project.build()
    project.run("demo")


def test_kiln_runs_through_a_link_and_skips_a_bare_python(install, bare_python, run, tmp_path):
    (tmp_path / "kiln").symlink_to(install / "bin/kiln")
    path = os.pathsep.join([str(bare_python.parent), str(Path(sys.executable).parent)])
    assert run(tmp_path / "kiln", "--version", PATH=path).startswith("kiln ")
    assert not list(install.rglob("__pycache__"))


def test_kiln_with_only_a_bare_python_names_it_and_the_cure(install, bare_python, run):
    output = run(install / "bin/kiln", "--version", status=2, PATH=str(bare_python.parent))
    assert f"{bare_python} lacks Jinja2 and PyYAML" in output
    assert "pip install Jinja2 PyYAML" in output
