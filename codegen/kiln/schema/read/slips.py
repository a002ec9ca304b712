"""The slips that people make in YAML, and what to type instead."""

import re
from dataclasses import replace
from pathlib import Path

import yaml

from kiln.base.diagnostics import Location, Note, Report, quote
from kiln.base.text import UNDECODABLE
from kiln.schema.read.nodes import Entry, Scalar

LONG_FORM = "give such a default in the long form: {type: vec2, default: {x: 1, y: 2}}"

_TIGHT_COLON = re.compile(r"(\w+):(?!:)(.+)")
_COMPOUND_DEFAULT = re.compile(r"\w: [\w:<>; ]{1,200}= *([\[{\"'])")
_COMMENTED_VALUE = re.compile(r"[:=,\[] +(#\w+)")
_ODD_INDENT = re.compile(r" *([^\S ])")


def explain_syntax_error(error: yaml.MarkedYAMLError, path: Path, report: Report) -> int:
    """Reports the error, and gives the line on which its cause begins."""
    lines = report.sources[path]
    last = max((n for n, text in enumerate(lines) if text.strip()), default=0)

    def place(mark: yaml.Mark | None) -> Location:
        if mark is None or mark.line > last:
            return Location(path, last + 1, len(lines[last]) + 1)
        return Location(path, mark.line + 1, mark.column + 1)

    at = place(error.problem_mark)
    start = place(error.context_mark) if error.context_mark else at
    context, problem = error.context or "", error.problem or ""
    in_brackets = "flow" in context
    if "simple key" in context or "tag" in context:
        at = start
    cause = start.line if in_brackets or "quoted scalar" in context else at.line
    for line in range(cause, at.line + 1):
        if _explain_line(Location(path, line, 1), lines[line - 1], in_brackets, report):
            return cause

    opener = lines[start.line - 1][start.column - 1 : start.column]
    if "quoted scalar" in context and "escape" in problem:
        hint = "write '\\\\' for a backslash, or use single quotes"
        report.error(at, "a backslash in double quotes starts an escape, and this is none", hint)
    elif "quoted scalar" in context:
        report.error(start, "this quote is never closed", f"end the text with {opener}")
    elif in_brackets and opener in ("[", "{"):
        closer = "]" if opener == "[" else "}"
        hint = f"close the '{opener}', or add a comma; text with any of ,:[]{{}} needs quotes"
        note = Note(start, f"the '{opener}' is here")
        report.error(at, f"expected ',' or '{closer}' before this", hint, note)
    else:
        report.error(at, *_general_advice(context, problem))
    return cause


def _explain_line(at: Location, line: str, in_brackets: bool, report: Report) -> bool:
    """Reports a well-known cause of syntax errors, if this line has one."""
    if line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        message, hint = "this is a merge conflict marker", "resolve the conflict"
    elif line.startswith("```"):
        message, hint = "this is a Markdown code fence", "delete the line"
    elif not in_brackets and (found := _ODD_INDENT.match(line)):
        at = replace(at, column=found.start(1) + 1)
        what = "a tab" if found[1] == "\t" else f"the character U+{ord(found[1]):04X}"
        message, hint = f"this line is indented with {what}", "indent with spaces: YAML needs them"
    elif in_brackets and (found := _COMMENTED_VALUE.search(line)):
        at = replace(at, column=found.start(1) + 1, length=len(found[1]))
        message = "'#' starts a comment, so the rest of this line is lost"
        hint = f'put the value in quotes: "{found[1]}"'
    elif (found := _COMPOUND_DEFAULT.search(line)) and (in_brackets or found[1] == "{"):
        at = replace(at, column=found.start(1) + 1)
        message, hint = "YAML cannot read this default after '='", LONG_FORM
    else:
        return False
    report.error(at, message, hint)
    return True


def _general_advice(context: str, problem: str) -> tuple[str, str]:
    if "simple key" in context:
        return "expected 'key: value' on this line", "put a colon and a space after the key"
    if "mapping values are not allowed" in problem:
        return (
            "a key cannot begin here",
            "check the indent and the ': ' of the line above; text that holds ': ' needs quotes",
        )
    if "cannot start any token" in problem or "tag" in context:
        return "a value cannot begin with this character", "put the text in quotes"
    if "block" in context:
        return (
            "this does not fit with what comes before it",
            "indent it as its neighbours are, and look for a stray bracket or quote",
        )
    return f"this is not YAML: {problem} {context}".strip(), "text with punctuation needs quotes"


def explain_bad_encoding(scalar: Scalar, report: Report) -> None:
    index = scalar.text.index(UNDECODABLE)
    report.error(
        scalar.part(index, index + 1).location,
        "this text is not valid UTF-8",
        "save the file as UTF-8",
    )


def mend_flow_mapping(entries: list[Entry], report: Report) -> list[Entry]:
    """Reports what `{...}` silently misreads, and gives the entries as they were meant."""
    mended: list[Entry] = []
    for entry in entries:
        key, value = entry
        if not (key.plain and isinstance(value, Scalar) and value.is_missing):
            mended.append(entry)
            continue
        before = mended[-1].value if mended else None
        open_text = before if isinstance(before, Scalar) and before.plain else None
        if open_text and open_text.text.count("<") > open_text.text.count(">"):
            meant = f"{open_text.text}; {key.text}"
            if meant.count("<") <= meant.count(">"):
                message = "a comma ends the value inside {...}, which cuts this type in two"
                report.error(open_text.location, message, f"use a semicolon: {meant}")
            mended[-1] = Entry(mended[-1].key, Scalar(open_text.location, meant))
        elif found := _TIGHT_COLON.fullmatch(key.text):
            message = f"{quote(key.text)} is read as one word"
            report.error(
                key.location, message, f"put a space after the colon: {found[1]}: {found[2]}"
            )
            mended.append(Entry(key.part(*found.span(1)), key.part(*found.span(2))))
        elif open_text and (mended[-1].key.text == "doc" or _continues(open_text, key)):
            message = "a comma ends the value inside {...}, so this is read as a key"
            meant = f"{open_text.text}, {key.text}"
            hint = f'put the text in quotes: "{meant}"'
            if key.text.isdigit():
                hint = "write a number with no comma: 1000, 1_000 or 1.5"
            report.error(key.location, message, hint)
        else:
            mended.append(entry)
    return mended


def _continues(value: Scalar, key: Scalar) -> bool:
    return bool(value.text) and (" " in key.text or key.text.isdigit()) and ":" not in key.text
