"""Runs the extractor on a piece of C++ with the project's flags."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from kiln.base.errors import CommandError
from kiln.tools.extractor import database, tool

_KILN_HEADERS = (  # in a checkout, and in an install
    tool.KILN_ROOT / "runtime/core/include",
    tool.KILN_ROOT / "../../include",
)
_TAKE_A_PATH = ("-I", "-isystem", "-iquote", "-idirafter", "-imacros", "-Xclang")


@dataclass(frozen=True)
class Compiler:
    extractor: tool.Extractor
    folder: Path  # to which the flags' paths are relative
    flags: tuple[str, ...]
    base: Path  # of the project's headers

    @property
    def include_folders(self) -> list[Path]:
        return database.Command(self.base, self.folder, self.flags).include_folders

    @property
    def forced_includes(self) -> list[str]:
        """The values of `-include`, which `clang_flags` puts behind an `-Xclang`."""
        return [self.flags[at + 2] for at, flag in enumerate(self.flags) if flag == "-include"]

    def with_flags(self, *flags: str) -> Compiler:
        return replace(self, flags=(*self.flags, *flags))

    def describe(self, source: str) -> str:
        """The extractor's JSON. It raises `tool.ParseError` if Clang refuses the source."""
        return self._run(source, ["declarations"])

    def check(self, source: str) -> None:
        self._run(source, ["declarations", ""])  # every folder is a library, so none is described

    def _run(self, source: str, words: list[str]) -> str:
        last = [each for each in _KILN_HEADERS if (each / "kiln/entity.hpp").is_file()]
        flags = ["-w", "-std=c++20", "-fparse-all-comments", *self.flags, f"-iquote{self.base}"]
        flags += (f"-idirafter{folder}" for folder in last)
        with tempfile.TemporaryDirectory() as folder:
            main = Path(folder, "main.cpp")
            main.write_bytes(os.fsencode(source))
            return self.extractor.run(words, [*flags, "-x", "c++", str(main)], self.folder)


def configure(base: Path, flags: Sequence[str], build: Path | None) -> Compiler:
    """With a build folder, `flags` follow those of the source file that lies nearest to `base`."""
    own = tuple(database.clang_flags(iter(flags)))
    if build is None:
        return Compiler(tool.find(), Path.cwd(), own, base)
    path = database.locate(build)
    commands = [each for each in database.read(path) if each.file.suffix != ".c"]
    if not commands:
        raise CommandError(f"{path} lists no C++ file\n  hint: give the flags after -- instead")
    nearest = max(commands, key=lambda each: _nearness(each, base))
    return Compiler(tool.find(), nearest.folder, (*nearest.flags, *_absolute(own)), base)


def _nearness(command: database.Command, base: Path) -> tuple[bool, int, int]:
    sees_it = command.file.is_relative_to(base) or any(
        base.is_relative_to(folder.resolve()) for folder in command.include_folders
    )
    shared = len(os.path.commonprefix([command.file.parts, base.parts]))
    return sees_it, shared, -len(command.file.parts)


def _absolute(flags: Sequence[str]) -> list[str]:
    """The compiler runs in the build folder, and these paths were written for the present one."""
    return [
        str(Path(flag).absolute()) if before in _TAKE_A_PATH and Path(flag).exists() else flag
        for before, flag in zip(["", *flags], flags, strict=False)
    ]
