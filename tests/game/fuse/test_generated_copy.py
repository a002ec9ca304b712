"""generated/fuse/ is there to be read, so it must be what the generator writes today."""

from pathlib import Path

from kiln.render import render
from kiln.schema.check import load_schema

ROOT = Path(__file__).resolve().parents[3]
REFRESH = "./dev kiln generate schema/fuse/fuse.yaml -o generated"


def test_the_checked_in_output_is_current():
    fresh = render(load_schema(ROOT / "schema/fuse/fuse.yaml", []))
    folder = ROOT / "generated"
    copy = {
        path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8")
        for path in (folder / "fuse").rglob("*.?pp")
    }
    stale = sorted(name for name in fresh | copy if fresh.get(name) != copy.get(name))
    assert not stale, f"generated/fuse/ is out of date; run `{REFRESH}`"
