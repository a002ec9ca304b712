"""The example in docs/routines.md builds, and does what it says."""

import re
from pathlib import Path

import pytest

MANUAL = (Path(__file__).parents[3] / "docs" / "routines.md").read_text(encoding="utf-8")
SCHEMA, CODE = (re.search(rf"```{kind}\n(.*?)```", MANUAL, re.S)[1] for kind in ("yaml", "cpp"))
INCLUDE = "#include <demo/type/Brain.hpp>\n"


def test_the_guard_patrols(load, build):
    main = """int main() {
      demo::Brain brain;
      for (int step = 0; step < 8 + 30; ++step) think(brain);
      return brain.patrol.laps == 1 && brain.patrol.current_line() == 2 ? 0 : 1;
    }"""
    build(load(SCHEMA), INCLUDE + CODE + main, run=True)


def test_an_actor_that_lacks_a_function_is_told_which(load, build):
    with pytest.raises(AssertionError, match=r"the actor of Patrol needs: kiln::Status chase\(\)"):
        build(load(SCHEMA), INCLUDE + CODE.replace("chase", "flee"))
