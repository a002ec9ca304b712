"""Builds the input, whose values must mean the same in a recording and on another machine."""

from collections.abc import Sequence

from kiln.base import limits
from kiln.base.diagnostics import Report, quote
from kiln.schema import model
from kiln.schema.check.bindings import check_players
from kiln.schema.check.field_types import owner_in
from kiln.schema.check.fields import read_fields, refuse_owning
from kiln.schema.check.scope import Symbol
from kiln.schema.type_facts import is_transient, records_in, within


def build(symbol: Symbol) -> model.Input:
    scope = symbol.scope
    fields = read_fields(symbol)
    players = scope.shape.count(symbol.keys.get("players"), "'players'", limits.PLAYERS)
    made = fields.make(model.Input, players=players or 1)
    if scope.context.sizes[made] > limits.INPUT_BYTES:
        message = f"{symbol.title} is larger than the limit of {limits.INPUT_BYTES:,} bytes"
        scope.report.error(symbol.key.location, message, "keep what lasts in a resource")
    refuse_owning(fields, "use string<N> or vector<T; N>")
    if players or not symbol.keys.get("players"):
        check_players(made, scope)
    sound: set[model.Record] = set()
    for field in made.fields:
        if not owner_in(field.type, scope.context) and (problem := _problem(field, sound)):
            what, hint = problem
            message = f"the field {quote(field.name)} of an input cannot hold {what}"
            scope.report.error(field.location, message, hint)
    return made


def _problem(field: model.Field, sound: set[model.Record]) -> tuple[str, str] | None:
    """What it must not hold, however deep, and a hint. `sound` gains the records that pass."""
    if is_transient(field):
        return "anything transient", "a recording must hold all of an input: use another type"
    if model.Builtin.ENTITY in within(field.type):
        return "an entity", "give a position or a number, and find the entity in a system"
    for record in records_in(field.type):
        if record not in sound:
            if problem := next(filter(None, (_problem(x, sound) for x in record.fields)), None):
                return problem
            sound.add(record)
    return None


def check_single(inputs: Sequence[model.Input], report: Report) -> None:
    for extra in inputs[1:]:
        report.clash(
            extra.location,
            f"{quote(extra.name)} is a second input, and a schema has at most one",
            f"move its fields into {quote(inputs[0].name)}",
            inputs[0].location,
            "the first is declared here",
        )
