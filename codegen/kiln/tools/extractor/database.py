"""Reads compile_commands.json, and turns any compiler's command into flags that Clang takes."""

import json
import os
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from kiln.base.errors import CommandError
from kiln.base.text import decode

_NAME = "compile_commands.json"
_SOURCES = frozenset({".c", ".cc", ".cpp", ".cxx", ".c++", ".C"})
_INCLUDES = ("-I", "-isystem", "-iquote", "-idirafter")
# Only flags that change what the source means are kept, so one that Clang lacks does no harm.
_WITH_VALUE = (*_INCLUDES, "-D", "-U", "-imacros", "-isysroot", "--sysroot", "-target", "-F", "-x")
_ALONE = re.compile(
    r"-std=.+|-stdlib=.+|--target=.+|--gcc-toolchain=.+|-O[0-3sgz]?|-pthread|-nostdinc(\+\+)?"
    r"|-m(32|64|arch=.+|(no-)?(sse|ssse|avx|fma|bmi|popcnt|lzcnt|aes|f16c)[\w.]*)"
    r"|-f(no-)?(exceptions|rtti|(un)?signed-char|char8_t|ms-extensions|fast-math|short-enums"
    r"|short-wchar|pack-struct(=\d+)?|operator-names|access-control|template-depth=\d+|PI[CE])"
)
_SKIPPED_WITH_VALUE = ("-o", "-MF", "-MT", "-MQ", "-include-pch")


@dataclass(frozen=True)
class Command:
    file: Path
    folder: Path
    flags: tuple[str, ...]

    @property
    def include_folders(self) -> list[Path]:
        pairs = zip(self.flags, self.flags[1:], strict=False)
        return [self.folder / value for flag, value in pairs if flag in _INCLUDES]


def locate(build: Path) -> Path:
    path = build if build.is_file() else build / _NAME
    if not path.is_file():
        raise CommandError(
            f"there is no {_NAME} in '{build}'\n"
            "  hint: configure that folder with `cmake -DCMAKE_EXPORT_COMPILE_COMMANDS=ON`",
            status=2,
        )
    return path.resolve()


def read(path: Path) -> list[Command]:
    """The C and C++ files. Of several equal commands, one is kept."""
    try:
        commands = []
        for entry in json.loads(path.read_bytes()):
            folder = path.parent / entry["directory"]
            file = Path(os.path.realpath(folder / entry["file"]))
            if file.suffix in _SOURCES:
                words = entry.get("arguments") or _split(entry["command"])
                commands.append(Command(file, folder, tuple(clang_flags(_expand(words, folder)))))
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        cause = f"an entry has no {error}" if isinstance(error, KeyError) else error
        raise CommandError(
            f"{path} is not a compilation database: {cause}\n  hint: configure the project again"
        ) from error
    return list(dict.fromkeys(commands))


def _split(command: str) -> list[str]:
    if not any(mark in command for mark in "\"'\\"):
        return command.split()  # shlex is slow, and a database can be long
    return shlex.split(command, posix=os.name != "nt")


def _expand(words: Sequence[str], folder: Path) -> Iterator[str]:
    for word in words:
        if word.startswith("@") and (folder / word[1:]).is_file():
            yield from _split(decode((folder / word[1:]).read_bytes()))
        elif word != "-Xclang":
            yield word


def clang_flags(words: Iterator[str]) -> Iterator[str]:
    for word in words:
        if word in _SKIPPED_WITH_VALUE:
            next(words, None)
        elif word == "-include":
            # Past the driver, which would pick up another compiler's precompiled header.
            yield from ("-Xclang", "-include", "-Xclang", next(words, ""))
        elif _ALONE.fullmatch(word):
            yield word
        elif flag := next((flag for flag in _WITH_VALUE if word.startswith(flag)), None):
            yield from (flag, word[len(flag) :].removeprefix("=") or next(words, ""))
