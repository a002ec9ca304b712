#!/usr/bin/env python3
"""Runs `kiln` from a checkout or, installed as bin/kiln, from any prefix.

An old or bare Python must get far enough here to say what it lacks.
"""

from __future__ import annotations

import importlib.util
import os
import runpy
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 10)
PACKAGES = {"jinja2": "Jinja2", "yaml": "PyYAML"}
CHECK_FLAG = "--check-python"


def problem() -> str | None:
    """What this interpreter lacks, with the cure."""
    if sys.version_info[:2] < OLDEST_PYTHON:
        version = sys.version.split()[0]
        return f"{sys.executable} is Python {version}; Kiln needs 3.10 or later"
    missing = [name for module, name in PACKAGES.items() if not importlib.util.find_spec(module)]
    if not missing:
        return None
    return (
        f"{sys.executable} lacks {' and '.join(missing)}\n"
        f"hint: run `{sys.executable} -m pip install {' '.join(missing)}`\n"
        "hint: on Debian and Ubuntu, run `apt install python3-jinja2 python3-yaml`"
    )


def switch_python() -> None:
    """Continues under the first suitable Python on PATH. Returns only if there is none."""
    import subprocess  # Slow to import, and seldom needed.

    for folder in os.get_exec_path():
        python = Path(folder, "python3")
        if os.access(python, os.X_OK):
            check = subprocess.run([python, __file__, CHECK_FLAG], capture_output=True, check=False)
            if check.returncode == 0:
                os.execv(python, [str(python), __file__, *sys.argv[1:]])


def main() -> int:
    only_check = sys.argv[1:] == [CHECK_FLAG]
    lack = problem()
    if lack:
        if not only_check:
            switch_python()
        print(f"error: {lack}", file=sys.stderr)
        return 2
    if not only_check:
        here = Path(__file__).resolve().parent
        codegen = here if (here / "kiln").is_dir() else here.parent / "share/kiln/codegen"
        sys.path.insert(0, str(codegen))
        sys.dont_write_bytecode = True  # A build must leave its sources as it found them.
        runpy.run_module("kiln", run_name="__main__")
    return 0


if __name__ == "__main__":
    sys.exit(main())
