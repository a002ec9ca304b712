"""Builds a routine: its variables and its actor's functions here, its body in `script`."""

import keyword
import re
from collections.abc import Iterable

from kiln.base import limits
from kiln.base.diagnostics import quote
from kiln.schema import model
from kiln.schema.check import names
from kiln.schema.check.fields import read_fields, read_members, refuse_owning
from kiln.schema.check.scope import ANY_NAME, Symbol
from kiln.schema.check.script.statements import check_script
from kiln.schema.check.script.vocabulary import WAIT, Vocabulary
from kiln.schema.check.shape import Keys, is_whole_mapping
from kiln.schema.read import Entry, Mapping, Node, Scalar
from kiln.schema.script_tree import ActorFunction, Routine

# Macros that take arguments, from headers that all generated code includes.
_CALLED_MACROS = re.compile(r"offsetof|U?INT(8|16|32|64|MAX)_C")
_MEMBERS = frozenset({"step", "current_line", "source_text", "progress_", "resume_"})


def routine(symbol: Symbol) -> Routine:
    scope, keys = symbol.scope, symbol.keys
    variables = read_fields(symbol, "vars", "variable")
    lost = set(variables.lost)
    conditions = _functions(symbol, keys.get("conditions"), "condition", lost)
    commands = _functions(symbol, keys.get("commands"), "command", lost)
    _check_names(symbol, (*variables.by_name.values(), *conditions, *commands), lost)
    words = Vocabulary(
        variables=variables.by_name,
        conditions={each.name: each for each in conditions if each.name not in lost},
        commands={each.name: each for each in commands if each.name not in lost},
        enums=scope.enums,
        is_lost=lambda name: name in lost or ANY_NAME in lost,
    )
    script = check_script(_body(symbol), words, scope.report)
    made = variables.make(Routine, conditions=conditions, commands=commands, script=script)
    refuse_owning(variables, "a routine's state is plain data: keep this in a component")
    return made


def _body(symbol: Symbol) -> Scalar:
    node, hint = symbol.keys.get("body"), "write 'body: |' with the script indented below it"
    if isinstance(node, Scalar) and node.text.strip():
        return node
    if node is not None and not isinstance(node, Scalar):
        symbol.scope.shape.expected(node, "a script", hint)
    elif not symbol.keys.damaged:
        symbol.refuse("has no body", hint)
    return Scalar(symbol.key.location, "")


def _functions(
    symbol: Symbol, node: Node | None, noun: str, lost: set[str]
) -> tuple[ActorFunction, ...]:
    scope = symbol.scope
    if isinstance(node, Mapping) and not is_whole_mapping(node):
        lost.add(ANY_NAME)
    functions: list[ActorFunction] = []
    for key, details in scope.shape.named(node, f"a {noun}'s name"):
        if len(functions) == limits.FIELDS:
            fault = f"has more {noun}s than the limit of {limits.FIELDS:,}"
            symbol.refuse(fault, "split it into several routines", key.location)
            lost.add(ANY_NAME)
            break
        names.check_member(key, noun, scope.report)
        doc, declared = _split_doc(details)
        parameters = read_members(symbol, Keys(), declared, "parameter")
        if parameters.lost:
            lost.add(key.text)
        taken = tuple(parameters.by_name.values())
        functions.append(ActorFunction(**scope.named(key, doc), parameters=taken))
    return tuple(functions)


def _split_doc(details: Node) -> tuple[Keys, Node]:
    """A function's `doc:` stands among its parameters."""
    if not isinstance(details, Mapping):
        return Keys(), details
    entries: dict[str, Entry] = dict(details.entries)
    doc = {"doc": entries.pop("doc")} if "doc" in entries else {}
    return Keys(doc), Mapping(details.location, entries, details.damaged)


def _check_names(symbol: Symbol, members: Iterable[model.Named], lost: set[str]) -> None:
    report, rename = symbol.scope.report, "choose another name"
    if symbol.key.text in _MEMBERS:
        message = f"{quote(symbol.key.text)} cannot name a routine: each has a member of this name"
        report.error(symbol.key.location, message, rename)
    seen: dict[str, model.Named] = {}
    for each in members:
        name, at = quote(each.name), each.location
        if (first := seen.setdefault(each.name, each)) is not each:
            message = f"{name} names two things in {symbol.title}"
            report.clash(at, message, "rename one of them", first.location, "the other is here")
            lost.add(each.name)
        elif each.name == WAIT or (
            keyword.iskeyword(each.name) and not names.is_keyword(each.name)
        ):
            report.error(at, f"{name} has a meaning of its own in a routine's body", rename)
            lost.add(each.name)
        elif isinstance(each, model.Field) and each.name in _MEMBERS:
            report.error(at, f"{name} cannot name a variable: each routine has this member", rename)
        elif isinstance(each, ActorFunction) and _CALLED_MACROS.fullmatch(each.name):
            report.error(
                at, f"{name} cannot name a function: it is a macro of the C library", rename
            )
