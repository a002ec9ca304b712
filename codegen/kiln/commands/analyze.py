"""`kiln analyze SCHEMA -p BUILD`: check hand-written C++ against the schema."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from kiln.commands import add_schema_arguments, load
from kiln.schema.model import Schema
from kiln.tools.analyze import formats, rules
from kiln.tools.analyze.facts import Facts
from kiln.tools.analyze.findings import Finding, Sources, display_path
from kiln.tools.analyze.program import Program
from kiln.tools.analyze.project import Project
from kiln.tools.analyze.schema_text import SchemaText
from kiln.tools.analyze.usage import Usage


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_schema_arguments(parser)
    add_build_arguments(parser, required=True)
    parser.add_argument("--format", choices=("text", "json", "sarif"), default="text")
    parser.add_argument("--fix", action="store_true", help="take unused access out of the schema")
    parser.add_argument(
        "--disable",
        metavar="RULE",
        choices=rules.RULES,
        action="append",
        default=[],
        help=f"skip a rule; may be repeated. The rules: {', '.join(rules.RULES)}",
    )


def add_build_arguments(parser: argparse.ArgumentParser, required: bool) -> None:
    """Adds what `open_project` reads."""
    parser.add_argument(
        "-p",
        dest="build",
        metavar="BUILD",
        type=Path,
        required=required,
        help="the folder that has compile_commands.json",
    )
    parser.add_argument("--tests", action="store_true", help="read tests and benchmarks too")
    parser.add_argument(
        "--exclude",
        metavar="PATH",
        type=Path,
        action="append",
        default=[],
        help="do not read this source file or folder; may be repeated",
    )
    parser.add_argument(
        "-j",
        dest="jobs",
        metavar="N",
        type=_count,
        help="parse N files at once; all cores if unset",
    )


def open_project(arguments: argparse.Namespace, schema: Schema) -> Project:
    return Project(
        schema,
        arguments.build,
        jobs=arguments.jobs,
        with_tests=arguments.tests,
        excluded=arguments.exclude,
    )


def run(arguments: argparse.Namespace) -> int:
    schema = load(arguments)
    project = open_project(arguments, schema)
    facts = project.load().facts
    findings = _check(schema, facts, arguments)
    if arguments.fix and _fix(findings):
        findings = _check(load(arguments), facts, arguments)

    if arguments.format == "json":
        print(formats.as_json(findings))
    elif arguments.format == "sarif":
        print(formats.as_sarif(findings))
    elif findings:
        print(formats.as_text(findings, Sources()), file=sys.stderr)
    files = _several(len(project.commands_run), "file")
    outcome = _several(len(findings), "finding") if findings else "clean"
    print(f"{files}, {project.unchanged} unchanged: {outcome}", file=sys.stderr)
    if findings and arguments.format == "text":
        print("a comment `kiln-allow(RULE)` on or above a line silences it", file=sys.stderr)
    return 1 if findings else 0


def _check(schema: Schema, facts: Facts, arguments: argparse.Namespace) -> list[Finding]:
    return rules.check(Usage(Program(schema, facts)), Sources(), arguments.disable)


def _fix(findings: Sequence[Finding]) -> bool:
    """Returns whether any file changed."""
    texts: dict[Path, SchemaText] = {}
    fixed: dict[Path, list[Finding]] = {}
    for finding in findings:
        if finding.edit is None:
            continue
        file = finding.edit.system.location.file
        if file not in texts:
            texts[file] = SchemaText(file)
        if texts[file].apply(finding.edit):
            fixed.setdefault(file, []).append(finding)
        else:
            reason = "an anchor shares it with something else"
            print(
                f"{display_path(file)}: not fixed, as {reason}: {finding.message}", file=sys.stderr
            )
    for file, done in fixed.items():
        texts[file].save()
        for finding in done:
            print(f"{display_path(file)}: fixed: {finding.message}", file=sys.stderr)
    return bool(fixed)


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"'{text}' is not a number above zero")
    return int(text)


def _several(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
