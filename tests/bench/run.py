"""`./dev bench`: runs the benchmarks and prints their ratios as Markdown."""

from __future__ import annotations

import argparse
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import builds
import chart
import measure
import report
import targets
from measure import LARGE, MEDIUM, SMALL

PEERS = "|".join(report.STORAGE)
CHART = measure.ROOT / "docs/images/speed.svg"


class Bench:
    def __init__(self, arguments: argparse.Namespace) -> None:
        self.folder: Path = arguments.build
        self.repetitions: int = arguments.repetitions
        self.workloads: list[str] = arguments.workload or report.WORKLOADS
        self.sizes: list[int] = arguments.size or [SMALL, LARGE]
        self.is_whole_run = not arguments.workload and not arguments.size
        self.against: str | None = arguments.against

    def figures(
        self, folder: Path, sizes: list[int], contenders: str, target: str = "bench_storage"
    ) -> measure.Figures:
        measure.build(folder, target)
        figures: measure.Figures = {}
        for workload in self.workloads:
            for size in sizes:
                name = re.sub(r"[+.]", r"[\g<0>]", workload)
                pattern = f"^{name}/{size}/({contenders})/"
                print(f"running {workload} at {size:,}", file=sys.stderr)
                repetitions = self.repetitions_for(workload, size)
                figures |= measure.run(folder, target, pattern, repetitions)
        return figures

    def repetitions_for(self, workload: str, size: int) -> int:
        """Short runs are repeated more, so that a passing disturbance cannot span them all."""
        if size <= SMALL or workload in ("dense", "mixed", "rare", "get"):
            return 3 * self.repetitions
        if size < LARGE:
            return self.repetitions
        return 1 if workload.startswith("churn") else (self.repetitions + 1) // 2

    def storage(self) -> str:
        """The targets at -O3, then ns an entity (a match for mixed and rare) or bytes an entity"""
        figures = self.figures(self.folder, self.sizes, PEERS)
        if not self.is_whole_run:
            return "\n".join([targets.table(figures), report.storage(figures)])
        frames = self.frames()
        CHART.write_text(chart.draw(figures | frames), encoding="utf-8")
        print(f"drew {CHART}", file=sys.stderr)
        tables = [targets.table(figures | frames), report.frame(frames)]
        tables += [targets.empty_systems(frames), report.storage(figures), self.compaction()]
        return "\n".join(tables)

    def frames(self) -> measure.Figures:
        measure.build(self.folder, "bench_frame")
        print("running the frame", file=sys.stderr)
        program = "frame/bench_frame"
        figures = measure.run(self.folder, program, "/10{0,4}/|/16/", 5 * self.repetitions)
        return figures | measure.run(self.folder, program, f"/{LARGE}/", self.repetitions)

    def frame(self) -> str:
        """Only the frame of seven systems: ns an entity"""
        frames = self.frames()
        return "\n".join(
            [targets.table(frames), report.frame(frames), targets.empty_systems(frames)]
        )

    def o2(self) -> str:
        """Speed-ups over EnTT at -O2"""
        folder = measure.configure_variant(self.folder, "o2", "Release", "-O2 -DNDEBUG")
        return report.against_entt(self.figures(folder, self.sizes, PEERS))

    def debug(self) -> str:
        """Speed-ups over EnTT, unoptimised"""
        folder = measure.configure_variant(self.folder, "debug", "Debug", "-O0")
        return report.against_entt(self.figures(folder, [SMALL], PEERS))

    def wide(self) -> str:
        """Kiln with a schema of 200 components"""
        return report.wide_against_narrow(
            self.figures(self.folder, self.sizes, "kiln|wide", "bench_wide")
        )

    def growth(self) -> str:
        """The cost of one entity at 1,000,000 over that at 100,000"""
        return report.growth(self.figures(self.folder, [MEDIUM, LARGE], "arrays|view|kiln"))

    def compaction(self) -> str:
        """Compacting the mixed world"""
        measure.build(self.folder, "bench_storage")
        figures = measure.run(self.folder, "bench_storage", "^compact/", self.repetitions)
        return report.compaction(figures)

    def threads(self) -> str:
        """Threads: microseconds of wall time"""
        measure.build(self.folder, "bench_threads")
        return report.threads(measure.run(self.folder, "bench_threads", ".", self.repetitions))

    def compile(self) -> str:
        """Compiling, in CPU seconds: a small file, a very large schema, and edits to Emberkeep"""
        measure.build(self.folder, "bench_with_kiln", "bench_with_entt")
        files = ["with_entt.cpp", "with_kiln.cpp"]
        entt, kiln = measure.compile_seconds(self.folder, files, self.repetitions)
        row = [f"{entt:.2f}", f"{kiln:.2f}", f"{entt / kiln:.2f}×", report.verdict(entt / kiln, 5)]
        small = report.table(["EnTT", "Kiln", "Ratio", "Target"], [row])
        return "\n".join([small, builds.large_build(), builds.edits(self.against)])

    def generation(self) -> str:
        """Generating C++"""
        return _output_of([sys.executable, str(Path(__file__).with_name("generation.py"))])

    def tables(self) -> str:
        """Building a table of 100,000 rows"""
        return _output_of([sys.executable, str(Path(__file__).with_name("tables.py"))])

    def maps(self) -> str:
        """Compiling a map of 1,000 by 1,000 tiles"""
        return _output_of([sys.executable, str(Path(__file__).with_name("maps.py"))])

    def rooms(self) -> str:
        """Spawning a room on a budget"""
        return self.program("rooms")

    def collide(self) -> str:
        """Collision"""
        return self.program("collide")

    def lookups(self) -> str:
        """Change detection and indexes, with 100,000 holders"""
        return self.program("lookups")

    def life(self) -> str:
        """Conway's Life as a routine"""
        return self.program("life")

    def editor(self) -> str:
        """The editor with 5,000 decorations of 50 kinds: CPU time of a whole frame"""
        return self.program("editor", self.with_games())

    def emberkeep(self) -> str:
        """A tick of Emberkeep"""
        return self.program("emberkeep", self.with_games())

    def sprites(self) -> str:
        """10,000 turned sprites against bare SDL calls: milliseconds of CPU time"""
        return self.program("sprites", self.with_games())

    def save(self) -> str:
        """Saving and loading 100,000 entities"""
        return self.program("save")

    def net(self) -> str:
        """Online play: a rollback of 10,000 entities, and the traffic of a match of two"""
        return self.program("net")

    def with_games(self) -> Path:
        options = ("-DKILN_SDL=ON", "-DKILN_GAMES=ON")
        return measure.configure_variant(self.folder, "sdl", "Release", "-O3 -DNDEBUG", *options)

    def program(self, name: str, folder: Path | None = None) -> str:
        """Runs a benchmark that prints its own table."""
        folder = folder or self.folder
        measure.build(folder, f"bench_{name}")
        return _output_of([str(folder / "tests/bench" / name / f"bench_{name}")])


