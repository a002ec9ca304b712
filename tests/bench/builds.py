"""What a user waits for: a very large schema, and edits to Emberkeep's. Times are CPU seconds."""

from __future__ import annotations

import json
import os
import random
import re
import resource
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import report
from measure import ROOT

COMPONENTS, PREFABS, SYSTEMS = 1000, 1000, 300
MOST_SECONDS, MOST_MEGABYTES, MOST_SECONDS_FOR_A_SMALL_FILE = 15, 700, 4

PROJECT = """cmake_minimum_required(VERSION 3.25)
project(large CXX)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_subdirectory("${KILN_SOURCE}" kiln)
kiln_add_schema(large_schema SCHEMA large.yaml)
kiln_add_fault_tests(large_faults SCHEMA large_schema)
add_executable(small small.cpp)
target_link_libraries(small PRIVATE large_schema)
"""
SMALL_FILE = """#include <large/world.hpp>
int main() {
  large::World world;
  const kiln::Entity made = world.create(large::prefab::P1{.x = 1}).value();
  world.each([](large::C1& one, const large::C2& two) { one.b += two.b; });
  return world.has<large::C3>(made) ? 1 : 0;
}
"""

# What is edited, in which file of schema/emberkeep, from what and to what.
EDITS = [
    ("a value of the prefab Knight", "knight.yaml", "{give: 2.5}", "{give: 2.6}"),
    ("a number in a table", "foes.csv", "knight,3,", "knight,4,"),
    ("a default of Knight", "knight.yaml", "seeing: bool", "seeing: bool = true"),
    ("a default of Recoil", "combat.yaml", "f32, default: 3,", "f32, default: 4,"),
    ("a default of Health", "combat.yaml", "i32, default: 16,", "i32, default: 17,"),
]


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def large_schema() -> str:
    """Every tenth component is pooled, and every tenth system creates any prefab."""
    pick = random.Random(1).sample
    fields = "fields: {a: i32 = 1, b: f32, e: entity, v: vec2}"
    lines = ["kiln: 1", "namespace: large", "components:"]
    lines += [f"  C{n}: {{{'pool: 64, ' * (n % 10 == 9)}{fields}}}" for n in range(COMPONENTS)]
    lines.append("prefabs:")
    for n in range(PREFABS):
        held = ", ".join(f"C{c}: {{b: $x}}" for c in pick(range(COMPONENTS), 6))
        lines.append(f"  P{n}: {{params: {{x: f32}}, components: {{{held}}}}}")
    lines.append("systems:")
    for n in range(SYSTEMS):
        written, *read = (f"C{c}" for c in pick(range(COMPONENTS), 4))
        creates = ", creates: any" * (n % 10 == 1)
        lines.append(f"  S{n}: {{reads: [{', '.join(read)}], writes: [{written}]{creates}}}")
    lines += ["schedules:", f"  Tick: [{', '.join(f'S{n}' for n in range(SYSTEMS))}]"]
    return "\n".join(lines)


def cost_of(command: list[str], folder: Path) -> Cost:
    """Of the process and all that it started, with no compiler cache."""
    environment = {**os.environ, "CCACHE_DISABLE": "1"}
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        sys.exit(f"failed: {shlex.join(command)}")
    return Cost(_seconds(usage), usage.ru_maxrss / 1024)


def _seconds(usage: resource.struct_rusage) -> float:
    return usage.ru_utime + usage.ru_stime


def configure(source: Path, build: Path, *options: str) -> None:
    command = ["cmake", "-GNinja", f"-S{source}", f"-B{build}", f"-DKILN_PYTHON={sys.executable}"]
    subprocess.run([*command, *options], check=True, stdout=subprocess.DEVNULL)


def large_build() -> str:
    """Compiles each file of a user's project, as `kiln new` would set it up."""
    with tempfile.TemporaryDirectory() as scratch:
        source, build = Path(scratch), Path(scratch, "build")
        for name, text in ("CMakeLists.txt", PROJECT), ("small.cpp", SMALL_FILE):
            (source / name).write_text(text)
        (source / "large.yaml").write_text(large_schema())
        configure(source, build, f"-DKILN_SOURCE={ROOT}", "-DCMAKE_BUILD_TYPE=RelWithDebInfo")
        cost_of(["cmake", "--build", ".", "--target", "large_schema_generate"], build)
        costs: dict[str, list[Cost]] = {}
        for entry in json.loads((build / "compile_commands.json").read_text()):
            if found := re.search(r"(parts/|(tables|fault_tests|small)\.cpp$)", entry["file"]):
                command = shlex.split(entry["command"])
                command[command.index("-o") + 1] = "measured.o"
                costs.setdefault(found[1], []).append(cost_of(command, build))

    rows = []
    for kind, files in costs.items():
        seconds, megabytes = max(c.seconds for c in files), max(c.megabytes for c in files)
        most = MOST_SECONDS_FOR_A_SMALL_FILE if kind == "small.cpp" else MOST_SECONDS
        met = "met" if seconds <= most and megabytes <= MOST_MEGABYTES else "missed"
        name = f"the costliest of {len(files)} parts" if kind == "parts/" else kind
        rows.append(
            [name, f"{seconds:.1f}", f"{megabytes:.0f}", f"{most} s, {MOST_MEGABYTES} MB: {met}"]
        )
    return report.table(["File", "Seconds", "MB", "Target"], rows)


def edit_seconds(revision: str | None) -> dict[str, float]:
    """From each edit to a linked Emberkeep, in a copy of a commit or of the working tree."""
    with tempfile.TemporaryDirectory() as scratch:
        source, build = Path(scratch, "kiln"), Path(scratch, "build")
        if revision is None:
            shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".git", "build"))
        else:
            archive = Path(scratch, "kiln.tar")
            subprocess.run(["git", "archive", "-o", archive, revision], cwd=ROOT, check=True)
            shutil.unpack_archive(archive, source)
        configure(source, build, "-DKILN_TESTS=OFF", "-DKILN_IMGUI=OFF")
        command = ["cmake", "--build", ".", "--target", "emberkeep"]
        subprocess.run(command, cwd=build, check=True, stdout=subprocess.DEVNULL)
        seconds = {}
        for edit, name, old, new in EDITS:
            file = source / "schema/emberkeep" / name
            if revision is not None and not file.exists():
                continue
            if old not in file.read_text():
                sys.exit(f"{name} no longer says '{old}'")
            file.write_text(file.read_text().replace(old, new, 1))
            seconds[edit] = cost_of(command, build).seconds
        return seconds


def edits(against: str | None) -> str:
    now = edit_seconds(None)
    rows = [[edit, f"{seconds:.1f}"] for edit, seconds in now.items()]
    if against is None:
        return report.table(["Edit in Emberkeep", "Seconds"], rows)
    before = edit_seconds(against)
    for row, (edit, seconds) in zip(rows, now.items(), strict=True):
        old = before.get(edit)
        row.extend(["", ""] if old is None else [f"{old:.1f}", f"{seconds / old:.0%}"])
    return report.table(["Edit in Emberkeep", "Seconds", f"At {against}", "Share of that"], rows)
