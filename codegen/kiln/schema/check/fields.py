"""Reads the fields of a record and the parameters of a prefab."""

from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from kiln.base import limits
from kiln.base.diagnostics import quote
from kiln.schema import grammar, model
from kiln.schema.check import clashes, names, tiled_names
from kiln.schema.check.bindings import read_bindings
from kiln.schema.check.components import read_index
from kiln.schema.check.field_types import owner_in, read_type, size_of, trim
from kiln.schema.check.scope import ANY_NAME, Scope, Symbol
from kiln.schema.check.shape import Keys, is_whole_mapping
from kiln.schema.check.values import ValueReader
from kiln.schema.grammar import Kind
from kiln.schema.read import Node, Scalar
from kiln.schema.type_facts import is_opaque, records_in, spell

_R = TypeVar("_R", bound=model.Record)

_STANDARD_TYPES = {
    "std::string": "'string'",
    "std::vector": "'vector<T>'",
    "std::map": "'map<K; T>'",
    "std::unordered_map": "'map<K; T>'",
    "std::optional": "'optional<T>'",
    "std::variant": "'variant<A; B>'",
}


@dataclass
class Fields:
    """What was read for one record."""

    symbol: Symbol
    noun: str
    by_name: dict[str, model.Field] = field(default_factory=dict)
    lost: set[str] = field(default_factory=set)

    def make(self, kind: type[_R], **own: Any) -> _R:
        """Checks the finished record, and notes what its users will ask."""
        record = self.symbol.make(kind, fields=tuple(self.by_name.values()), **own)
        context, report = self.symbol.scope.context, self.symbol.scope.report
        if self.lost:
            context.lost[record] = self.lost
        if any(owner_in(each.type, context) for each in record.fields):
            context.owning.add(record)
        if self.symbol.kind is not Kind.TYPE:
            clashes.check_setters(record, self.noun, report)
        clashes.check_former_names(record.fields, report)
        size = max(1, sum(size_of(each.type, context) for each in record.fields))
        if size > limits.RECORD_BYTES:
            largest = max(record.fields, key=lambda each: size_of(each.type, context))
            fault = f"is larger than the limit of {limits.in_units(limits.RECORD_BYTES)}"
            hint = "shrink this, its largest member, or keep the data behind an owning type"
            self.symbol.refuse(fault, hint, largest.location)
            size = 1  # so that what holds it is not reported too
        context.sizes[record] = size
        return record


def read_fields(
    symbol: Symbol, key: str = "fields", noun: str = "field", base: model.Prefab | None = None
) -> Fields:
    return read_members(symbol, symbol.keys, symbol.keys.get(key), noun, base)


def read_members(
    symbol: Symbol, keys: Keys, node: Node | None, noun: str, base: model.Prefab | None = None
) -> Fields:
    """`noun` is "field", "variable" or "parameter". Parameters are not stored."""
    scope = symbol.scope
    fields = Fields(symbol, noun)
    if base:
        fields.by_name = {each.name: each for each in base.fields}
        fields.lost = set(scope.context.lost.get(base, ()))
    fields.lost |= keys.unplaced
    if keys.damaged or not is_whole_mapping(node):
        fields.lost.add(ANY_NAME)
    for key, value in scope.shape.entries(node, f"{noun}s", "{x: f32, hp: i32 = 3}"):
        inherited = fields.by_name.get(key.text)
        if inherited is None and len(fields.by_name) == limits.FIELDS:
            fault = f"has more {noun}s than the limit of {limits.FIELDS:,}"
            symbol.refuse(fault, "group them in structs or arrays", key.location)
            fields.lost.add(ANY_NAME)
            break
        names.check_member(key, noun, scope.report)
        if made := _read_field(key, value, fields, inherited):
            fields.by_name[key.text] = made
        else:
            fields.lost.add(key.text)
    return fields


def refuse_owning(fields: Fields, hint: str) -> None:
    scope = fields.symbol.scope
    for each in fields.by_name.values():
        if inner := owner_in(each.type, scope.context):
            message = (
                f"the {fields.noun} {quote(each.name)} holds the owning type "
                f"{quote(spell(inner))}, which may sit only in a pooled component or a resource"
            )
            scope.report.error(each.location, message, hint)


