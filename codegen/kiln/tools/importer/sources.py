"""Which files an import reads, which of them are the project's, and how to include one."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from kiln.base.errors import CommandError
from kiln.tools.importer.compiler import Compiler

_HEADERS = frozenset({".h", ".hh", ".hpp", ".hxx", ".h++"})
_SOURCES = frozenset({".c", ".cc", ".cpp", ".cxx", ".c++"})
_LIBRARY_FOLDER = re.compile(r"\..*|(third|3rd)[-_]?party|vendor|extern(al)?|_?deps", re.IGNORECASE)
_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*([<"])([^>"\n]+)[>"]', re.MULTILINE)


@dataclass(frozen=True)
class Sources:
    roots: tuple[Path, ...]  # the files that the compiler is given, in order
    folders: tuple[Path, ...]  # those that were named
    excluded: tuple[Path, ...]

    @property
    def base(self) -> Path:
        """The folder that holds them all."""
        return Path(os.path.commonpath([*self.folders, *(root.parent for root in self.roots)]))

    def is_excluded(self, path: Path) -> bool:
        return any(path.is_relative_to(each) for each in self.excluded)


def find(paths: Sequence[Path], excluded: Sequence[Path]) -> Sources:
    given = [path.resolve() for path in paths]
    left_out = tuple(path.resolve() for path in excluded)
    roots: list[Path] = []
    for path, as_written in zip(given, paths, strict=True):
        found = list(_headers_in(path, left_out)) if path.is_dir() else [path]
        if not found:
            kinds = ", ".join(sorted(_HEADERS))
            raise CommandError(f"there is no header in '{as_written}'\n  hint: looked for {kinds}")
        roots += found
    if odd := next((root for root in roots if re.search(r'["\n\r]', str(root))), None):
        raise CommandError(f"C++ cannot include {str(odd)!r}\n  hint: rename it, or --exclude it")
    return Sources(tuple(dict.fromkeys(roots)), tuple(p for p in given if p.is_dir()), left_out)


def has_headers(folder: Path) -> bool:
    return any(_headers_in(folder, ()))


def _headers_in(folder: Path, excluded: Collection[Path]) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.resolve() in excluded or path.name.startswith("."):
            continue
        if path.is_dir() and not path.is_symlink() and not _holds_a_library(path):
            yield from _headers_in(path, excluded)
        elif path.is_file() and path.suffix.lower() in _HEADERS:
            yield path.resolve()


def _holds_a_library(folder: Path) -> bool:
    """Or the output of a build."""
    return bool(_LIBRARY_FOLDER.fullmatch(folder.name)) or (folder / "CMakeCache.txt").is_file()


class Project:
    """The sources, once it is known which files the compiler read and which define types."""

    def __init__(
        self, sources: Sources, compiler: Compiler, read: set[Path], defining: set[Path]
    ) -> None:
        self._sources = sources
        self._compiler = compiler
        self._read = read
        self.named = list(sources.roots)  # everything that these define is imported
        for file in self.named:  # which grows, since an umbrella may include umbrellas
            if file not in defining:
                self.named += (each for each in self._under(file) if each not in self.named)
        is_one_header = len(self.named) == 1 and not sources.folders
        self._folders = set() if is_one_header else {file.parent for file in self.named}
        self._folders.update(sources.folders)

    def owns(self, file: Path) -> bool:
        """Whether a struct that it defines is imported when a field needs it."""
        return file in self.named or any(self._lies_in(file, each) for each in self._folders)

    def ways_to_include(self, file: Path) -> list[tuple[str, ...]]:
        """Lists of headers that may declare what the file uses, the best first."""
        everything = [root for root in self._sources.roots if root.suffix not in _SOURCES]
        is_header = file.suffix not in _SOURCES
        ways = [
            [self._include_name(file)] if is_header else [],
            # It may rely on what other headers include.
            [self._include_name(root) for root in everything] if is_header else [],
            # A source file cannot be included, and a header without a guard only once.
            [self._as_included(name, file) for _, name in _includes(file)],
        ]
        forced = [self._as_included(name, None) for name in self._compiler.forced_includes]
        return [tuple(dict.fromkeys([*forced, *way])) for way in ways if way]

    def _lies_in(self, file: Path, folder: Path) -> bool:
        if not file.is_relative_to(folder) or self._sources.is_excluded(file):
            return False
        return not any(
            _holds_a_library(folder / up) for up in file.relative_to(folder).parents[:-1]
        )

    def _under(self, umbrella: Path) -> Iterator[Path]:
        """The project's headers among those that it includes."""
        for mark, name in _includes(umbrella):
            folders = [umbrella.parent, self._sources.base, *self._compiler.include_folders]
            options = ((folder / name).resolve() for folder in folders)
            if file := next((each for each in options if each in self._read), None):
                # Only quotes reach outside its own folder, since a library's -I may lie anywhere.
                shared = Path(os.path.commonpath([file, umbrella]))
                if self._lies_in(file, shared if mark == '"' else umbrella.parent):
                    yield file

    def _as_included(self, name: str, includer: Path | None) -> str:
        beside = ((includer.parent if includer else self._compiler.folder) / name).resolve()
        return self._include_name(beside) if beside in self._read else name

    def _include_name(self, file: Path) -> str:
        base = self._sources.base
        folders = [*(folder.resolve() for folder in self._compiler.include_folders), base]
        folder = next((each for each in folders if file.is_relative_to(each)), base)
        return Path(os.path.relpath(file, folder)).as_posix()


def _includes(file: Path) -> list[tuple[str, str]]:
    """The opening mark and the name of each."""
    return _INCLUDE.findall(file.read_text(encoding="utf-8-sig", errors="replace"))
