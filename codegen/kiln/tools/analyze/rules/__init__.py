"""The rules. Each is a module with `check(usage)`, whose docstring's first line is its summary."""

from collections.abc import Collection
from dataclasses import replace

from kiln.base.diagnostics import Location
from kiln.tools.analyze.findings import Finding, Sources
from kiln.tools.analyze.program import is_shipped
from kiln.tools.analyze.rules import (
    allocation,
    dead_component,
    escaped_reference,
    held_entity,
    ignored_result,
    leaky_creation,
    nondeterminism,
    uncopyable_field,
    unused_access,
)
from kiln.tools.analyze.usage import Usage

RULES = {
    module.__name__.rpartition(".")[2].replace("_", "-"): module
    for module in (
        unused_access,
        dead_component,
        allocation,
        nondeterminism,
        escaped_reference,
        held_entity,
        leaky_creation,
        uncopyable_field,
        ignored_result,
    )
}


def summary(rule: str) -> str:
    return (RULES[rule].__doc__ or rule).splitlines()[0]


def check(usage: Usage, sources: Sources, disabled: Collection[str] = ()) -> list[Finding]:
    """Every finding that is not silenced, in the order of the files."""
    found: dict[tuple[str, Location, str], Finding] = {}
    for name in (name for name in RULES if name not in disabled):
        for finding in RULES[name].check(usage):
            places = filter(None, (finding.at, finding.declared))
            if not is_shipped(finding.at) and not any(sources.allows(name, at) for at in places):
                shown = _in_characters(replace(finding, rule=name))
                found.setdefault((name, shown.at, shown.message), shown)
    return sorted(found.values(), key=lambda each: (each.at.file, each.at.line, each.at.column))


def _in_characters(finding: Finding) -> Finding:
    """Clang counts a line's bytes, while editors and SARIF count its characters."""
    notes = tuple(replace(note, location=_recounted(note.location)) for note in finding.notes)
    return replace(finding, at=_recounted(finding.at), notes=notes)


def _recounted(at: Location) -> Location:
    if at.file.suffix in (".yaml", ".yml"):
        return at
    try:
        line = at.file.read_bytes().splitlines()[at.line - 1]
    except (OSError, IndexError):
        return at
    return replace(at, column=len(line[: at.column - 1].decode("utf-8-sig", "replace")) + 1)
