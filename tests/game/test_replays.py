"""Every game replays what was played in its window."""

import pytest

PLAY = "key Return sleep 0.3 keydown d sleep 0.4 key space keyup d key Escape"
ENDINGS = {"arena": "q", "emberkeep": "sleep 0.3 key Up sleep 0.3 key Return", "fuse": "q"}


@pytest.mark.parametrize("game", ENDINGS)
def test_keys_played_in_a_window_replay_without_one(launcher, display, game):
    def script(send):
        send(f"{PLAY} {ENDINGS[game]}")

    played = launcher.play(game, display, script, "--record", "run.replay", "--seed", "5")
    assert played["allocations"] == 0
    assert launcher.run(game, "--headless", "--replay", "run.replay", "--threads", "2") == played

    idle = launcher.run(game, "--headless", "--seed", "5", "--ticks", str(played["ticks"]))
    assert idle["hash"] != played["hash"]


def test_a_seed_changes_what_is_seen(launcher):
    def picture(*flags):
        launcher.run("fuse", "--headless", "--ticks", "200", "--screenshot", "shot.png", *flags)
        return (launcher.folder / "shot.png").read_bytes()

    assert picture() == picture("--seed", "0") != picture("--seed", "1000")
