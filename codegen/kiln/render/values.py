"""The model's values as C++ initialisers."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from kiln.base.numbers import shortest_f32
from kiln.render import spelling, text
from kiln.schema import model
from kiln.schema.type_facts import as_record, default_of

_LEAST_I64 = -(2**63)


@dataclass(frozen=True)
class Writer:
    """Writes values. Inside a prefab it also knows the parameters and the entities' variables."""

    parameters: Mapping[str, model.Type] = field(default_factory=dict)
    nodes: Mapping[tuple[str, ...], str] = field(default_factory=dict)

    def value(self, value: model.Value, type_: model.Type) -> str:
        match value:
            case model.Constant(mask=model.Mask(enum, names)):
                bits = (self.value(model.Enumerator(name), enum) for name in names)
                return f"kiln::detail::mask({', '.join(bits)})"
            case model.Constant(constant):
                return _constant(constant, type_)
            case model.Enumerator(name):
                return f"{spelling.type_name(type_)}::{name}"
            case model.RecordValue():
                return self._record(value, type_)
            case model.ListValue(items):
                assert isinstance(type_, model.SequenceType)
                if not type_.is_resizable and needs_value(type_.element):
                    items += (default_of(type_.element),) * (type_.capacity - len(items))
                return type_.initialiser([self.typed(item, type_.element) for item in items])
            case model.MapValue(entries):
                assert isinstance(type_, model.MapType)
                key, element = type_.key, type_.element
                pairs = (f"{{{self.typed(k, key)}, {self.typed(v, element)}}}" for k, v in entries)
                return f"{{{', '.join(pairs)}}}"
            case model.Alternative(index, held):
                assert isinstance(type_, model.VariantType)
                return self._alternative(index, held, type_)
            case model.NullEntity():
                return "{}"
            case model.ParamRef(name):
                if self.parameters[name] == type_:
                    return f"args.{name}"
                return f"static_cast<{spelling.type_name(type_)}>(args.{name})"
            case model.NodeRef(path):
                return self.nodes[path]
            case model.ParentRef():
                return "parent"

    def designators(self, value: model.RecordValue, record: model.Record) -> list[str]:
        types = {member.name: member.type for member in record.fields}
        return [f".{name} = {self.value(given, types[name])}" for name, given in value.fields]

    def _alternative(
        self, index: int, held: model.Value, type_: model.VariantType[model.Type]
    ) -> str:
        kind = type_.alternatives[index]
        if isinstance(kind, model.Struct | model.Enum):  # nothing else converts to one of these
            return f"{{{self.typed(held, kind)}}}"
        arguments = f"std::in_place_index<{index}>, {self.typed(held, kind)}"
        return f"{spelling.type_name(type_)}{{{arguments}}}"

    def _record(self, value: model.RecordValue, type_: model.Type) -> str:
        if isinstance(type_, model.UserType):
            return self._composed(value, type_)
        record = as_record(type_)
        assert record
        return f"{{{', '.join(self.designators(value, record))}}}"

    def _composed(self, value: model.RecordValue, type_: model.UserType) -> str:
        name = spelling.name_of(type_)
        given = dict(value.fields)
        steps = "".join(
            f".set(&{name}::{member.name}, {self.typed(given[member.name], member.type)})"
            for member in type_.fields
            if member.name in given
        )
        return f"kiln::detail::Compose<{name}>{{}}{steps}.value" if steps else "{}"

    def typed(self, value: model.Value, type_: model.Type) -> str:
        """For places where bare braces would have no type, or more than one."""
        written = self.value(value, type_)
        if written.startswith("{"):
            return spelling.type_name(type_) + written
        return f"{spelling.type_name(type_)}{{{written}}}" if written.startswith('"') else written


def needs_value(type_: model.Type) -> bool:
    """Whether `{}` would not give its default, as for an enum whose first value is not zero."""
    if isinstance(type_, model.SequenceType):
        return not type_.is_resizable and needs_value(type_.element)
    if isinstance(type_, model.VariantType):
        return needs_value(type_.alternatives[0])
    return isinstance(type_, model.Enum) and any(type_.numbers[:1])


def _constant(constant: bool | float | str, type_: model.Type) -> str:
    if isinstance(type_, model.RowType):
        return (
            spelling.type_name(type_)
            + f"{{{text.string_literal(str(constant)) if constant else ''}}}"
        )
    if type_ is model.Builtin.RNG:
        return f"{spelling.type_name(type_)}{{{integer(int(constant))}}}"
    if isinstance(constant, bool):
        return "true" if constant else "false"
    if isinstance(constant, str):
        literal = text.string_literal(constant)
        if "\0" not in constant:
            return literal
        view = f"std::string_view{{{literal}, {len(constant.encode())}}}"
        return f"{spelling.type_name(type_)}{{{view}}}"
    if isinstance(constant, float):
        return _float(constant, single=type_ is model.Builtin.F32)
    return integer(constant)


def integer(number: int) -> str:
    if number == _LEAST_I64:
        return "std::numeric_limits<std::int64_t>::lowest()"  # its digits alone would overflow
    return f"{number}U" if number >= -_LEAST_I64 else str(number)


def _float(number: float, single: bool) -> str:
    limits = f"std::numeric_limits<{'float' if single else 'double'}>"
    if math.isnan(number):
        return f"{limits}::quiet_NaN()"
    if math.isinf(number):
        return f"{'-' if number < 0 else ''}{limits}::infinity()"
    return f"{shortest_f32(number)!r}f" if single else repr(number)
