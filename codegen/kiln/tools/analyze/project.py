"""Picks the files of a build that belong to a schema, and gathers their facts."""

import functools
import os
import re
import sys
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace
from pathlib import Path

from kiln.base import write
from kiln.base.errors import CommandError
from kiln.schema import model
from kiln.tools.analyze.facts import Facts
from kiln.tools.analyze.findings import Sources, display_path
from kiln.tools.analyze.program import Program
from kiln.tools.extractor import database, tool
from kiln.tools.extractor.cache import Cache
from kiln.tools.extractor.database import Command

_STATE = ".kiln-analyzer"
_TEST_INCLUDE = re.compile(
    r'^\s*#\s*include\s*[<"](kiln/testing/|catch2?[/.]|gtest/|gmock/|doctest[/.]|benchmark/)', re.M
)
_NEIGHBOUR_INCLUDE = re.compile(r'^\s*#\s*include\s*"([^"\n\0]+)"', re.M)


class Project:
    """`excluded` are files and folders that are not parsed."""

    def __init__(
        self,
        schema: model.Schema,
        build: Path,
        *,
        jobs: int | None = None,
        with_tests: bool = False,
        excluded: Sequence[Path] = (),
    ) -> None:
        self._database = database.locate(build)
        self.commands_run: list[Command] = []
        self.unchanged = 0
        self._schema = schema
        self._build = self._database.parent
        self._jobs = jobs or _cores()
        self._with_tests = with_tests
        self._left_out = [tool.KILN_ROOT / "runtime", *(each.resolve() for each in excluded)]
        self._is_generated = functools.cache(lambda folder: (folder / write.RECORD_NAME).is_file())
        self._text = Sources().text  # if a missing file is needed, Clang says so
        self._listed = database.read(self._database)
        self._commands = list(filter(self._is_wanted, self._listed))

    def _own_commands(self) -> list[Command]:
        """Those of the files that can include the schema's headers."""
        is_ours = functools.cache(self._holds_schema)
        found = [each for each in self._commands if any(map(is_ours, each.include_folders))]
        found = found or self._commands_before_first_build()
        found = [each for each in found if self._is_product(each)]
        if not found:
            raise CommandError(
                f"no file in {self._database} uses {self._schema.root.file.name}\n"
                "  hint: give -p the build folder of the project that has this schema, and build it"
            )
        return found

    def load(self) -> Program:
        """Parses the schema's files, and then any other that may define what they call."""
        batch = self._own_commands()
        extractor = tool.find()
        facts = Facts()
        while True:
            for text in self._extract(batch, extractor):
                facts.add(text)
            self.commands_run += batch
            done = {each.file for each in self.commands_run}
            program = Program(self._schema, facts)
            others = {each.file: each for each in self._commands if each.file not in done}
            batch = list(self._definers(program.undefined(), others.values()))
            if not batch:
                return program

    def _is_wanted(self, command: Command) -> bool:
        if command.file.is_relative_to(self._build) and not command.file.exists():
            return False  # the build has yet to write it, so it is not hand-written
        generated = filter(self._is_generated, command.include_folders)
        return not any(map(command.file.is_relative_to, [*self._left_out, *generated]))

    def _is_product(self, command: Command) -> bool:
        return self._with_tests or not self._is_test(command.file, set())

    def _is_test(self, file: Path, seen: set[Path]) -> bool:
        """It includes a test framework, perhaps through a fixture's header beside it."""
        seen.add(file)
        text = self._text(file)
        headers = (
            Path(os.path.realpath(file.parent / name)) for name in _NEIGHBOUR_INCLUDE.findall(text)
        )
        return bool(_TEST_INCLUDE.search(text)) or any(
            header not in seen and self._is_test(header, seen) for header in headers
        )

    def _holds_schema(self, folder: Path) -> bool:
        if not folder.joinpath(*self._schema.root.namespace, "world.hpp").is_file():
            return False
        # Two schemas of one build may share a namespace.
        record = self._text(folder / write.RECORD_NAME)
        return '"schema"' not in record or f'"{self._schema.root.file.name}"' in record

    def _commands_before_first_build(self) -> list[Command]:
        """A build that is only configured has no headers yet, so the analyzer writes its own."""
        from kiln.render import render

        root = self._schema.root
        # CMake compiles the tables apart, and other builds compile world.cpp, which includes them.
        sources = [Path(*root.namespace, name) for name in ("detail/tables.cpp", "world.cpp")]
        listed = {each.file for each in self._listed}

        def will_hold_schema(folder: Path) -> bool:
            return any(Path(os.path.realpath(folder / source)) in listed for source in sources)

        waiting = [x for x in self._commands if any(map(will_hold_schema, x.include_folders))]
        if not waiting:
            return []
        folder = self._build / _STATE / "generated"
        write.write_generated(
            folder, render(self._schema), root.file.name, "::".join(root.namespace)
        )
        return [replace(each, flags=(*each.flags, "-I", str(folder))) for each in waiting]

    def _definers(self, names: set[str], commands: Iterable[Command]) -> Iterable[Command]:
        """Those whose text has both the function's name and its class's or namespace's."""
        wanted = [set(re.findall(r"\w+", name)[-2:]) for name in names]
        for command in commands if wanted else ():
            words = set(re.findall(r"\w+", self._text(command.file)))
            if any(each <= words for each in wanted) and self._is_product(command):
                yield command

    def _extract(self, commands: Sequence[Command], extractor: tool.Extractor) -> list[str]:
        cache = Cache(self._build / _STATE, extractor.version)

        def facts_of(command: Command) -> tuple[str, bool]:
            generated = filter(self._is_generated, command.include_folders)
            words = ["code", *map(os.path.realpath, [*generated, self._build / "_deps"])]
            language = ["-x", "c"] if command.file.suffix == ".c" else []
            flags = ["-w", *language, *command.flags, str(command.file)]
            key = [str(command.folder), *words, *flags]
            if (known := cache.get(key)) is not None:
                return known, False
            started = time.time_ns()
            text = extractor.run(words, flags, command.folder)
            cache.put(key, text, started)
            return text, True

        failures: dict[Path, str] = {}
        pool = ThreadPoolExecutor(self._jobs)
        try:
            work = {pool.submit(facts_of, command): command.file for command in commands}
            for count, future in enumerate(as_completed(work), 1):
                try:
                    is_new = future.result()[1]
                except tool.ParseError as error:
                    is_new, failures[work[future]] = True, str(error)
                self.unchanged += not is_new
                if is_new:
                    _show_progress(f"[{count}/{len(work)}] {display_path(work[future])}")
        finally:
            pool.shutdown(cancel_futures=True)
            _show_progress("")
        if failures:
            print(*(failures[file] for file in sorted(failures)), sep="\n", file=sys.stderr)
            raise CommandError(
                f"cannot parse {', '.join(map(display_path, sorted(failures)))}, "
                "so nothing was checked\n"
                "  hint: build the project first; --exclude leaves out a file that Clang refuses"
            )
        return [future.result()[0] for future in work]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _show_progress(line: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\x1b[K{line}", end="", file=sys.stderr, flush=True)
    elif line:
        print(line, file=sys.stderr, flush=True)
