"""Finds the extractor, builds it on first use, and runs it."""

import contextlib
import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from kiln.base.errors import CommandError

KILN_ROOT = Path(__file__).resolve().parents[4]
_SOURCES = KILN_ROOT / "codegen/analyzer"
_PROGRAM = "kiln-extract.exe" if os.name == "nt" else "kiln-extract"
_INSTALL = (
    "  hint: on Debian and Ubuntu, run `apt install cmake make g++ clang-19 libclang-19-dev "
    "libclang-cpp19-dev llvm-19-dev`\n"
    "  hint: elsewhere, install Clang 18 to 22 with its development files, and name its "
    "prefix in CMAKE_PREFIX_PATH"
)


class ParseError(Exception):
    """A file that Clang refuses. The text is what Clang said."""


@dataclass(frozen=True)
class Extractor:
    program: Path
    version: str  # changes whenever its output might

    def run(self, words: Sequence[str], flags: Sequence[str], folder: Path) -> str:
        done = subprocess.run(
            [self.program, *words, "--", *flags],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        if done.returncode != 0:
            raise ParseError(done.stderr.strip() or f"{self.program} ended with {done.returncode}")
        return done.stdout


def find() -> Extractor:
    if given := os.environ.get("KILN_ANALYZER"):
        program = Path(given).absolute()
        if not program.is_file():
            message = f"KILN_ANALYZER names '{given}', and there is no such program"
            raise CommandError(f"{message}; unset it to have one built\n{_INSTALL}", status=2)
        return Extractor(program, str(program.stat().st_mtime_ns))

    digest = hashlib.sha256()
    for source in sorted([*_SOURCES.glob("*.[ch]pp"), _SOURCES / "CMakeLists.txt"]):
        digest.update(source.read_bytes())
    version = digest.hexdigest()[:16]
    folder = _build_folder(version)
    if not _is_built(folder, version):
        folder.mkdir(parents=True, exist_ok=True)
        with _locked(folder / "lock"):
            if not _is_built(folder, version):
                _build(folder)
                (folder / "version").write_text(version, encoding="ascii")
    return Extractor(folder / _PROGRAM, version)


def _build_folder(version: str) -> Path:
    if (KILN_ROOT / "dev").is_file() and os.access(KILN_ROOT, os.W_OK):
        return KILN_ROOT / "build/analyzer"
    cache = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    return Path(cache, "kiln", f"analyzer-{version}").absolute()


def _is_built(folder: Path, version: str) -> bool:
    stamp = folder / "version"
    return (
        (folder / _PROGRAM).is_file() and stamp.is_file() and stamp.read_bytes() == version.encode()
    )


@contextlib.contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Two first runs at once must not build in one folder."""
    with path.open("w") as file:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def _build(folder: Path) -> None:
    absent = (
        "this needs Kiln's analyzer, which is built with CMake 3.25 or later and Clang's libTooling"
    )
    cmake = shutil.which("cmake")
    if cmake is None:
        raise CommandError(f"{absent}, and there is no cmake on PATH\n{_INSTALL}", status=2)
    print(f"kiln: building the analyzer in {folder}; this is done once", file=sys.stderr)
    (folder / "CMakeCache.txt").unlink(missing_ok=True)  # An old CMake would stumble on --fresh.
    log = folder / "log.txt"
    with log.open("w") as output:
        for step in ([f"-S{_SOURCES}", f"-B{folder}"], ["--build", str(folder)]):
            done = subprocess.run([cmake, *step], stdout=output, stderr=output, check=False)
            if done.returncode != 0:
                raise CommandError(f"{absent}; that failed, as {log} shows\n{_INSTALL}", status=2)
