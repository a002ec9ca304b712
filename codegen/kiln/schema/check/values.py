"""Reads a value as the type of the field that it fills."""

from collections.abc import Callable

from kiln.base.diagnostics import did_you_mean, listing, quote
from kiln.base.numbers import parse_bool, parse_float, parse_integer
from kiln.schema import model
from kiln.schema.builtin_types import EnumArrayType, OptionalType, SetType
from kiln.schema.check import numbers
from kiln.schema.check.masks import read_mask
from kiln.schema.check.scope import Scope
from kiln.schema.check.shape import is_empty
from kiln.schema.model import Builtin, Constant, ListValue, RecordValue, Value
from kiln.schema.read import Entry, Mapping, Node, Scalar, Sequence
from kiln.schema.type_facts import alternative_name, as_record, default_of, is_opaque, spell

# Reads `$name` for a field of the given type.
References = Callable[[Scalar, model.Type], Value | None]


class ValueReader:
    """Each method gives None, or leaves a part out, after a mistake."""

    def __init__(self, scope: Scope, references: References | None = None) -> None:
        self._scope = scope
        self._report = scope.report
        self._shape = scope.shape
        self._references = references

    def read(self, node: Node, kind: model.Type, base: Value | None = None) -> Value | None:
        """The parts of a record that `node` leaves out are those of `base`."""
        if isinstance(node, Scalar) and node.text[:1] == "$" and node.text[:2] != "$$":
            if self._references:
                return self._references(node, kind)
            message = f"{quote(node.text)} is a reference, which only a prefab's entities can use"
            self._report.error(node.location, message, "write '$$' for text that begins with '$'")
            return None
        if isinstance(kind, EnumArrayType) and isinstance(node, Mapping):
            return self._by_enum(node, kind, base)
        if isinstance(kind, model.SequenceType):
            return self._list(node, kind, base)
        if isinstance(kind, model.MapType):
            return self._map(node, kind)
        if isinstance(kind, model.VariantType):
            return self._alternative(node, kind, base)
        if isinstance(kind, model.RowType) and isinstance(node, Scalar):
            return self._row(node, kind.table)
        if record := as_record(kind):
            return self._compound(node, record, base)
        if isinstance(node, Sequence) and isinstance(kind, Builtin) and kind in numbers.UNSIGNED:
            return read_mask(node, kind, self._scope)
        if not isinstance(node, Scalar) or node.is_missing:
            self._shape.expected(node, f"a value of type {spell(kind)}", _example(kind))
            return None
        if isinstance(kind, model.Enum):
            return self._enumerator(node, kind)
        if isinstance(kind, model.StringType):
            return self._string(node, kind)
        assert isinstance(kind, Builtin)
        return self._builtin(node, kind)

    def record(self, node: Node | None, record: model.Record, base: Value | None) -> RecordValue:
        noun = "parameter" if isinstance(record, model.Prefab) else "field"
        example = f"{{{record.fields[0].name}: ...}}" if record.fields else "{}"
        entries = self._shape.entries(node, f"the {noun}s of {quote(record.name)}", example)
        if not entries:
            return base if isinstance(base, RecordValue) else RecordValue()
        given = dict(base.fields) if isinstance(base, RecordValue) else {}
        fields = self._scope.context.positions(record)
        for key, item in entries:
            if key.text in fields:
                field = record.fields[fields[key.text]]
                value = self.read(item, field.type, given.get(field.name, field.default))
                if value is not None:
                    given[field.name] = value
            elif not self._scope.context.is_lost(record, key.text):
                hint = f"it has {listing(fields)}" if fields else f"it has no {noun}s"
                message = f"{quote(record.name)} has no {noun} {quote(key.text)}"
                self._report.error(key.location, message, did_you_mean(key.text, fields, hint))
        return RecordValue(tuple(sorted(given.items(), key=lambda item: fields[item[0]])))

    def _compound(self, node: Node, record: model.Record, base: Value | None) -> Value | None:
        is_damaged = record in self._scope.context.lost
        if is_opaque(record) and not is_damaged:
            message = f"the type {quote(record.name)} lists no fields, so it takes no value here"
            hint = "fill it from a prefab's parameter, or describe it with 'fields:'"
            self._report.error(node.location, message, hint)
            return None
        if isinstance(node, Sequence):
            if len(node.items) != len(record.fields):
                if not is_damaged:
                    message = f"a list for {quote(record.name)} needs one item for each field"
                    hint = f"give {listing(x.name for x in record.fields) or 'none'}, or name them"
                    self._report.error(node.location, message, hint)
                return None
            pairs = zip(record.fields, node.items, strict=True)
            entries = {x.name: Entry(Scalar(item.location, x.name), item) for x, item in pairs}
            node = Mapping(node.location, entries)
        if isinstance(node, Scalar) and node.is_missing and self._shape.lost_to_comment(node):
            return None
        return self.record(node, record, base)

    def _list(
        self, node: Node, kind: model.SequenceType[model.Type], base: Value | None
    ) -> Value | None:
        written = kind.items_in(node)
        if written is None:
            self._shape.expected(node, f"a list for {spell(kind)}", "write it as [a, b] or []")
            return None
        if len(written) > kind.capacity and not isinstance(kind, SetType):
            message = f"{len(written)} items do not fit in {spell(kind)}"
            at = written[kind.capacity].location
            self._report.error(at, message, "remove some, or enlarge it")
        held = base.items if isinstance(kind, OptionalType) and isinstance(base, ListValue) else ()
        read = (self.read(item, kind.element, *held) for item in written)
        items = [item for item in read if item is not None]
        return ListValue(tuple(dict.fromkeys(items) if isinstance(kind, SetType) else items))

    def _by_enum(self, node: Mapping, kind: EnumArrayType[model.Type], base: Value | None) -> Value:
        assert isinstance(kind.key, model.Enum)
        items = list(base.items) if isinstance(base, ListValue) else []
        items += [default_of(kind.element)] * (kind.capacity - len(items))
        for key, written in node.entries.values():
            if self._enumerator(key, kind.key):
                place = self._scope.context.positions(kind.key)[key.text]
                items[place] = self.read(written, kind.element, items[place]) or items[place]
        return ListValue(tuple(items))

    def _map(self, node: Node, kind: model.MapType[model.Type]) -> Value | None:
        seen: dict[Value, Scalar] = {}
        entries = []
        for written, item in self._shape.entries(node, f"keys for {spell(kind)}", "{key: value}"):
            if len(seen) == kind.capacity:
                message = f"more than {kind.capacity} keys do not fit in {spell(kind)}"
                self._report.error(written.location, message, "remove some, or enlarge it")
                break
            key, value = self.read(written, kind.key), self.read(item, kind.element)
            if key and (first := seen.setdefault(key, written)) is not written:
                message, note = f"the key {quote(written.text)} is given twice", "it is first here"
                self._report.clash(written.location, message, "keep one", first.location, note)
            elif key and value:
                entries.append((key, value))
        return model.MapValue(tuple(entries))

    def _alternative(
        self, node: Node, kind: model.VariantType[model.Type], base: Value | None
    ) -> Value | None:
        """`{Slow: VALUE}`, or `Slow` alone for its default."""
        names = [alternative_name(each) for each in kind.alternatives]
        if isinstance(node, Mapping) and len(node.entries) == 1:
            key, written = next(iter(node.entries.values()))
        elif isinstance(node, Scalar) and not node.is_missing:
            key, written = node, Scalar(node.location, "")
        else:
            self._shape.expected(
                node, f"one alternative of {spell(kind)}", f"write {{{names[0]}: ...}}"
            )
            return None
        if key.text not in names:
            hint = did_you_mean(key.text, names, f"it has {listing(names)}")
            message = f"{spell(kind)} has no alternative {quote(key.text)}"
            self._report.error(key.location, message, hint)
            return None
        index = names.index(key.text)
        held = base.value if isinstance(base, model.Alternative) and base.index == index else None
        if isinstance(written, Scalar) and written.is_missing:
            return model.Alternative(index, held or default_of(kind.alternatives[index]))
        value = self.read(written, kind.alternatives[index], held)
        return model.Alternative(index, value) if value else None

    def _row(self, node: Scalar, table: model.Table) -> Value | None:
        key = node.text.removeprefix("$")
        if key in table.keys:
            return Constant(key)
        if node.is_null or key in ("", "null"):
            return Constant("")
        if not self._scope.context.is_lost(table, key):
            hint = did_you_mean(
                key, sorted(table.keys), f"write a key of {table.file.name}, or null"
            )
            message = f"the table {quote(table.name)} has no row {quote(key)}"
            self._report.error(node.location, message, hint)
        return None

    def _enumerator(self, node: Scalar, kind: model.Enum) -> Value | None:
        choices = self._scope.context.positions(kind)
        if node.text in choices:
            return model.Enumerator(node.text)
        if not self._scope.context.is_lost(kind, node.text):
            hint = did_you_mean(node.text, choices, _example(kind))
            message = f"the enum {quote(kind.name)} has no value {quote(node.text)}"
            self._report.error(node.location, message, hint)
        return None

    def _string(self, node: Scalar, kind: model.StringType) -> Value | None:
        text = node.text.removeprefix("$")
        if misfit := kind.misfit(text):
            self._report.error(node.location, *misfit)
            return None
        return Constant(text)

    def _builtin(self, node: Scalar, kind: Builtin) -> Value | None:
        text = node.text
        if kind is Builtin.ENTITY:
            if is_empty(node) or text == "null":
                return model.NullEntity()
        elif kind is Builtin.BOOL:
            if (truth := parse_bool(text)) is not None:
                return Constant(truth)
        elif kind in numbers.FLOATS:
            if (real := parse_float(text)) is not None:
                return self._float(node, real, kind)
        elif (whole := parse_integer(text)) is not None:
            if not (misfit := numbers.misfit(quote(text), whole, numbers.written_as(kind))):
                return Constant(whole)
            self._report.error(node.location, *misfit)
            return None
        hint = _example(kind)
        if self._references and text.isidentifier() and kind is not Builtin.BOOL:
            hint = f"for a parameter or a child, write ${text}"
        self._shape.expected(node, f"a value of type {kind.value}", hint)
        return None

    def _float(self, node: Scalar, value: float, kind: Builtin) -> Value | None:
        if problem := numbers.float_range_problem(node.text, value, kind):
            span = "1e-45 to 3.4e38" if kind is Builtin.F32 else "5e-324 to 1.7e308"
            hint = f"{kind.value} holds 0, .inf and magnitudes from {span}"
            self._report.error(
                node.location, f"{quote(node.text)} is {problem} for {kind.value}", hint
            )
            return None
        return Constant(value)


def _example(kind: model.Type) -> str:
    if isinstance(kind, model.Enum):
        return f"write {listing((value.name for value in kind.values), 'or')}"
    if isinstance(kind, model.StringType):
        return 'put the text in quotes; "" is empty'
    if kind is Builtin.ENTITY:
        return "write null or, in a prefab, $self, $parent or $child"
    if isinstance(kind, model.RowType):
        return "write the key of a row, or null"
    if kind is Builtin.RNG:
        return "write its seed, which is a whole number"
    if kind is Builtin.BOOL:
        return "write true or false"
    if kind in numbers.FLOATS:
        return "write a number, such as 2, -0.5, 1e-3 or .inf"
    return "write a whole number, such as 12, -3 or 0xff"
