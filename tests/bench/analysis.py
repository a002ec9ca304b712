"""What a cold `kiln analyze` costs, beside a -fsyntax-only pass over the same files.

Usage: analysis.py SCHEMA BUILD. Both sides are in CPU time, and the best of a few alternating runs.
"""

import argparse
import os
import resource
import shutil
import subprocess
import sys
from pathlib import Path

CODEGEN = Path(__file__).resolve().parents[2] / "codegen"


def cpu_seconds(commands):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    for words, folder in commands:
        done = subprocess.run(words, cwd=folder, capture_output=True, text=True, check=False)
        if done.returncode != 0 and " unchanged: " not in done.stderr:  # findings are no failure
            sys.exit(done.stderr)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("schema", type=Path)
    parser.add_argument("build", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    sys.path.insert(0, os.fspath(CODEGEN))
    from kiln.schema.check import load_schema
    from kiln.tools.analyze.project import Project

    project = Project(load_schema(arguments.schema), arguments.build)
    project.load()  # builds the extractor, and finds the files
    kiln = [sys.executable, CODEGEN / "launcher.py"]
    analyze = [([*kiln, "analyze", arguments.schema, "-p", arguments.build], None)]
    syntax_only = [
        (["clang++-19", "-fsyntax-only", *each.flags, each.file], each.folder)
        for each in project.commands_run
    ]
    rounds = []
    for _ in range(arguments.runs):
        shutil.rmtree(arguments.build / ".kiln-analyzer", ignore_errors=True)
        rounds.append([cpu_seconds(each) for each in (syntax_only, analyze, analyze)])
    parse, cold, warm = map(min, zip(*rounds, strict=True))
    print("| Files | `-fsyntax-only` | Cold | Ratio | Nothing changed |\n|---|---|---|---|---|")
    print(
        f"| {len(syntax_only)} | {parse:.2f} s | {cold:.2f} s | {cold / parse:.2f} | {warm:.2f} s |"
    )


if __name__ == "__main__":
    main()
