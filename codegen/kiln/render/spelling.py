"""How the model's declarations and types are written in C++, and where their headers are."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from kiln.schema import model
from kiln.schema.script_tree import Routine
from kiln.schema.type_facts import alternative_name, values_in, within

_NESTED_NAMESPACES: dict[type, str] = {
    Routine: "routine",
    model.Prefab: "prefab",
    model.EntityList: "list",
    model.Table: "table",
    model.System: "system",
    model.Schedule: "schedule",
}

PARTS = "_parts"  # ends the namespaces of the generated sources, inside kiln::detail

# What a qualified name could find first, from inside Kiln's namespaces or the generated ones.
_HIDDEN_ROOTS = {
    *("detail", "collision", "immediate", "inspect", "io", "jobs", "rooms", "save", "script"),
    *("math", "net", "sdl", "testing", "timeline", "watch"),
    *_NESTED_NAMESPACES.values(),
}


def qualify(namespace: model.Namespace, *names: str) -> str:
    root = namespace[0]
    may_be_hidden = not root.islower() or root in _HIDDEN_ROOTS or root.endswith(PARTS)
    return ("::" if may_be_hidden else "") + "::".join((*namespace, *names))


def namespace_of(declaration: model.Declaration) -> model.Namespace:
    nested = _NESTED_NAMESPACES.get(type(declaration))
    if nested is None or declaration is model.CHILDREN:
        return declaration.namespace
    return (*declaration.namespace, nested)


def name_of(declaration: model.Declaration) -> str:
    return qualify(namespace_of(declaration), declaration.name)


def label_of(declaration: model.Declaration, schema: model.Schema) -> str:
    """The name as the root schema writes it, for messages and saves."""
    return _label_prefix(declaration, schema) + declaration.name


def former_labels(declaration: model.Declaration, schema: model.Schema) -> tuple[str, ...]:
    return tuple(_label_prefix(declaration, schema) + old for old in declaration.was)


def _label_prefix(declaration: model.Declaration, schema: model.Schema) -> str:
    is_local = declaration.namespace == schema.root.namespace or declaration is model.CHILDREN
    return "" if is_local else "::".join((*declaration.namespace, ""))


def former_names(names: Iterable[str]) -> str:
    """A `kiln::detail::FormerNames`."""
    return f'"{" ".join(names)}"'


def file_of(declaration: model.Declaration) -> str:
    return f"{_NESTED_NAMESPACES.get(type(declaration), 'type')}/{declaration.name}.hpp"


def include(namespace: model.Namespace, file: str) -> str:
    return f"<{'/'.join(namespace)}/{file}>"


def header_of(declaration: model.Declaration) -> str:
    if declaration is model.CHILDREN:
        return "<kiln/children.hpp>"
    return include(declaration.namespace, file_of(declaration))


def type_name(type_: model.Type) -> str:
    if isinstance(type_, model.Container):
        return type_.fill(type_.cpp, type_name)
    if isinstance(type_, model.RowType):
        return f"kiln::Row<{name_of(type_.table)}>"
    return type_.facts.cpp if isinstance(type_, model.Builtin) else name_of(type_)


def described_as(declaration: model.Declaration) -> str:
    """The key of its `Describe`. A user's type has a tag, since two may be one C++ type."""
    if isinstance(declaration, model.UserType):
        return qualify(declaration.namespace, "detail", declaration.name)
    return name_of(declaration)


def descriptor(type_: model.Type | model.Declaration) -> str:
    """Its `kiln::detail::Type`, as written inside that namespace."""
    match type_:
        case model.Builtin():
            return f"{type_.value}_type"
        case model.RowType():
            return f"row_type<{name_of(type_.table)}>"
        case model.VariantType():
            listed = ", ".join(map(_alternative, type_.alternatives))
            return f"variant_type<{type_name(type_)}, {listed}>"
        case model.StringType():
            return type_.fill(type_.descriptor, type_name)
        case model.Container():
            own = type_.fill(type_.descriptor, type_name).removesuffix(">")
            return ", ".join([own, *map(_argument, type_.parts())]) + ">"
        case _:
            return f"type_of<{described_as(type_)}>"


def _argument(type_: model.Type) -> str:
    """Its descriptor as a template's argument, where g++ 14 refuses the reference `type_of`."""
    if isinstance(type_, model.Declaration):
        return f"Describe<{described_as(type_)}>::type<>"
    return descriptor(type_)


def _alternative(type_: model.Type) -> str:
    arguments = [f'"{alternative_name(type_)}"', _argument(type_)]
    if isinstance(type_, model.Declaration) and type_.was:
        arguments.append(former_names(type_.was))
    return f"Alternative<{', '.join(arguments)}>"


def headers_for_value(value: model.Value) -> Iterator[str]:
    """Beyond those for its type."""
    for each in values_in(value):
        if isinstance(each, model.Constant) and each.mask:
            yield from ("<kiln/detail/values/mask.hpp>", header_of(each.mask.enum))


def headers_for_fields(fields: Iterable[model.Field]) -> Iterator[str]:
    for field in fields:
        for used in within(field.type):
            if isinstance(used, model.Container):
                yield used.header
            elif isinstance(used, model.Declaration):
                yield header_of(used)
            elif isinstance(used, model.RowType):
                yield from ("<kiln/detail/values/row_type.hpp>", header_of(used.table))
            elif used is model.Builtin.RNG:
                yield "<kiln/random.hpp>"
        if field.default is not None:
            yield from headers_for_value(field.default)
