"""Clang counts bytes, and the findings count characters."""

import json

import pytest

from kiln.base.diagnostics import Location, Note
from kiln.tools.analyze import formats, rules
from kiln.tools.analyze.findings import Finding, Sources


@pytest.mark.parametrize(
    ("before", "column"),
    [
        (b"/* plain */ ", 13),
        ("/* é€😀 */ ".encode(), 11),
        ("/* é */ ".encode("utf-8-sig"), 9),
        ("/* é è */ ".encode("latin-1"), 11),
    ],
)
def test_sarif_counts_characters_in_a_finding_and_its_notes(tmp_path, monkeypatch, before, column):
    file = tmp_path / "main.cpp"
    file.write_bytes(before + b"malloc(1);\r\n")
    at = Location(file, 1, len(before) + 1)
    finding = Finding(at, "it allocates", "do not", (Note(at, "from here"),))
    monkeypatch.setattr(rules.RULES["allocation"], "check", lambda usage: [finding])

    found = rules.check(None, Sources(), disabled=set(rules.RULES) - {"allocation"})
    (result,) = json.loads(formats.as_sarif(found))["runs"][0]["results"]
    places = [*result["locations"], *result["relatedLocations"]]
    assert [at["physicalLocation"]["region"]["startColumn"] for at in places] == [column, column]
