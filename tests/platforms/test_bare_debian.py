"""A packaged game runs on a Debian that has nothing installed. `./dev test debian13` runs this."""

import json
import os
import re
import shutil

import pytest

from support.paths import BUILD
from support.projects import run_command
from support.shipping import assert_is_for_players, package_starter

AS_ROOT = [] if os.geteuid() == 0 else ["sudo"]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    archive = package_starter(BUILD / "packaged_starter", "game-linux.tar.gz")
    folder = tmp_path_factory.mktemp("player") / "Mis juegos ñ"
    shutil.unpack_archive(archive, folder)
    return folder / "game-linux/game"


@pytest.fixture
def bare(tmp_path):
    system = tmp_path / "system"
    run_command(*AS_ROOT, "cp", "-a", os.environ["KILN_BARE_DEBIAN"], system)
    yield system
    run_command(*AS_ROOT, "rm", "-rf", system)


def test_it_holds_the_licences_and_nothing_for_developers(game):
    assert_is_for_players(game)
    licences = game.parent / "licenses"
    assert "Sam Lantinga" in (licences / "libsdl2-2.0-0/copyright").read_text()
    assert (licences / "common-licenses/LGPL-2.1").is_file()
    assert not list(game.parent.rglob("libc.so*"))


def test_a_desktops_own_libraries_come_first(game):
    found = dict(re.findall(r"(\S+) => (.*) \(0x", run_command("ldd", game)))
    assert found["libSDL2-2.0.so.0"] == str(game.parent / "lib/libSDL2-2.0.so.0")
    assert found["libX11.so.6"].startswith("/usr/lib")


def test_it_opens_its_window_where_nothing_is_installed(game, bare, display):
    assert not list(bare.rglob("libX11*"))
    shutil.copytree(game.parent, bare / "tmp/Mis juegos ñ")
    inside = ["unshare", "--mount", "--pid", "--fork", "--mount-proc", f"--root={bare}"]
    player = ["--setuid=65534", "--setgid=65534", "env", "-i", "HOME=/tmp", f"DISPLAY={display}"]
    flags = ["--ticks", "30", "--screenshot", "/tmp/shot.png", "--report", "/tmp/report.json"]
    run_command(*AS_ROOT, *inside, *player, "/tmp/Mis juegos ñ/game", *flags)
    assert json.loads((bare / "tmp/report.json").read_text())["ticks"] == 30
    assert (bare / "tmp/shot.png").stat().st_size > 2000
