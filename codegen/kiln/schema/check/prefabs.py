"""Builds prefabs: parameters, the tree of entities, `extends` and `$` references."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from kiln.base import limits
from kiln.base.diagnostics import did_you_mean, listing, quote
from kiln.schema import grammar, model
from kiln.schema.builtin_types import OptionalType
from kiln.schema.check import names, numbers, tiled_names
from kiln.schema.check.fields import Fields, read_fields
from kiln.schema.check.scope import ANY_NAME, Symbol
from kiln.schema.check.shape import Keys, is_whole_mapping
from kiln.schema.check.values import ValueReader
from kiln.schema.grammar import Kind
from kiln.schema.read import Mapping, Node, Scalar
from kiln.schema.type_facts import spell

_BUILT_IN_REFERENCES = ("self", "parent")
_EMPTY = model.Node()


def prefab(symbol: Symbol) -> model.Prefab:
    scope, keys = symbol.scope, symbol.keys
    extends = scope.shape.word(keys.get("extends"), "a prefab's name", "a prefab extends one other")
    found = scope.resolve(extends, Kind.PREFAB) if extends else None
    base = found if isinstance(found, model.Prefab) else None
    # Built from here, the stack grows with prefabs alone, not with their inline children too.
    for name in _prefabs_named_in(keys.get("children")):
        scope.resolve(name, Kind.PREFAB)

    parameters = read_fields(symbol, "params", "parameter", base)
    if "extends" in keys and base is None:
        parameters.lost.add(ANY_NAME)
    root = _TreeReader(symbol, parameters).node(keys, base.root if base else _EMPTY, None, "")
    _check_reference_names(root, parameters)
    entities = _count_entities(root, symbol)
    if entities > limits.PREFAB_ENTITIES:
        fault = f"makes more entities than the limit of {limits.PREFAB_ENTITIES:,}"
        symbol.refuse(fault, "create its parts one by one")
        root, entities = _EMPTY, 1
        parameters.lost.add(ANY_NAME)

    ignored = tiled_names.read_names(keys.get("ignored_properties"), scope.shape)
    made = parameters.make(
        model.Prefab,
        root=root,
        extends=base,
        classes=tiled_names.read_names(keys.get("class"), scope.shape),
        ignored_properties=(*(base.ignored_properties if base else ()), *ignored),
    )
    scope.context.sizes[made] = entities
    return made


@dataclass
class _Level:
    """An entity of the prefab, as references see it."""

    path: tuple[str, ...]
    children: dict[str, None]  # their names, in order
    owner: _Level | None

    def outwards(self) -> Iterator[_Level]:
        level: _Level | None = self
        while level:
            yield level
            level = level.owner


class _TreeReader:
    def __init__(self, symbol: Symbol, parameters: Fields) -> None:
        self._scope = symbol.scope
        self._shape = symbol.scope.shape
        self._report = symbol.scope.report
        self._parameters = parameters

    def node(self, keys: Keys, base: model.Node, owner: _Level | None, name: str) -> model.Node:
        listed = keys.get("children")
        entries = self._shape.entries(listed, "children", "{sword: {prefab: Sword}}")
        self._parameters.lost |= keys.unplaced
        if keys.damaged or not is_whole_mapping(listed):
            self._parameters.lost.add(ANY_NAME)
        children = {child.name: child for child in base.children}
        child_names = dict.fromkeys([*children, *(entry.key.text for entry in entries)])
        level = _Level((*owner.path, name) if owner else (), child_names, owner)

        components = self._components(keys.get("components"), base, level)
        for key, value in entries:
            children[key.text] = self._child(key, value, children.get(key.text), level)
        return model.Node(components=components, children=tuple(children.values()))

    def _components(
        self, node: Node | None, base: model.Node, level: _Level
    ) -> tuple[tuple[model.Component, model.RecordValue], ...]:
        parent = model.NodeRef(level.owner.path) if level.owner else model.ParentRef()
        values = self._values(level, parent)
        components = dict(base.components)
        written: dict[model.Component, Scalar] = {}
        for key, value in self._shape.entries(node, "components", "{Position: {x: 1}, Frozen: {}}"):
            component = self._scope.resolve(key, Kind.COMPONENT, Kind.FLAG)
            if not isinstance(component, model.Component):
                continue
            if (first := written.setdefault(component, key)) is not key:
                message, note = f"{quote(key.text)} is given twice", "it is first given here"
                self._report.clash(key.location, message, "keep one", first.location, note)
            components[component] = values.record(value, component, components.get(component))
        for component in list(components):
            for required in component.requires:
                components.setdefault(required, model.RecordValue())
        return tuple(components.items())

    def _child(
        self, key: Scalar, node: Node, inherited: model.Child | None, owner: _Level
    ) -> model.Child:
        names.check_member(key, "child", self._report)
        keys = self._shape.keys(node, "a child", grammar.CHILD)
        before = inherited.body if inherited else _EMPTY
        inline_keys = [name for name in ("components", "children") if name in keys]
        body: model.Node | model.Instance
        if "prefab" in keys or "args" in keys:
            for name in inline_keys:
                message = f"a child that is made from a prefab cannot have '{name}:' too"
                hint = "declare a prefab that extends that one, and make the child from it"
                self._report.error(keys.place(name), message, hint)
            body = self._instance(keys, before, owner) or _EMPTY
        elif isinstance(before, model.Node):
            body = self.node(keys, before, owner, key.text)
        elif inline_keys:
            body = self.node(keys, _EMPTY, owner, key.text)
        else:
            body = before
        doc = self._shape.doc(keys) or (inherited.doc if inherited else "")
        return model.Child(name=key.text, location=key.location, doc=doc, body=body)

    def _instance(
        self, keys: Keys, before: model.Node | model.Instance, owner: _Level
    ) -> model.Instance | None:
        inherited = before if isinstance(before, model.Instance) else None
        source: model.Declaration | None = inherited.prefab if inherited else None
        if "prefab" in keys:
            name = self._shape.word(keys.get("prefab"), "a prefab's name", "name one prefab")
            source = self._scope.resolve(name, Kind.PREFAB) if name else None
        elif source is None and ANY_NAME not in self._parameters.lost and not keys.damaged:
            message = "'args:' are for a prefab, and this child names none"
            self._report.error(keys.place("args"), message, "add 'prefab:'")
        if not isinstance(source, model.Prefab):
            return None
        base = inherited.args if inherited and inherited.prefab is source else None
        args = self._values(owner, model.NodeRef(owner.path)).record(keys.get("args"), source, base)
        return model.Instance(prefab=source, args=args)

    def _values(self, level: _Level, parent: model.Value) -> ValueReader:
        return ValueReader(self._scope, lambda text, kind: self._refer(text, kind, level, parent))

    def _refer(
        self, text: Scalar, kind: model.Type, level: _Level, parent: model.Value
    ) -> model.Value | None:
        name = text.text[1:]
        holder = next((outer for outer in level.outwards() if name in outer.children), None)
        if name in self._parameters.lost:
            return None
        if name in self._parameters.by_name:
            is_clash = holder is not None or name in _BUILT_IN_REFERENCES
            return None if is_clash else self._parameter(text, self._parameters.by_name[name], kind)
        if name not in _BUILT_IN_REFERENCES and holder is None:
            self._unknown(text, level)
            return None
        entity = parent if name == "parent" else model.NodeRef(level.path)
        if holder:
            entity = model.NodeRef((*holder.path, name))
        if not (value := _fitted(entity, model.Builtin.ENTITY, kind)):
            message = f"{quote(text.text)} is an entity, and this field is {spell(kind)}"
            self._report.error(text.location, message, "put it in a field of type entity")
        return value

    def _parameter(
        self, text: Scalar, parameter: model.Field, kind: model.Type
    ) -> model.Value | None:
        given = parameter.type
        if value := _fitted(model.ParamRef(parameter.name), given, kind):
            return value
        self._report.clash(
            text.location,
            f"{quote(text.text)} is {spell(given)}, and does not fit this field of {spell(kind)}",
            f"declare the parameter as {spell(kind)}",
            parameter.location,
            "it is declared here",
        )
        return None

    def _unknown(self, text: Scalar, level: _Level) -> None:
        if ANY_NAME in self._parameters.lost:
            return
        children = (name for outer in level.outwards() for name in outer.children)
        known = [f"${name}" for name in (*self._parameters.by_name, *children, "self", "parent")]
        hint = f"here you can use {listing(known)}; write '$$' for text that begins with '$'"
        if not names.IDENTIFIER.fullmatch(text.text[1:]):
            hint = "a reference is one name, with no arithmetic; '$$' begins text with a '$'"
        else:
            hint = did_you_mean(text.text, known, hint)
        self._report.error(text.location, f"{quote(text.text)} names no parameter or child", hint)


def _fitted(value: model.Value, given: model.Type, kind: model.Type) -> model.Value | None:
    """A value of the given type as one for a field of that kind, if it can fill one."""
    is_seed = kind is model.Builtin.RNG and given in numbers.INTEGER_RANGES
    if given == kind or is_seed or numbers.widens(given, kind):
        return value
    if isinstance(kind, OptionalType) and (item := _fitted(value, given, kind.element)):
        return model.ListValue((item,))
    if isinstance(kind, model.VariantType) and given in kind.alternatives:
        return model.Alternative(kind.alternatives.index(given), value)
    return None


def _prefabs_named_in(children: Node | None) -> list[Scalar]:
    found = []
    for _, child in children.entries.values() if isinstance(children, Mapping) else ():
        for key, value in child.entries.values() if isinstance(child, Mapping) else ():
            if key.text == "prefab" and isinstance(value, Scalar) and value.text:
                found.append(value)
            elif key.text == "children":
                found += _prefabs_named_in(value)
    return found


def _count_entities(root: model.Node, symbol: Symbol) -> int:
    sizes = symbol.scope.context.sizes
    bodies = (child.body for child in root.descendants())
    return 1 + sum(sizes[body.prefab] if isinstance(body, model.Instance) else 1 for body in bodies)


def _check_reference_names(root: model.Node, parameters: Fields) -> None:
    report = parameters.symbol.scope.report
    for each in (*parameters.by_name.values(), *root.descendants()):
        if each.name in _BUILT_IN_REFERENCES:
            message = f"'{each.name}' cannot name a parameter or a child: ${each.name} is built in"
            report.error(each.location, message, "choose another name")
        elif isinstance(each, model.Child) and each.name in parameters.by_name:
            report.clash(
                each.location,
                f"the child {quote(each.name)} has the same name as a parameter",
                f"${each.name} could mean either: rename one of them",
                parameters.by_name[each.name].location,
                "the parameter is declared here",
            )
