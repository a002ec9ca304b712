"""Arena in a real window, and its pictures."""

import subprocess
import sys
from pathlib import Path

from PIL import Image

SOURCE = Path(__file__).resolve().parents[3] / "game/arena"


def test_a_second_player_joins_from_the_keyboard(launcher, display):
    keys = "key --window 0 Return sleep 0.3 key --window 0 period sleep 1 key --window 0 Escape q"
    report = launcher.play("arena", display, lambda send: send(keys))
    assert (report["players"], report["allocations"]) == (2, 0)


def test_the_seed_changes_the_match(launcher):
    runs = [launcher.run("arena", "--headless", "--seed", seed) for seed in ("1", "1", "2")]
    assert runs[0]["hash"] == runs[1]["hash"] != runs[2]["hash"]


def test_the_tileset_is_drawn_from_its_present_source():
    script = SOURCE.parent / "emberkeep/art/make_images.py"
    subprocess.run([sys.executable, script, "--check", SOURCE / "art"], check=True)


def test_the_sheet_is_packed_from_its_present_source(tmp_path):
    subprocess.run([sys.executable, SOURCE / "art/make_pictures.py", tmp_path], check=True)
    made, kept = (
        ((folder / "sprites.json").read_text(), Image.open(folder / "sprites.png").tobytes())
        for folder in (tmp_path, SOURCE / "assets")
    )
    assert made == kept
