"""The program that players get."""

import functools
import subprocess
from pathlib import Path

from support.paths import BUILD

WIN = Path(__file__).with_name("emberkeep-win")


def test_the_recording_wins_alike_on_one_and_two_threads(launcher):
    one, two = (
        launcher.run("emberkeep", "--headless", "--replay", WIN, "--threads", threads)
        for threads in "12"
    )
    assert (one["outcome"], one["allocations"]) == ("won", 0)
    assert two == one


def test_the_first_rooms_pass_the_determinism_check(launcher):
    flags = ("--replay", WIN, "--ticks", "3000", "--check-determinism", "2")
    assert launcher.run("emberkeep", "--headless", *flags)["room"] != "camp"


def test_each_debug_layer_draws_something_of_its_own(launcher):
    """Somewhere among the knights, or else at the Warden."""
    last = launcher.run("emberkeep", "--headless", "--replay", WIN)["ticks"]

    @functools.cache
    def picture(tick, *flags):
        shot = ("--ticks", str(tick), "--screenshot", "shot.png")
        launcher.run("emberkeep", "--headless", "--replay", WIN, *shot, *flags)
        return (launcher.folder / "shot.png").read_bytes()

    ticks = [last - 900, *range(last // 3, last, last // 20)]
    for key in "123456":
        assert any(picture(tick, "--debug", key) != picture(tick) for tick in ticks), f"F{key}"


def test_the_installed_game_runs_from_any_folder(tmp_path):
    prefix = tmp_path / "a new home"
    install = ["cmake", "--install", BUILD / "game" / "emberkeep", "--prefix", prefix]
    subprocess.run(install, check=True, capture_output=True)
    flags = ["--headless", "--replay", WIN, "--ticks", "400", "--screenshot", "shot.png"]
    subprocess.run([prefix / "bin" / "emberkeep", *flags], cwd=tmp_path, check=True)
    assert (tmp_path / "shot.png").stat().st_size > 10_000
