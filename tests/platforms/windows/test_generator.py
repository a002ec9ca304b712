"""The generator, under Windows' own Python, writes the bytes that it writes here."""

import shutil
import sys

import pytest

from support.paths import ROOT
from support.projects import run_command

LAUNCHER = ROOT / "codegen/launcher.py"
EMBERKEEP = "schema/emberkeep/emberkeep.yaml"
COMMANDS = {
    "fuse": ["generate", "schema/fuse/fuse.yaml"],
    "arena": ["generate", "schema/arena/arena.yaml"],
    "emberkeep": ["generate", EMBERKEEP],
    "rooms": ["rooms", "rooms/emberkeep.world", "--schema", EMBERKEEP],
    "assets": ["assets", "assets/sprites.json", "assets/blaster.ttf", "assets/theme.ogg"],
}


@pytest.fixture
def kiln(windows, folder):
    def run(*arguments, status=0):
        return windows.run(windows.python, LAUNCHER, *arguments, cwd=folder, status=status)

    return run


def contents(path):
    files = sorted(path.rglob("*")) if path.is_dir() else [path]
    return {file.relative_to(path): file.read_bytes() for file in files if file.is_file()}


@pytest.mark.parametrize("name", COMMANDS)
def test_it_writes_the_same_bytes(kiln, folder, name):
    for part in ("schema", "game/emberkeep/rooms", "game/arena/assets"):
        shutil.copytree(ROOT / part, folder / (ROOT / part).name)
    kiln(*COMMANDS[name], "-o", "наш")
    run_command(sys.executable, LAUNCHER, *COMMANDS[name], "-o", "ours", cwd=folder)
    assert contents(folder / "наш") == contents(folder / "ours") != {}


def test_what_it_prints_is_utf8(kiln, folder):
    kiln("new", "--game", "ñ 日本")
    assert "/ñ 日本/game.yaml\n" in kiln("generate", "ñ 日本/game.yaml", "-o", "out", "--list")
    (folder / "ñ 日本/game.yaml").write_text("kiln: 1\nnamespace: game\nGröße: 1\n")
    said = kiln("check", "ñ 日本/game.yaml", status=1)
    assert "ñ 日本" in said
    assert "Größe" in said
