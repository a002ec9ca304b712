"""What CMake makes of the Dear ImGui that a system has."""

import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[3] / "runtime/sdl/imgui/cmake/KilnImGui.cmake"
PROJECT = f"""cmake_minimum_required(VERSION 3.25)
project(Finder NONE)
set(CMAKE_FIND_USE_CMAKE_SYSTEM_PATH OFF)
set(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH OFF)
set(CMAKE_FIND_USE_CMAKE_ENVIRONMENT_PATH OFF)
include([[{SCRIPT}]])
_kiln_find_imgui()
if(TARGET KilnImGui::ImGui)
  message("usable")
else()
  message("${{_kiln_imgui_problem}}")
endif()
"""


@pytest.mark.parametrize(
    ("version", "outcome"),
    [
        (None, "Dear ImGui was not found"),
        ("1.81", "imgui.h is Dear ImGui 1.81, and 1.86 or later is needed"),
        ("1.86", "usable"),
        ("1.92.9 WIP", "usable"),
    ],
)
def test_it_needs_no_backend_and_says_what_is_wrong(tmp_path, version, outcome):
    (tmp_path / "CMakeLists.txt").write_text(PROJECT)
    if version:
        (tmp_path / "imgui.h").write_text(f'#define IMGUI_VERSION       "{version}"\n')
        (tmp_path / "libimgui.a").touch()
    command = ["cmake", "-GNinja", "-S.", "-Bbuild", f"-DCMAKE_PREFIX_PATH={tmp_path}"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert outcome in done.stderr
