"""Findings as text, JSON and SARIF."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

from kiln import __version__
from kiln.base.diagnostics import Location, Mistake, Note, SchemaError
from kiln.tools.analyze.findings import Finding, Sources, display_path
from kiln.tools.analyze.rules import RULES, summary


def as_text(findings: Sequence[Finding], sources: Sources) -> str:
    lines: dict[Path, list[str]] = {}

    def shown(at: Location) -> Location:
        file = Path(display_path(at.file))
        lines[file] = sources[at.file]
        return replace(at, file=file)

    parts = []
    for finding in findings:
        notes = tuple(Note(shown(note.location), note.message) for note in finding.notes)
        message = f"{finding.message} [{finding.rule}]"
        diagnostic = Mistake(shown(finding.at), message, finding.hint, notes)
        parts.append(str(SchemaError([diagnostic], lines)))
    return "\n".join(parts)


def as_json(findings: Sequence[Finding]) -> str:
    entries = [
        {
            "rule": finding.rule,
            "file": str(finding.at.file),
            "line": finding.at.line,
            "column": finding.at.column,
            "message": finding.message,
        }
        for finding in findings
    ]
    return json.dumps(entries, indent=2)


def as_sarif(findings: Sequence[Finding]) -> str:
    rules = [{"id": name, "shortDescription": {"text": summary(name)}} for name in RULES]
    results = [
        {
            "ruleId": finding.rule,
            "ruleIndex": list(RULES).index(finding.rule),
            "level": "error",
            "message": {"text": _plain(f"{finding.message}\nHint: {finding.hint}")},
            "locations": [_place(finding.at)],
            "relatedLocations": [
                {"id": number, "message": {"text": _plain(note.message)}, **_place(note.location)}
                for number, note in enumerate(finding.notes)
            ],
        }
        for finding in findings
    ]
    run = {
        "tool": {"driver": {"name": "kiln", "version": __version__, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": results,
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2)


def _plain(text: str) -> str:
    """SARIF takes square brackets for links."""
    return text.replace("[", "\\[").replace("]", "\\]")


def _place(at: Location) -> dict[str, object]:
    path = Path(display_path(at.file))
    uri = path.as_uri() if path.is_absolute() else quote(path.as_posix())
    region = {"startLine": at.line, "startColumn": at.column}
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}
