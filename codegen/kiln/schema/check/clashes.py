"""Names that are fine alone and break the C++, the files or the saves together."""

from collections.abc import Iterable

from kiln.base.diagnostics import Report, quote
from kiln.schema import model
from kiln.schema.check import names
from kiln.schema.check.files import Unit
from kiln.schema.check.scope import Scope, Symbol
from kiln.schema.grammar import STORES, Kind

_RENAME = "rename one of them"


def check_declarations(scope: Scope) -> None:
    by_file_name: dict[tuple[str, str], Symbol] = {}
    for symbol in scope.symbols:
        name = symbol.key.text
        names.check_declaration(symbol.key, symbol.kind, scope.report)
        first = by_file_name.setdefault((symbol.kind.space, name.lower()), symbol)
        if first is symbol:
            _check_across_spaces(symbol, scope)
        elif first.key.text == name:
            _clash(symbol, first, f"{symbol.title} has the same name as {first.title}", _RENAME)
        else:
            hint = f"each has a header, and some file systems ignore case: {_RENAME}"
            _clash(symbol, first, f"{symbol.title} differs only by case from {first.title}", hint)


def _check_across_spaces(symbol: Symbol, scope: Scope) -> None:
    rivals: tuple[Kind, ...]
    if symbol.kind is Kind.SYSTEM:
        rivals, reason = STORES[:-1], "the system would hide the other inside run()"
    elif symbol.kind is Kind.LIST:
        rivals, reason = STORES[:-1], "'reads:' could mean either"
    elif symbol.kind is Kind.TABLE:
        rivals, reason = STORES, "'reads:' could mean either"
    elif symbol.kind is Kind.ROUTINE:
        rivals, reason = (Kind.STRUCT, Kind.ENUM, Kind.TYPE), "a field's type could mean either"
    elif symbol.kind is Kind.SCHEDULE:
        rivals, reason = (Kind.SYSTEM,), "a schedule's step could mean either"
    else:
        return
    for other in scope.own(symbol.key.text):
        if other.kind in rivals:
            message = f"{symbol.title} has the same name as {other.title}"
            _clash(symbol, other, message, f"{reason}: {_RENAME}")


def _clash(symbol: Symbol, other: Symbol, message: str, hint: str) -> None:
    note = f"{other.title} is declared here"
    symbol.scope.report.clash(symbol.key.location, message, hint, other.key.location, note)


def check_namespaces(scopes: list[Scope], report: Report) -> None:
    """Generated code writes names in full, so nothing may hide an outermost namespace."""
    units = [scope.unit for scope in scopes if scope.unit.namespace]
    outermost = {unit.namespace[0]: unit for unit in units}
    prefixes = {unit.namespace[:n]: unit for unit in units for n in range(len(unit.namespace) + 1)}
    note = "the namespace is named here"

    folders: dict[str, model.Namespace] = {}
    for prefix, unit in prefixes.items():
        first = folders.setdefault("/".join(prefix).lower(), prefix)
        if first[-1:] != prefix[-1:]:
            message = f"the namespaces '{prefix[-1]}' and '{first[-1]}' differ only by case"
            report.clash(unit.location, message, _RENAME, prefixes[first].location, note)
        if len(prefix) > 1 and prefix[-1] in outermost:
            message = f"the namespace '{'::'.join(prefix)}' would hide the namespace '{prefix[-1]}'"
            report.clash(unit.location, message, _RENAME, outermost[prefix[-1]].location, note)

    for symbol in (symbol for scope in scopes for symbol in scope.symbols):
        name = symbol.key.text
        hidden = outermost.get(name)
        if symbol.kind.space == "type":
            hidden = hidden or prefixes.get((*symbol.scope.unit.namespace, name))
        if hidden:
            message = f"{symbol.title} has the same name as a namespace"
            report.clash(symbol.key.location, message, _RENAME, hidden.location, note)

    for scope in scopes:
        if first_table := next((x for x in scope.symbols if x.kind is Kind.TABLE), None):
            _check_room_for_tables(first_table, prefixes.get((*scope.unit.namespace, "table")))


def _check_room_for_tables(table: Symbol, inner: Unit | None) -> None:
    """Only a module that has tables has the namespace `table`, so others may use that name."""
    rivals = [x.key.location for x in table.scope.own("table") if x.kind.space == "type"]
    message = "'table' cannot be a name in a module that has tables: they are in that namespace"
    for at in [*rivals, *([inner.location] if inner else [])]:
        note = f"{table.title} is declared here"
        table.scope.report.clash(at, message, "choose another name", table.key.location, note)


def check_capacity_names(stores: Iterable[model.Declaration], report: Report) -> None:
    for store in stores:
        if store.name == "entities":
            message = "'entities' cannot name a pool or an event: Capacities has that member"
            report.error(store.location, message, "choose another name")


def check_setters(record: model.Record, noun: str, report: Report) -> None:
    fields = {field.name: field for field in record.fields}
    for field in record.fields:
        setter = f"with_{field.name}"
        note = f"the {noun} {quote(field.name)} is declared here"
        if field.name == record.name:
            message = f"the {noun} {quote(field.name)} has the same name as what it belongs to"
            report.clash(field.location, message, _RENAME, record.location, "that is declared here")
        elif rival := fields.get(setter) or (record if record.name == setter else None):
            message = f"{quote(setter)} is also the setter of the {noun} {quote(field.name)}"
            report.clash(rival.location, message, _RENAME, field.location, note)


def check_former_names(siblings: Iterable[model.Named], report: Report) -> None:
    """A name in a save must lead to one thing.

    Saves hold former names too. So a name may pass to something that has a `was:` of its own, as
    when two are swapped: that tells a save of its new bearer from one of the old.
    """
    siblings = list(siblings)
    claims = {each.name: each for each in siblings if not each.was}
    for each in siblings:
        for old in each.was:
            other = claims.setdefault(old, each)
            if other is not each:
                report.clash(
                    each.location,
                    f"{quote(each.name)} was {quote(old)}, but so "
                    + ("is" if other.name == old else "was")
                    + " something else",
                    "a save could mean either: remove the 'was:', or choose another name",
                    other.location,
                    "the other is declared here",
                )
