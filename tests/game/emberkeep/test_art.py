"""Emberkeep's images are drawn from text, and the checked-in ones must keep up with it."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

ART = Path(__file__).resolve().parents[3] / "game/emberkeep/art"


def make_images(art, *flags):
    command = [sys.executable, art / "make_images.py", *flags]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.fixture
def art(tmp_path):
    """A copy of the script, beside a palette and one tile of its own."""
    folder = tmp_path / "art"
    (folder / "tiles").mkdir(parents=True)
    (tmp_path / "rooms").mkdir()
    shutil.copy(ART / "make_images.py", folder)
    (folder / "palette.txt").write_text("color r ff0000\ncolor _ 00000080\n")
    (folder / "tiles/cave.txt").write_text("sprite rock\nr.\n_r\n")
    return folder


def test_the_checked_in_images_are_current():
    result = make_images(ART, "--check")
    assert result.returncode == 0, result.stderr


def test_sprites_are_laid_out_like_words_on_a_page(art):
    text = f"\ufeff# Note\r\nsprite a\r\nr _\r\n\r\n. r\r\nsprite b\r\n_\r\nsprite c\r\n{'r' * 318}"
    (art / "tiles/cave.txt").write_bytes(text.encode())
    assert make_images(art).returncode == 0
    red, shade, clear = (255, 0, 0, 255), (0, 0, 0, 128), (0, 0, 0, 0)
    with Image.open(art.parent / "rooms/cave.png") as image:
        assert image.size == (320, 3)
        rows = [[image.getpixel((x, y)) for x in range(3)] for y in range(3)]
    assert rows == [[red, shade, shade], [clear, red, clear], [red, red, red]]


def test_check_notices_a_changed_color_and_writes_nothing(art):
    assert make_images(art).returncode == 0
    assert make_images(art, "--check").returncode == 0
    before = (art.parent / "rooms/cave.png").read_bytes()
    (art / "palette.txt").write_text("color r fe0000\ncolor _ 00000080\n")
    result = make_images(art, "--check")
    assert result.returncode == 1
    assert "cave.png is out of date" in result.stderr
    assert (art.parent / "rooms/cave.png").read_bytes() == before


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("tiles/cave.txt", "sprite a\nrz\n", "cave.txt:2: 'z' is not in the palette"),
        ("tiles/cave.txt", "sprite a\nrr\nr\n", "cave.txt:3: 1 pixels, but the row above has 2"),
        ("tiles/cave.txt", "sprite a\n" + "r" * 321, "cave.txt:2: 321 pixels, but at most 320"),
        ("tiles/cave.txt", "rr\n", "cave.txt:1: expected `sprite NAME`"),
        ("tiles/cave.txt", "", "cave.txt: there are no pixels"),
        ("palette.txt", "color r red\n", "palette.txt:1: expected `color LETTER RRGGBB`"),
    ],
    ids=["letter", "ragged", "wide", "nameless", "empty", "color"],
)
def test_a_mistake_is_reported_with_its_place(art, file, text, message):
    (art / file).write_text(text)
    result = make_images(art)
    assert result.returncode == 1
    assert message in result.stderr
    assert "Traceback" not in result.stderr
    assert not list((art.parent / "rooms").iterdir())
