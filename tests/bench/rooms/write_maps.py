"""Writes maps in which each object links to a random earlier one."""

import random
from pathlib import Path

for count in (5_000, 50_000):
    generator = random.Random(count)
    objects = "".join(
        f'<object id="{number}" type="Lever"><properties>'
        f'<property name="gate" type="object" value="{generator.randrange(number)}"/>'
        "</properties></object>\n"
        for number in range(1, count + 1)
    )
    head = '<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">'
    Path(f"{count}.tmx").write_text(f"{head}<objectgroup>\n{objects}</objectgroup></map>\n")
