"""The games and the editor, as José meets them."""

import os
import re
import shutil
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from PIL import Image

from support.paths import ROOT
from support.shipping import DEVELOPERS_TEXT

WIN = ROOT / "tests/game/emberkeep/emberkeep-win"
GAMES = ["arena", "emberkeep", "fuse"]


@pytest.fixture(autouse=True)
def new_player(windows):
    for game in GAMES:
        shutil.rmtree(windows.app_data / game, ignore_errors=True)


def test_the_winning_replay_has_the_recorded_hashes(windows, folder):
    shutil.copy(WIN, folder / "победа")
    flags = ["--headless", "--replay", "победа", "--threads", "2"]
    report = windows.report(windows.game("emberkeep"), folder, *flags)
    assert (report["outcome"], report["allocations"]) == ("won", 0)


@pytest.mark.parametrize("game", GAMES)
def test_every_file_that_a_flag_names_may_have_any_letters(windows, folder, game):
    # Windows' code page spells both of these "??".
    flags = ["--headless", "--ticks", "90", "--record", folder / "録画", "--screenshot", "写真"]
    played = windows.report(windows.game(game), folder, *flags)
    assert len(Image.open(folder / "写真").getcolors(1 << 20)) > 3
    assert windows.report(windows.game(game), folder, "--headless", "--replay=録画") == played


def test_two_programs_play_a_match_online(windows, folder):
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        address = "{}:{}".format(*probe.getsockname())

    def play(role):
        (folder / role).mkdir()
        flags = ["--headless", "--ticks", "600", "--code", "año", f"--{role}", address]
        return windows.report(windows.game("arena"), folder / role, *flags)

    with ThreadPoolExecutor() as pool:
        host, guest = pool.map(play, ["host", "join"])
    assert (host["online_player"], guest["online_player"], guest["players"]) == (0, 1, 2)
    assert (host["ticks"], host["hash"]) == (600, guest["hash"])


def test_an_error_spells_the_path_and_the_program(windows, folder):
    program = shutil.copy(windows.game("fuse"), folder / "mèche.exe")
    said = windows.run(program, "--headless", "--replay", "Größe", cwd=folder, status=1)
    assert said.startswith("mèche.exe: error: cannot read Größe: ")


def test_a_save_and_new_controls_are_there_the_next_time(windows, folder):
    game, home = windows.game("emberkeep"), windows.app_data / "emberkeep"
    with windows.window(game, "Emberkeep", folder) as window:
        window.send("key Return sleep 0.5 keydown Right")
        window.wait_until(lambda: window.send("sleep 0.3 key space") or (home / "save").exists())
        window.send("keyup Right key Escape sleep 0.5 key Down sleep 0.5 key Return sleep 1")
        for key in ("Return", *"tfgh", "g", "Return", "x"):
            window.send(f"key {key} sleep 0.5")
        window.wait_until(lambda: "key.x" in "".join(map(read, home.glob("bindings.txt"))))
        window.close()

    with windows.window(game, "Emberkeep", folder, "--report", "report.json") as window:
        window.send("key x sleep 1")  # It chooses Continue.
        window.close()
    assert '"room": "meadow"' in read(folder / "report.json")
    assert sorted(path.name for path in home.iterdir()) == ["bindings.txt", "save"]


def read(path):
    return path.read_text()


@pytest.mark.parametrize("game", GAMES)
def test_the_inspector_pauses_and_steps(windows, folder, game):
    def paused_at():
        found = re.search(r"paused at tick (\d+)", window.title())
        return found and int(found[1])

    with windows.window(windows.game(game), game, folder, "--inspect") as window:
        window.send("key Return sleep 0.5")
        window.send("key F9")
        window.wait_until(paused_at)
        tick = paused_at()
        window.send("key F10")
        window.wait_until(lambda: paused_at() == tick + 1)
        window.close()


def test_a_developers_build_has_what_a_package_must_not(windows):
    program = windows.game("emberkeep").read_bytes()
    assert all(text in program for text in DEVELOPERS_TEXT)


@contextmanager
def restored(path):
    """It gets its time back too, so that the next build has nothing to do."""
    data, status = path.read_bytes(), path.stat()
    try:
        yield data
    finally:
        path.write_bytes(data)
        os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


@pytest.mark.parametrize(("game", "room"), [("arena", "stage"), ("emberkeep", "camp")])
def test_an_edited_map_is_reloaded(windows, folder, game, room):
    """A replay says that it can no longer be checked once the game has the new map."""
    windows.report(windows.game(game), folder, "--headless", "--ticks", "7200", "--record", "run")
    path = windows.source / "game" / game / "rooms" / f"{room}.tmx"
    playing = windows.window(windows.game(game), game, folder, "--replay", "run")
    with restored(path) as text, playing as window:
        path.write_bytes(text.replace(b"</map>", b"</mop>"))
        window.wait_until(lambda: "keeping the old rooms" in read(window.log))
        assert f"Kiln de José/game/{game}/rooms/{room}.tmx" in read(window.log).replace("\\", "/")
        path.write_bytes(text.replace(b"<layer ", b'<layer tintcolor="#ff8080" ', 1))
        window.wait_until(lambda: "was reloaded" in read(window.log))
        window.close()


def test_the_editor_opens_a_pack_by_any_name(windows, folder):
    editor = windows.build / "game/editor/kiln-editor.exe"
    pack = windows.build / "game/emberkeep/emberkeep_rooms.pack"
    shutil.copy(pack, folder / "部屋.pack")
    windows.run(editor, pack, "--room", "camp", "--screenshot", folder / "near.png")
    windows.run(editor, "部屋.pack", "--room", "camp", "--screenshot", "写真.png", cwd=folder)
    assert (folder / "写真.png").read_bytes() == (folder / "near.png").read_bytes()
    with windows.window(editor, ".*camp", folder, pack, "--room", "camp") as window:
        window.wait_until(lambda: len(window.picture().getcolors(1 << 20)) > 50)
        window.close()


def test_a_window_has_the_pixels_of_a_dense_display(windows, folder):
    """Wine, unlike Windows, does not stretch the window of a program that is unaware."""

    def width_at(dpi):
        key = ["HKCU\\Control Panel\\Desktop", "/v", "LogPixels", "/t", "REG_DWORD"]
        windows.run("reg", "add", *key, "/d", str(dpi), "/f")
        with windows.window(windows.game("fuse"), "Fuse", folder) as window:
            left, _, right, _ = window.box()
            window.close()
        return right - left

    try:
        dense = width_at(120)
    finally:
        usual = width_at(96)
    assert dense == usual * 120 // 96