def _read_field(
    key: Scalar, node: Node, fields: Fields, inherited: model.Field | None
) -> model.Field | None:
    owner, scope, noun = fields.symbol, fields.symbol.scope, fields.noun
    block = grammar.PARAMETER if noun == "parameter" else grammar.FIELD
    if owner.kind is Kind.INPUT:
        block = grammar.INPUT_FIELD
    elif owner.kind is Kind.COMPONENT:
        block = grammar.COMPONENT_FIELD
    keys = scope.shape.keys(node, f"a {noun}", block)
    kind: model.Type | None = inherited.type if inherited else None
    default = keys.get("default")
    if "type" in keys:
        kind, default = _read_type_and_default(keys, scope)
    elif kind is None and not keys.damaged:
        message = f"the {noun} {quote(key.text)} has no type"
        scope.report.error(key.location, message, "add one: {type: i32, default: 3}")
    if kind is None:
        return None

    if default is not None and owner.kind is Kind.TYPE:
        message = "a field of one of your own types takes no default"
        scope.report.error(
            default.location, message, "give it in the C++, or where the type is used"
        )
        default = None
    base = inherited.default if inherited and inherited.type == kind else None
    value = base if default is None else ValueReader(scope).read(default, kind, base)
    bind = read_bindings(keys.get("bind"), kind, scope)
    index = read_index(keys.get("index"), scope)
    made = model.Field(**scope.named(key, keys), type=kind, default=value, bind=bind, index=index)
    if "property" in keys:
        made = replace(made, properties=tiled_names.read_names(keys.get("property"), scope.shape))
    if inherited:
        return _redeclare(inherited, made, scope)
    if noun != "parameter" and not keys.damaged:
        for inner in records_in(kind):
            _check_savable(made, inner, owner)
    return made


def _read_type_and_default(keys: Keys, scope: Scope) -> tuple[model.Type | None, Node | None]:
    """Reads `TYPE` or `TYPE = DEFAULT`."""
    default = keys.get("default")
    text = scope.shape.word(keys.get("type"), "a type", "write it as 'x: f32' or 'hp: i32 = 3'")
    if text is None:
        return None, None
    equals = text.text.find("=")
    if equals < 0:
        return read_type(text, scope), default

    short = trim(text.part(equals + 1, len(text.text)))
    if default is not None:
        message, note = "the default is given twice", "it is also given here"
        scope.report.clash(default.location, message, "keep one", short.location, note)
    elif short.text.startswith(("[", "{", '"', "'")):
        default = scope.context.reader.read_fragment(short)
    else:
        default = short
    return read_type(text.part(0, equals), scope), default


def _redeclare(inherited: model.Field, made: model.Field, scope: Scope) -> model.Field | None:
    if made.type == inherited.type:
        return replace(
            made,
            doc=made.doc or inherited.doc,
            was=made.was or inherited.was,
            properties=made.properties or inherited.properties,
        )
    scope.report.clash(
        made.location,
        f"the parameter {quote(made.name)} is inherited as {spell(inherited.type)}, "
        f"and cannot become {spell(made.type)}",
        "only its default may change",
        inherited.location,
        "it is first declared here",
    )
    return None


def _check_savable(made: model.Field, inner: model.Record, owner: Symbol) -> None:
    if not isinstance(inner, model.UserType) or not is_opaque(inner):
        return
    if made.transient or inner.transient or inner in owner.scope.context.lost:
        return
    hint = "give the type 'fields:', or mark it or this field 'transient: true'"
    if own := _STANDARD_TYPES.get(inner.cpp.removeprefix("::").partition("<")[0].strip()):
        hint = f"write the field's type as {own}, which Kiln hashes and saves"
    owner.scope.report.clash(
        made.location,
        f"the field {quote(made.name)} cannot be hashed or saved: the type {quote(inner.name)} "
        "lists no fields",
        hint,
        inner.location,
        "the type is declared here",
    )
