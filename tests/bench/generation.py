"""Times `kiln generate` as a build runs it, in a new process, and prints a Markdown table."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CODEGEN = Path(__file__).resolve().parents[2] / "codegen"
TARGET_SECONDS = {50: 0.5, 250: None, 1000: 3.0, 4000: None}  # by number of components
REPETITIONS = 5


def schema_text(components: int) -> str:
    """Four fields a component, and a prefab and a system for every two."""
    pairs = range(0, components, 2)
    fields = "{x: f32, y: f32 = 1, hp: i32 = 3, target: entity}"
    lines = ["kiln: 1", "namespace: bench", "components:"]
    lines += [f"  C{n}: {{doc: Some data., fields: {fields}}}" for n in range(components)]
    lines.append("prefabs:")
    lines += [f"  P{n}: {{params: {{x: f32}}, components: {{C{n}: {{x: $x}}}}}}" for n in pairs]
    lines.append("systems:")
    lines += [f"  S{n}: {{reads: [C{n}], writes: [C{n + 1}]}}" for n in pairs]
    lines += ["schedules:", f"  Tick: [{', '.join(f'S{n}' for n in pairs)}]"]
    return "\n".join(lines)


def seconds_for(*arguments: str | Path) -> float:
    environment = {**os.environ, "PYTHONPATH": str(CODEGEN)}
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], env=environment, check=True)
    return time.perf_counter() - start


def generation_seconds(components: int) -> float:
    """The best of several runs, each into an empty folder."""
    with tempfile.TemporaryDirectory() as folder:
        schema = Path(folder, "bench.yaml")
        schema.write_text(schema_text(components))
        outputs = (Path(folder, str(run)) for run in range(REPETITIONS))
        return min(seconds_for("-m", "kiln", "generate", schema, "-o", out) for out in outputs)


def main() -> None:
    floor = min(seconds_for("-c", "import jinja2, yaml") for _ in range(REPETITIONS))
    print("| Components | Seconds | Over the floor | ms for each added component | Target |")
    print("|---:|---:|---:|---:|---|")
    before: tuple[int, float] | None = None
    for components, target in TARGET_SECONDS.items():
        seconds = generation_seconds(components)
        slope = f"{1000 * (seconds - before[1]) / (components - before[0]):.2f}" if before else ""
        verdict = f"{target} s: {'met' if seconds < target else 'missed'}" if target else ""
        print(f"| {components:,} | {seconds:.2f} | {seconds / floor:.1f}× | {slope} | {verdict} |")
        before = components, seconds
    print(f"\nThe floor is starting Python and importing Jinja2 and PyYAML: {floor:.2f} s.")


if __name__ == "__main__":
    main()
