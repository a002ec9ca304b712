"""Films parts of the winning run for the README: film.py OUT.gif FIRST-LAST..., in ticks."""

import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

HERE = Path(__file__).resolve().parent
GAME = HERE.parents[2] / "build/game/emberkeep/emberkeep"
TICKS_A_FRAME = 3


def frame(tick, folder):
    shot = Path(folder, "shot.png")
    replay = ["--headless", "--replay", HERE / "emberkeep-win"]
    subprocess.run([GAME, *replay, "--ticks", str(tick), "--screenshot", shot], check=True)
    with Image.open(shot) as picture:
        return picture.convert("RGB").resize((320, 192), Image.Resampling.NEAREST)


def main(output, *scenes):
    spans = [[int(tick) for tick in scene.split("-")] for scene in scenes]
    with tempfile.TemporaryDirectory() as folder:
        first, *rest = [
            frame(tick, folder) for start, end in spans for tick in range(start, end, TICKS_A_FRAME)
        ]
    first.save(output, save_all=True, append_images=rest, duration=50, loop=0)


if __name__ == "__main__":
    main(*sys.argv[1:])
