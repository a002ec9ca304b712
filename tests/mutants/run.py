"""`./dev test mutants`: plants each bug in a copy of Kiln, whose sample's tests must then fail."""

import argparse
import re
import shutil
import subprocess
import sys
from pathlib import Path

from bugs import BUGS, SAMPLE, Bug

ROOT = Path(__file__).resolve().parents[2]
MOST_SECONDS = 120


class Copy:
    def __init__(self, folder: Path) -> None:
        self.source, self.build = folder / "source", folder / "build"
        shutil.rmtree(folder, ignore_errors=True)
        for part in ("codegen", "runtime", "schema", SAMPLE):
            shutil.copytree(ROOT / part, self.source / part)
        shutil.copy(ROOT / "CMakeLists.txt", self.source)
        options = [f"-DKILN_SOURCE={self.source}", f"-DKILN_PYTHON={sys.executable}", "-Wno-dev"]
        _succeed("cmake", "-GNinja", "-S", self.source / SAMPLE, "-B", self.build, *options)

    def first_failure(self) -> str | None:
        """The test that goes red, or how the program died. A mutant must compile."""
        _succeed("cmake", "--build", self.build)
        command = [self.build / "fair_faults", "--abort"]
        done = subprocess.run(
            command,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=MOST_SECONDS,
            check=False,
        )
        if done.returncode == 0:
            return None
        if died := re.search(r"kiln: the game died: (.*)\n\Z", done.stderr):
            return f"sweep_run, which died: {died[1]}"
        title = re.search(r"^-{20,}\n(.*)", done.stdout, re.MULTILINE)
        return title[1] if title else f"a crash with status {done.returncode}"

    def failure_with(self, file: str, bug: Bug) -> str | None:
        path = self.source / file
        sound = path.read_text()
        if sound.count(bug.old) != 1:
            sys.exit(f"{file} no longer has the text of '{bug.name}' just once")
        path.write_text(sound.replace(bug.old, bug.new))
        try:
            return self.first_failure()
        finally:
            path.write_text(sound)


def _succeed(*command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(done.stdout + done.stderr)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--only", default="", help="plant just the bugs whose names match this")
    arguments = parser.parse_args()

    copy = Copy(arguments.build.resolve())
    if failure := copy.first_failure():
        sys.exit(f"the sample fails with no bug planted: {failure}")
    chosen = [
        (f, bug) for f, bugs in BUGS.items() for bug in bugs if re.search(arguments.only, bug.name)
    ]
    missed = 0
    for file, bug in chosen:
        failure = copy.failure_with(file, bug)
        missed += failure is None
        print(f"{bug.name}: {f'caught by {failure}' if failure else 'MISSED'}", flush=True)
    print(f"{len(chosen) - missed} passed, {missed} failed")
    return 1 if missed or not chosen else 0


if __name__ == "__main__":
    sys.exit(main())
