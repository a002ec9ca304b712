"""The command line: picks a command, runs it, and turns every failure into a message."""

from __future__ import annotations

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence

from kiln import __version__

# Each is a module of `kiln.commands`, imported only when it is called.
COMMANDS = [
    ("check", "report every mistake in a schema"),
    ("generate", "write a schema's C++"),
    ("new", "start a project"),
    ("analyze", "check hand-written C++ against a schema"),
    ("graph", "draw systems and components"),
    ("import", "print a schema for existing structs or maps"),
    ("rooms", "compile Tiled maps into a pack"),
    ("assets", "check sheets, fonts and sounds, and pack them"),
    ("tables", "compile a schema's tables for a running game"),
    ("tiled", "write a schema's types for Tiled"),
    ("diff", "say whether saves made with one schema load with another"),
    ("show", "print a save as JSON"),
]

_PACKAGES = {"yaml": ("PyYAML", "python3-yaml"), "jinja2": ("Jinja2", "python3-jinja2")}
_OLDEST_PYTHON = (3, 10)
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Returns the exit status: 0 fine, 1 mistakes in the input, 2 a wrong call."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write to a pipe or a file in a legacy code page.
            encoding = "utf-8" if sys.platform == "win32" else None
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    if sys.version_info < _OLDEST_PYTHON:
        return _fail(2, f"Kiln needs Python 3.10 or later, and {sys.executable} is older")
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        if sys.stdout is not None:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return 1
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        return _fail(1, f"{place}{error.strerror or error}")
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and error.name in _PACKAGES:
            return _fail(2, _missing_package(*_PACKAGES[error.name]))
        if os.environ.get("KILN_TRACEBACK"):
            raise
        return _fail(
            1,
            f"internal error: {type(error).__name__}: {error}\n"
            "  hint: this is a fault in Kiln; set KILN_TRACEBACK=1 and report what it prints",
        )
    return status


def _run(argv: list[str]) -> int:
    from kiln.base.diagnostics import SchemaError
    from kiln.base.errors import CommandError

    try:
        arguments = _parse(argv)
        return int(arguments.run(arguments) or 0)
    except SystemExit as stop:  # argparse, after --help or a wrong call
        return stop.code if isinstance(stop.code, int) else 2
    except SchemaError as error:
        print(error, file=sys.stderr)
        return 1
    except CommandError as error:
        return _fail(error.status, str(error))


def _parse(argv: list[str]) -> argparse.Namespace:
    if argv[:1] != ["import"] or "--" not in argv:
        return _parser(argv).parse_args(argv)
    # argparse loses what follows `--` when an option stands between it and the header.
    dashes = argv.index("--")
    arguments = _parser(argv).parse_args(argv[:dashes])
    arguments.compiler_flags = argv[dashes + 1 :]
    return arguments


def _parser(argv: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="kiln", description="Generate a C++ entity-component world from a YAML schema."
    )
    parser.add_argument("--version", action="version", version=f"kiln {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS:
        command = commands.add_parser(name, help=summary, description=summary)
        if argv[:1] == [name]:
            module = importlib.import_module(f"kiln.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def _missing_package(name: str, debian_name: str) -> str:
    return (
        f"{sys.executable} has no {name}\n"
        f"  hint: run `{sys.executable} -m pip install {name}`, or install the package "
        f"{debian_name}"
    )


def _fail(status: int, message: str) -> int:
    try:
        print(f"kiln: error: {message}", file=sys.stderr)
        if sys.stdout is not None:
            sys.stdout.flush()
    except OSError:
        _discard_output()
    return status


def _discard_output() -> None:
    """Python flushes both streams as it exits, and would complain of the same failure again."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for descriptor in (1, 2):
        os.dup2(nowhere, descriptor)
