"""The list of mutants keeps up with the code, though CI does not plant them."""

import re
import runpy

from support.paths import ROOT

BUGS = runpy.run_path(ROOT / "tests/mutants/bugs.py")["BUGS"]


def test_each_bug_has_one_place():
    misplaced = [
        bug.name
        for file, bugs in BUGS.items()
        for bug in bugs
        if (ROOT / file).read_text().count(bug.old) != 1
    ]
    assert misplaced == []


def test_the_manual_gives_their_number():
    manual = " ".join(page.read_text() for page in (ROOT / "docs").glob("*.md"))
    stated = re.findall(r"plants\s+(\d+)\s+bugs", manual)
    assert set(stated) == {str(sum(map(len, BUGS.values())))}
