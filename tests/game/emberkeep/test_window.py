"""Emberkeep in a real window, with real key presses."""

# `--window 0` sends a key through the X server, as a keyboard does, rather than to one window.
SWING = "key --window 0 space sleep 0.4"


def test_the_hero_walks_to_a_bush_and_cuts_it(launcher, display):
    bushes = launcher.run("emberkeep", "--headless")["bushes"]

    out_of_reach = launcher.play("emberkeep", display, SWING)
    assert out_of_reach["bushes"] == bushes

    # One round is enough, unless the machine is so busy that the game falls behind.
    walk = "keydown --window 0 Right sleep 1 keyup --window 0 Right"
    report = launcher.play("emberkeep", display, f"{walk} {SWING} " * 4)
    assert report["bushes"] < bushes
    assert report["allocations"] == 0
