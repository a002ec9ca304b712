"""Times the build of a large table, and prints a Markdown table. Times are CPU seconds."""

from __future__ import annotations

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ROWS = 100_000
SCHEMA = """
kiln: 1
namespace: bench
enums: {Item: [key, bomb]}
structs: {Stats: {fields: {hp: i32, speed: f32, flies: bool, drops: Item, title: string<16>}}}
tables: {Foes: {row: Stats, file: FILE}}
"""
# Each kind of file: its first line, and the form of a row.
FILES = {
    "foes.csv": ("key,hp,speed,flies,drops,title", "foe{0},{1},{2},true,key,Foe {0}"),
    "foes.yaml": ("", "foe{0}: {{hp: {1}, speed: {2}, flies: true, drops: key, title: Foe {0}}}"),
}


def seconds_for(*command: str | Path) -> float:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    subprocess.run(command, check=True)
    return spent() - before


def measure(name: str, folder: Path) -> tuple[float, float]:
    header, row = FILES[name]
    rows = (row.format(n, n % 1000, n % 97 / 4) for n in range(ROWS))
    (folder / name).write_text("\n".join([header, *rows]))
    schema = folder / "bench.yaml"
    schema.write_text(SCHEMA.replace("FILE", name))
    kiln = (sys.executable, ROOT / "codegen/launcher.py")
    compiler = ("c++", "-std=c++20", "-O2", f"-I{folder}", f"-I{ROOT}/runtime/core/include")
    source = folder / "bench/detail/parts/foes_rows.cpp"
    generating = seconds_for(*kiln, "generate", schema, "-o", folder)
    return generating, seconds_for(*compiler, "-c", source, "-o", folder / "rows.o")


def main() -> None:
    print(f"| {ROWS:,} rows of five fields | Checking and generating | Compiling |")
    print("|---|---:|---:|")
    for name in FILES:
        with tempfile.TemporaryDirectory() as folder:
            generating, compiling = measure(name, Path(folder))
        print(f"| `{name}` | {generating:.1f} s | {compiling:.1f} s |")


if __name__ == "__main__":
    main()
