"""The header of each enum, record, user type, list and prefab."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from kiln.render import contents, scripts, spelling, text, values
from kiln.render.page import Page
from kiln.schema import model
from kiln.schema.script_tree import Routine
from kiln.schema.type_facts import default_of, is_transient


@dataclass(frozen=True)
class FieldView:
    name: str
    comment: str
    type: str
    initialiser: str
    setter_value: str  # moved, where that may be cheaper than a copy
    row: str  # in the table of fields


@dataclass(frozen=True)
class TypeView:
    name: str
    namespace: str
    comment: str
    qualified: str
    described_as: str


@dataclass(frozen=True)
class RecordView(TypeView):
    fields: list[FieldView]
    traits: list[str]
    constexpr: str
    parameter: str  # of the setters
    comparable: bool
    record_arguments: str
    lenient_offsets: (
        bool  # a user's or a standard type inside may make it other than standard-layout
    )


@dataclass(frozen=True)
class RoutineView(RecordView):
    script: scripts.ScriptView


@dataclass(frozen=True)
class EnumView(TypeView):
    underlying: str
    values: list[tuple[str, str]]  # comment and declaration
    names: str
    numbers: str  # empty unless it has its own
    were: str  # empty unless a value was renamed
    type: str


@dataclass(frozen=True)
class UserTypeView(TypeView):
    cpp: str
    fields: list[FieldView]
    owning: bool
    record_arguments: str = "T, holds_copyable<T>()"


def pages(schema: model.Schema) -> Iterator[Page]:
    for enum in schema.enums:
        yield _page(enum, "enum.hpp.j2", _enum_view(enum), [])
    for user_type in schema.types:
        yield _user_type_page(user_type)
    for entity_list in schema.lists:
        yield _page(entity_list, "list.hpp.j2", TypeView(*_common(entity_list)), [])
    for record in (
        *schema.structs,
        *schema.components,
        *schema.resources,
        *schema.inputs,
        *schema.events,
        *schema.prefabs,
    ):
        view = _record_view(record, schema)
        if isinstance(record, Routine):
            view = RoutineView(**vars(view), script=scripts.view(record))
            yield _page(record, "routine.hpp.j2", view, list(scripts.headers(record)))
        else:
            yield _page(
                record, "record.hpp.j2", view, list(spelling.headers_for_fields(record.fields))
            )


def storage_of(component: model.Component) -> str:
    """Its `kiln::detail::Storage`."""
    if component.is_flag:
        return "Storage::flag"
    return "Storage::column" if component.pool is None else "Storage::pool"


def _traits(record: model.Record, schema: model.Schema) -> Iterator[str]:
    """What it is to the world. A plain struct is nothing."""
    match record:
        case model.Component():
            yield "Role role = Role::component"
            yield f"Storage storage = {storage_of(record)}"
            if record.hooks:
                yield "bool hooked = true"
            if record.hides:
                yield "bool hides = true"
            if group := schema.group_of.get(record):
                place, size = group.components.index(record), len(group.components)
                part = f'.group = "{group.qualified_name}", .place = {place}, .of = {size}'
                yield f"Grouping grouping = {{{part}}}"
            if record.requires:
                yield "bool requires_others = true"
            if any(each.pool or each.hooks or each.indexed_fields for each in record.requires):
                yield "bool requires_entangling = true"
            if indexed := [f"&{spelling.name_of(record)}::{x.name}" for x in record.indexed_fields]:
                yield f"IndexedFields<{', '.join(indexed)}> indexes{{}}"
        case model.Event():
            yield f"Role role = Role::{'inbox' if record.inbox else 'event'}"
        case model.Resource():
            yield "Role role = Role::resource"
        case model.Input():
            yield "Role role = Role::input"
        case model.Prefab():
            yield "Role role = Role::prefab"


def _page(declaration: model.Declaration, template: str, view: object, uses: list[str]) -> Page:
    is_value = isinstance(declaration, model.Enum | model.Struct | model.UserType)
    runtime = "<kiln/detail/values/type.hpp>" if is_value else "<kiln/detail/stores/role.hpp>"
    return Page.of(declaration, template, view, [runtime, *uses])


def _common(declaration: model.Declaration) -> tuple[str, str, str, str, str]:
    return (
        declaration.name,
        "::".join(spelling.namespace_of(declaration)),
        text.comment(_doc(declaration)),
        spelling.name_of(declaration),
        spelling.described_as(declaration),
    )


def _doc(declaration: model.Declaration) -> str:
    if not isinstance(declaration, model.Prefab):
        return declaration.doc
    return "\n\n".join([declaration.doc, "\n".join(_contents("Components", declaration.root))])


def _contents(title: str, body: model.Node | model.Instance, path: str = "") -> Iterator[str]:
    """A line for each entity of a prefab."""
    if isinstance(body, model.Instance):
        yield f"{title}: the prefab {body.prefab.name}."
        return
    yield f"{title}: {', '.join(component.name for component, _ in body.components) or 'none'}."
    for child in body.children:
        yield from _contents(f"Child {path}{child.name}", child.body, f"{path}{child.name}.")


def _enum_view(enum: model.Enum) -> EnumView:
    count = len(enum.values)
    bits = next(bits for bits in (8, 16, 32) if count <= 2**bits)
    names = (f'"{value.name}"' for value in enum.values)
    former = (spelling.former_names(value.was) for value in enum.values)
    were = text.listing("static constexpr FormerNames were[] = {", former, "};", 2)
    members = (f"{spelling.name_of(enum)}::{value.name}" for value in enum.values)
    numbers = text.listing(
        f"static constexpr {spelling.name_of(enum)} values[] = {{", members, "};", 2
    )
    settings = [f" = {values.integer(number)}" for number in enum.numbers] or [""] * count
    is_renamed = any(value.was for value in enum.values)
    arguments = [
        f'"{enum.name}"',
        "names",
        *["values"] * bool(enum.numbers),
        *["were"] * is_renamed,
    ]
    return EnumView(
        *_common(enum),
        underlying=spelling.type_name(enum.underlying or model.Builtin(f"u{bits}")),
        values=[
            (text.comment(value.doc, 2), value.name + setting)
            for value, setting in zip(enum.values, settings, strict=True)
        ],
        names=text.listing("static constexpr std::string_view names[] = {", names, "};", 2),
        numbers=numbers if enum.numbers else "",
        were=were if is_renamed else "",
        type=f"{'numbered_' * bool(enum.numbers)}enum_type<T>({', '.join(arguments)})",
    )


def _record_view(record: model.Record, schema: model.Schema) -> RecordView:
    plain = not contents.holds_user_type(record)
    taken = [record.name, *(field.name for field in record.fields)]
    parameter = text.Identifiers(taken).claim("value")
    return RecordView(
        *_common(record),
        fields=[_field_view(field, parameter) for field in record.fields],
        traits=list(_traits(record, schema)),
        parameter=parameter,
        constexpr="constexpr " if plain and not contents.owns_memory(record) else "",
        comparable=plain,
        record_arguments="T" if plain else "T, all_copyable(fields<T>)",
        lenient_offsets=contents.needs_lenient_offsets(record),
    )


def _user_type_page(user_type: model.UserType) -> Page:
    view = UserTypeView(
        *_common(user_type),
        cpp=user_type.cpp,
        fields=[_field_view(field) for field in user_type.fields],
        owning=user_type.owning,
    )
    own = [f"<{path}>" for path in user_type.includes]
    uses = [
        "<kiln/detail/values/user_type.hpp>",
        *own,
        *spelling.headers_for_fields(user_type.fields),
    ]
    return _page(user_type, "user_type.hpp.j2", view, uses)


def _field_view(field: model.Field, parameter: str = "") -> FieldView:
    row = [
        f'"{field.name}"',
        f"offsetof(T, {field.name})",
        spelling.descriptor(field.type),
    ]
    if is_transient(field):
        row.append("/*transient=*/true")
    elif field.was:
        row += ["/*transient=*/false", f"/*was=*/{spelling.former_names(field.was)}"]
    may_own = contents.holds_user_type(field.type) or contents.owns_memory(field.type)
    return FieldView(
        name=field.name,
        comment=text.comment(field.doc, 2),
        type=spelling.type_name(field.type),
        initialiser=_initialiser(field),
        setter_value=f"std::move({parameter})" if may_own else parameter,
        row=text.listing("{", row, "},", 6),
    )


def _initialiser(field: model.Field) -> str:
    if field.default is None and not values.needs_value(field.type):
        return "{}"
    return f" = {values.Writer().value(field.default or default_of(field.type), field.type)}"
