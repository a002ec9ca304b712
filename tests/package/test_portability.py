"""The core and generated code on another platform, and without exceptions or RTTI."""

import shutil
from pathlib import Path

PROJECT = Path(__file__).parent / "project"
WARNINGS = ["-Wall", "-Wextra", "-Wconversion", "-Werror"]


def embedding(checkout, folder):
    """project/, with Kiln built from source by the project's own compiler and flags."""
    shutil.copytree(PROJECT, folder)
    top = folder / "CMakeLists.txt"
    add_kiln = f'add_subdirectory("{checkout}" kiln)'
    top.write_text(top.read_text().replace("find_package(Kiln REQUIRED)", add_kiln))
    (folder / "faults/CMakeLists.txt").write_text("")
    return folder


def test_a_program_cross_compiles_for_windows(checkout, make_project, tmp_path):
    project = make_project(embedding(checkout, tmp_path / "source"), tmp_path / "build")
    project.configure(
        CMAKE_SYSTEM_NAME="Windows",
        CMAKE_CXX_COMPILER="x86_64-w64-mingw32-g++-posix",
        CMAKE_CXX_FLAGS=" ".join(WARNINGS),
    )
    project.build()
    assert (project.folder / "app/app.exe").read_bytes()[:2] == b"MZ"


def test_a_program_runs_without_exceptions_or_rtti(checkout, make_project, tmp_path):
    project = make_project(embedding(checkout, tmp_path / "source"), tmp_path / "build")
    project.configure(CMAKE_CXX_FLAGS=" ".join(["-fno-exceptions", "-fno-rtti", *WARNINGS]))
    project.build()
    assert project.run("app/app") == "hp=4 gold=11 raised=1 knight=1 bat=5\n"
