"""Arena in a real window, and the size of its code."""

from pathlib import Path

SOURCE = Path(__file__).resolve().parents[3] / "game/arena"


def test_a_second_player_joins_from_the_keyboard(launcher, display):
    report = launcher.play("arena", display, "key --window 0 period sleep 1")
    assert (report["players"], report["allocations"]) == (2, 0)


def test_it_is_at_most_700_lines():
    lines = sum(len(path.read_text().splitlines()) for path in SOURCE.rglob("*.?pp"))
    assert 0 < lines <= 700
