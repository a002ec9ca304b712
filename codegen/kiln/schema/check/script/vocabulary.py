"""The names that a body may use."""

import ast
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from kiln.base.diagnostics import AlreadyReportedError, did_you_mean, quote
from kiln.schema import model
from kiln.schema.check.script.parse import ScriptError
from kiln.schema.script_tree import ActorFunction

WAIT = "wait"
FUNCTIONS = {"abs": 1, "min": 2, "max": 2, "int": 1, "float": 1}  # with their numbers of arguments

_FROM_OTHER_LANGUAGES = {"true": "True", "false": "False", "null": "None", "nullptr": "None"}


@dataclass(frozen=True)
class Vocabulary:
    variables: Mapping[str, model.Field]
    conditions: Mapping[str, ActorFunction]
    commands: Mapping[str, ActorFunction]
    enums: Sequence[model.Enum]
    is_lost: Callable[[str], bool]  # whether a reported mistake may have kept the name out

    def misuse(self, node: ast.Name, what: str, others: Iterable[str] = ()) -> Exception:
        """Why the name is not the `what` that is needed here."""
        name = node.id
        if self.is_lost(name):
            return AlreadyReportedError()
        if name in self.variables:
            return ScriptError(node, f"{quote(name)} is a variable, not a {what}", "remove '()'")
        if name in self.conditions or name in self.commands or name == WAIT:
            is_condition = name in self.conditions
            kind = "condition" if is_condition else "command"
            hint = f"use its answer: if {name}():" if is_condition else f"give {name}() a line"
            return ScriptError(node, f"{quote(name)} is a {kind}, not a {what}", hint)
        section, names = {
            "variable": ("vars", [*self.variables, *others]),
            "condition": ("conditions", [*self.conditions, *FUNCTIONS]),
            "command": ("commands", [*self.commands, WAIT]),
        }[what]
        hint = did_you_mean(name, names, f"declare it under '{section}:'")
        if name in _FROM_OTHER_LANGUAGES:
            hint = f"did you mean '{_FROM_OTHER_LANGUAGES[name]}'?"
        return ScriptError(node, f"no {what} is named {quote(name)}", hint)
