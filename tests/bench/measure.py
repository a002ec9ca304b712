"""Builds the benchmarks and runs them."""

from __future__ import annotations

import json
import resource
import statistics
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SMALL, MEDIUM, LARGE = 10_000, 100_000, 1_000_000

Figures = dict[tuple[str, int], dict[str, float]]
"""For each workload and size, each contender's median: ns, or bytes, for one item."""


def build(folder: Path, *targets: str) -> None:
    command = ["cmake", "--build", str(folder), "--target", *targets]
    subprocess.run(command, check=True, stdout=sys.stderr)


def configure_variant(base: Path, name: str, build_type: str, flags: str, *more: str) -> Path:
    """A build beside `base` that differs only in how it is optimised, and in `more` options."""
    cache = (base / "CMakeCache.txt").read_text().splitlines()
    python = next(line.split("=", 1)[1] for line in cache if line.startswith("KILN_PYTHON:"))
    folder = base / name
    command = ["cmake", "-S", str(ROOT), "--preset", "bench", "-B", str(folder)]
    options = [
        f"-DCMAKE_BUILD_TYPE={build_type}",
        f"-DCMAKE_CXX_FLAGS_{build_type.upper()}={flags}",
        f"-DKILN_PYTHON={python}",
    ]
    subprocess.run([*command, *options, *more], check=True, stdout=subprocess.DEVNULL)
    return folder


def run(folder: Path, target: str, pattern: str, repetitions: int) -> Figures:
    """Runs the contenders interleaved, and stops if their checksums differ."""
    command = [
        str(folder / "tests/bench" / target),
        f"--benchmark_filter={pattern}",
        f"--benchmark_repetitions={repetitions}",
        "--benchmark_enable_random_interleaving=true",
        "--benchmark_format=json",
    ]
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    samples: dict[tuple[str, int], dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    checksums: dict[tuple[str, int], dict[str, str]] = defaultdict(dict)
    for row in json.loads(output)["benchmarks"] if output.strip() else []:
        if row["run_type"] != "iteration":
            continue
        workload, size, contender = row["name"].split("/")[:3]
        key = (workload, int(size))
        samples[key][contender].append(row.get("bytes", row["real_time"]) / row.get("items", 1))
        checksums[key].setdefault(row["label"], contender)
        if len(checksums[key]) > 1:
            sys.exit(f"the checksums of {workload} at {size} differ: {checksums[key]}")
    return {
        key: {contender: statistics.median(values) for contender, values in by_contender.items()}
        for key, by_contender in samples.items()
    }


def compile_seconds(folder: Path, files: list[str], repetitions: int) -> list[float]:
    """The CPU time of the build's own command for each file, interleaved."""
    entries = json.loads((folder / "compile_commands.json").read_text())
    chosen = [next(entry for entry in entries if entry["file"].endswith(file)) for file in files]
    rounds = [[_cpu_seconds(entry) for entry in chosen] for _ in range(repetitions)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def _cpu_seconds(entry: dict[str, str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(entry["command"], shell=True, check=True, cwd=entry["directory"])
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
