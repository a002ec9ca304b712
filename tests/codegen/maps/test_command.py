"""`kiln rooms` as a build runs it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

CODEGEN = Path(__file__).parents[3] / "codegen"


def test_a_pack_is_the_same_anywhere(studio, tmp_path_factory):
    studio.map("<objectgroup>" + studio.object(1, "Zone", 'width="2" name="a"') + "</objectgroup>")
    packs = set()
    for seed in ("1", "2"):
        folder = tmp_path_factory.mktemp("moved") / "é f"
        shutil.copytree(studio.folder, folder)
        command = [sys.executable, "-m", "kiln", "rooms", folder / "cave.tmx", "room.tmx"]
        environment = {**os.environ, "PYTHONPATH": str(CODEGEN), "PYTHONHASHSEED": seed}
        options = ["-o", "out/a.pack", "--schema", "game.yaml"]
        subprocess.run([*command, *options], cwd=folder, env=environment, check=True)
        packs.add((folder / "out/a.pack").read_bytes())
    assert len(packs) == 1


def test_a_pack_names_its_sources_and_those_that_may_come(studio):
    sources = [
        "cave.tmx",
        "parts/stone.tsx",
        "tiles.png",
        "bat.png",
        "parts/chest.tx",
        "cave.decor",
    ]
    assert studio.compile("cave.tmx").sources == sources


def test_a_mistake_leaves_the_old_pack_and_success_makes_it_new(studio):
    studio.compile("cave.tmx")
    pack, before = Path("out.pack"), Path("out.pack").read_bytes()
    os.utime(pack, (1, 1))
    assert studio.run("rooms", "cave.tmx", studio.write("b.tmx", "<"), "-o", pack) == 1
    assert (pack.read_bytes(), pack.stat().st_mtime) == (before, 1)
    studio.compile("cave.tmx")
    assert pack.stat().st_mtime > 1


@pytest.mark.parametrize("output", ["cave.tmx", "old.json", "tiles.png", "other.tmx", "parts"])
def test_a_source_is_never_overwritten(studio, output):
    assert studio.run("rooms", "cave.tmx", "old.json", "-o", output) == 2


@pytest.mark.skipif(not shutil.which("ninja"), reason="ninja is not installed")
def test_the_depfile_makes_ninja_rebuild_when_it_must(studio):
    studio.map(name="my #1 $ maps/r-0-0.tmx")
    studio.write("my #1 $ maps/r-0-0.decor", "kiln-decor 1")
    studio.write("my #1 $ maps/a.world", json.dumps({"patterns": [{"regexp": r"r-(\d)-(\d)"}]}))
    studio.map(name="plain/b.tmx")
    pack, depfile = studio.folder / "out/a.pack", studio.folder / "out/a.d"
    maps = "my #1 $ maps/a.world", "plain/b.tmx"
    studio.write("out/build.ninja", f"rule r\n command = true\n depfile = a.d\nbuild {pack}: r\n")
    studio.write("unused.png", "")

    def is_stale_after(change):
        for path in studio.folder.rglob("*"):
            os.utime(path, (1, 1))
        assert (
            studio.run("rooms", *maps, "-o", pack, "--depfile", depfile, "--schema", "game.yaml")
            == 0
        )
        subprocess.run(["ninja", "-C", "out", "-d", "keepdepfile"], check=True, capture_output=True)
        Path(change).write_bytes(Path(change).read_bytes() if Path(change).exists() else b"")
        for path in (Path(change), Path(change).parent):
            if path.stat().st_mtime > 1:
                os.utime(path, (pack.stat().st_mtime + 9,) * 2)
        return b"no work to do" not in subprocess.check_output(["ninja", "-C", "out", "-n"])

    assert not is_stale_after("unused.png")
    for change in ("tiles.png", "game.yaml", "my #1 $ maps/r-0-0.decor", "plain/b.decor"):
        assert is_stale_after(change), change
    Path("plain/b.decor").unlink()
    assert is_stale_after("my #1 $ maps/r-1-0.tmx")
