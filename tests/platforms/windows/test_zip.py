"""A project of `kiln new --game`, packaged for Windows."""

import re
import shutil
from pathlib import Path

import pytest

from support.paths import BUILD
from support.projects import run_command
from support.shipping import assert_is_for_players, package_starter


@pytest.fixture(scope="module")
def archive(windows):
    return package_starter(
        BUILD / "windows/packaged_starter",
        "game-windows.zip",
        CMAKE_TOOLCHAIN_FILE=Path(__file__).with_name("mingw.cmake"),
        CMAKE_PREFIX_PATH=windows.libraries,
    )


@pytest.fixture
def game(archive, folder):
    shutil.unpack_archive(archive, folder)
    return folder / "game-windows/game.exe"


def test_it_holds_the_libraries_and_their_licences_and_nothing_for_developers(game):
    assert_is_for_players(game)
    assert {path.name for path in game.parent.glob("*.dll")} == {"SDL2.dll", "SDL2_image.dll"}
    licences = {path.name for path in (game.parent / "licenses").iterdir()}
    assert licences >= {"sdl2", "sdl2_image", "sdl2_mixer", "sdl2_ttf", "freetype"}
    assert any(name.startswith("mingw-w64") for name in licences)


def test_it_opens_no_console(game):
    headers = run_command("x86_64-w64-mingw32-objdump", "-p", game)
    assert re.search(r"^Subsystem\s.*\(Windows GUI\)", headers, re.MULTILINE)


def test_it_is_played_with_nothing_else_on_the_path(windows, game, folder):
    flags = ["--record", "partie à moi", "--report", "played.json"]
    with windows.window(game, "My_g", folder, *flags, WINEPATH="") as window:
        window.send("keydown d sleep 0.5 keyup d")
        window.close()
    replayed = windows.report(game, folder, "--headless", "--replay", "partie à moi", WINEPATH="")
    assert replayed["hash"] in (folder / "played.json").read_text()
    idle = windows.report(game, folder, "--headless", "--ticks", str(replayed["ticks"]))
    assert idle["hash"] != replayed["hash"]


def test_an_error_is_shown_in_a_box_after_a_double_click(windows, game, folder):
    flags = ["/wait", "/unix", game, "--replay", "nothing"]
    with windows.window("start", "game.exe", folder, *flags, status=1) as box:
        box.send("key Return")
