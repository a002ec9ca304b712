"""What `kiln new` writes. That the project builds is tested in tests/codegen/cmake."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import kiln
from kiln.cli import main


@pytest.mark.parametrize(
    ("folder", "name"),
    [("pong", "pong"), ("a/My Game (2)", "My_Game_2"), ("игра", "game"), ("Kiln", "game")],
)
def test_the_project_is_named_after_its_folder(tmp_path, folder, name):
    assert main(["new", str(tmp_path / folder)]) == 0
    assert f"\nproject({name} CXX)\n" in (tmp_path / folder / "CMakeLists.txt").read_text()
    assert main(["check", str(tmp_path / folder / "game.yaml")]) == 0


@pytest.mark.parametrize(
    ("flags", "variable", "expected"),
    [
        ([], None, "RelWithDebInfo"),
        (["-DCMAKE_BUILD_TYPE=Debug"], None, "Debug"),
        ([], "MinSizeRel", "MinSizeRel"),
    ],
)
def test_the_build_is_optimised_unless_a_type_is_chosen(
    tmp_path, monkeypatch, flags, variable, expected
):
    monkeypatch.delenv("CMAKE_BUILD_TYPE", raising=False)
    if variable:
        monkeypatch.setenv("CMAKE_BUILD_TYPE", variable)
    assert main(["new", str(tmp_path)]) == 0
    lists = tmp_path / "CMakeLists.txt"
    lists.write_text(lists.read_text().partition("set(KILN_SOURCE")[0])  # Kiln takes seconds
    subprocess.run(["cmake", "-S", tmp_path, "-B", tmp_path / "build", *flags], check=True)
    assert (
        f"CMAKE_BUILD_TYPE:STRING={expected}\n" in (tmp_path / "build/CMakeCache.txt").read_text()
    )


def test_a_fresh_repository_keeps_its_own_files(tmp_path):
    (tmp_path / ".git").mkdir()
    (tmp_path / "README.md").write_text("mine")
    assert main(["new", str(tmp_path)]) == 0
    assert (tmp_path / "README.md").read_text() == "mine"
    assert (tmp_path / "main.cpp").is_file()


def test_a_folder_with_a_project_is_left_alone(tmp_path, capsys):
    (tmp_path / "main.cpp").write_text("mine")
    assert main(["new", str(tmp_path)]) == 1
    assert "already has main.cpp" in capsys.readouterr().err
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"main.cpp": "mine"}


def test_a_game_does_not_replace_an_asset(tmp_path, capsys):
    (tmp_path / "assets").mkdir()
    (tmp_path / "assets/ship.png").write_text("mine")
    assert main(["new", str(tmp_path), "--game"]) == 1
    assert "already has assets/ship.png" in capsys.readouterr().err
    assert [path.name for path in tmp_path.rglob("*")] == ["assets", "ship.png"]


def test_a_file_is_no_folder(tmp_path, capsys):
    (tmp_path / "game").write_text("mine")
    assert main(["new", str(tmp_path / "game")]) == 2
    assert "is a file" in capsys.readouterr().err


def test_the_path_to_kiln_stays_text_in_cmake(tmp_path):
    home = tmp_path / 'my "kiln" ${x} @name@'
    shutil.copytree(Path(kiln.__file__).parents[1], home / "codegen")
    (home / "CMakeLists.txt").touch()
    subprocess.run(
        [sys.executable, home / "codegen/launcher.py", "new", tmp_path / "p"], check=True
    )

    lines = (tmp_path / "p/CMakeLists.txt").read_text().splitlines()
    setting = next(line for line in lines if line.startswith("set(KILN_SOURCE"))
    (tmp_path / "show.cmake").write_text(setting + '\nmessage("${KILN_SOURCE}")\n')
    shown = subprocess.run(
        ["cmake", "-P", tmp_path / "show.cmake"], capture_output=True, check=True
    )
    assert shown.stderr.decode() == f"{home}\n"