def _output_of(command: list[str]) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


SUITES: dict[str, Callable[[Bench], str]] = {
    suite.__name__: suite
    for suite in (
        Bench.storage,
        Bench.frame,
        Bench.threads,
        Bench.compile,
        Bench.o2,
        Bench.debug,
        Bench.wide,
        Bench.growth,
        Bench.compaction,
        Bench.generation,
        Bench.tables,
        Bench.maps,
        Bench.rooms,
        Bench.collide,
        Bench.lookups,
        Bench.life,
        Bench.save,
        Bench.net,
        Bench.editor,
        Bench.emberkeep,
        Bench.sprites,
    )
}
USUAL = ["storage", "threads"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument(
        "suites",
        nargs="*",
        metavar="SUITE",
        help=f"all, or some of: {', '.join(SUITES)} (default: {' '.join(USUAL)})",
    )
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--workload", action="append", choices=report.WORKLOADS, metavar="NAME")
    parser.add_argument("--size", action="append", type=int, choices=[SMALL, MEDIUM, LARGE])
    parser.add_argument("--repetitions", type=int, default=5, metavar="N")
    parser.add_argument("--against", metavar="COMMIT", help="compare the cost of edits with it")
    arguments = parser.parse_args()

    names = list(SUITES) if arguments.suites == ["all"] else arguments.suites or USUAL
    if unknown := [name for name in names if name not in SUITES]:
        parser.error(f"there is no suite '{unknown[0]}'; choose from: all, {', '.join(SUITES)}")
    bench = Bench(arguments)
    for name in names:
        print(f"## {SUITES[name].__doc__}\n\n{SUITES[name](bench)}", flush=True)


if __name__ == "__main__":
    main()
