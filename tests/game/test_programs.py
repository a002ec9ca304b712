"""What every game's program must do."""

import struct

import pytest

SCREENSHOT_SIZES = {"arena": (1152, 648), "emberkeep": (960, 576), "fuse": (960, 540)}
pytestmark = pytest.mark.parametrize("game", SCREENSHOT_SIZES)


def test_a_headless_run_repeats_exactly_and_allocates_nothing(launcher, game):
    def run(ticks):
        report = launcher.run(game, "--headless", "--ticks", ticks, "--screenshot", "shot.png")
        return report, (launcher.folder / "shot.png").read_bytes()

    report, png = run("9000")
    assert (report["ticks"], report["allocations"]) == (9000, 0)
    assert struct.unpack(">II", png[16:24]) == SCREENSHOT_SIZES[game]
    assert run("9000") == (report, png)

    other_report, other_png = run("20")
    assert other_report["hash"] != report["hash"]
    assert other_png != png


def test_drawing_does_not_change_the_world(launcher, game):
    drawn = launcher.run(game, "--ticks", "20", SDL_VIDEODRIVER="dummy")
    assert drawn == launcher.run(game, "--ticks", "20", "--headless")


@pytest.mark.parametrize("variables", [{}, {"SDL_VIDEODRIVER": "x11"}, {"SDL_VIDEODRIVER": ""}])
def test_with_no_display_it_names_headless(launcher, game, variables):
    status, errors = launcher.finish(launcher.start(game, "--ticks", "1", **variables))
    assert status == 1
    assert f"{game}: error: no display" in errors
    assert "--headless" in errors
