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
                at = _in_characters(finding.at, sources)
                found.setdefault((name, at, finding.message), replace(finding, rule=name, at=at))
    return sorted(found.values(), key=lambda each: (each.at.file, each.at.line, each.at.column))


def _in_characters(at: Location, sources: Sources) -> Location:
    """Clang counts a line's bytes."""
    lines = sources[at.file]
    if at.file.suffix in (".yaml", ".yml") or not 0 < at.line <= len(lines):
        return at
    before = lines[at.line - 1].encode()[: at.column - 1].decode(errors="ignore")
    return replace(at, column=len(before) + 1)
