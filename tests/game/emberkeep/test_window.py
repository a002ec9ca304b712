"""Emberkeep in a real window, with real key presses."""

import shutil
import time
from pathlib import Path

QUIT = "key Escape sleep 0.3 key Up sleep 0.3 key Return"


def test_a_player_leaves_the_camp_and_later_continues(launcher, display):
    save = launcher.folder / "emberkeep" / "save"

    def cut_a_way_east(send):
        send("key Return sleep 0.2 keydown Right")
        deadline = time.monotonic() + 90
        while not save.exists() and time.monotonic() < deadline:
            send("sleep 0.5 key space")
        send(f"keyup Right {QUIT}")

    report = launcher.play("emberkeep", display, cut_a_way_east)
    assert (report["room"], report["allocations"]) == ("meadow", 0)

    report = launcher.play("emberkeep", display, lambda send: send(f"key Return sleep 0.3 {QUIT}"))
    assert (report["room"], report["outcome"]) == ("meadow", "playing")


def test_a_player_changes_the_controls_and_they_are_kept(launcher, display):
    def rebind(send):
        send("key Return sleep 0.3 key Escape sleep 0.3 key Down sleep 0.3 key Return sleep 0.5")
        send("key Return sleep 0.5 key t f g h sleep 0.5 key g sleep 0.3 key Return sleep 0.5")
        send("key x sleep 0.3 key Escape sleep 0.3 key t sleep 0.3 key t sleep 0.3 key x")

    launcher.play("emberkeep", display, rebind)
    assert (launcher.folder / "emberkeep/bindings.txt").read_text().splitlines()[2:] == [
        "0 move pad.left_stick pad.dpad key.t/key.f/key.g/key.h",
        "0 attack pad.a key.x",
    ]
    again = "key x sleep 0.3 key Escape sleep 0.3 key t sleep 0.3 key x"
    assert launcher.play("emberkeep", display, lambda send: send(again))["room"] == "camp"


def test_the_volume_and_full_screen_are_kept(launcher, display):
    def change(keys):
        options = "Down Return Up Up Up"  # from the title to the volume
        presses = f"{options} {keys} Escape Down Return".split()
        script = " ".join(f"key {key} sleep 0.2" for key in presses)
        launcher.play("emberkeep", display, lambda send: send(script))
        return (launcher.folder / "emberkeep/preferences.txt").read_text().splitlines()[1:]

    assert change("Left Left") == ["volume 80", "fullscreen no"]
    assert change("Left Down Return") == ["volume 70", "fullscreen yes"]


def test_a_bad_save_is_kept(launcher, display):
    save = launcher.folder / "emberkeep" / "save"
    save.parent.mkdir()
    save.write_bytes(b"not a save")
    report = launcher.play("emberkeep", display, lambda send: send(f"key Return sleep 0.3 {QUIT}"))
    assert report["room"] == "camp"
    assert save.read_bytes() == b"not a save"


def test_a_save_of_the_first_release_continues(launcher, display):
    folder = launcher.folder / "emberkeep"
    folder.mkdir()
    shutil.copy(Path(__file__).with_name("version1.save"), folder / "save")
    report = launcher.play("emberkeep", display, lambda send: send(f"key Return sleep 0.3 {QUIT}"))
    assert report["room"] == "meadow"
