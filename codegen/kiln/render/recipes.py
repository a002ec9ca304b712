"""How each prefab is made: its kinds of entity, what it needs, and the function that fills it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from kiln.render import spelling, text, values
from kiln.schema import model
from kiln.schema.type_facts import values_in

_Path = tuple[str, ...]
_Body = model.Node | model.Instance


@dataclass(frozen=True)
class Kind:
    """One entity of a prefab."""

    name: str
    prefab: model.Prefab
    path: _Path  # of a child
    components: list[model.Component]  # its flags and columns


@dataclass(frozen=True)
class Instance:
    """A child that is itself a prefab, and so shares that prefab's kind."""

    name: str
    prefab: model.Prefab
    path: _Path
    kind: str


@dataclass
class Demand:
    """What one creation takes, children included."""

    entities: int = 0
    pools: Counter[model.Component] = field(default_factory=Counter)
    hooked: bool = False
    indexed: bool = False

    @property
    def is_plain(self) -> bool:
        """Finding a slot is its only step."""
        return self.entities == 1 and not (self.pools or self.hooked or self.indexed)


@dataclass(frozen=True)
class Recipe:
    prefab: model.Prefab
    kind: str
    demand: Demand
    signature: str
    statements: list[str]
    makers: str
    makers_value: str
    headers: list[str]  # of the types that the statements name


class Cookbook:
    """The recipes of a schema, each after those of the prefabs that it uses."""

    def __init__(self, schema: model.Schema, names: text.Identifiers) -> None:
        self.kinds: list[Kind] = []
        self.instances: list[Instance] = []
        self.recipes: dict[model.Prefab, Recipe] = {}
        self.groups = {group: names.claim(group.name, "group") for group in schema.groups}
        self._names = names
        for prefab in schema.prefabs:
            self._recipe(prefab)

    def _recipe(self, prefab: model.Prefab) -> Recipe:
        if prefab not in self.recipes:
            self.recipes[prefab] = self._write_recipe(prefab)
        return self.recipes[prefab]

    def _write_recipe(self, prefab: model.Prefab) -> Recipe:
        parts = dict(_parts((), prefab.root))
        kinds = {path: self._kind(prefab, path, body) for path, body in parts.items()}
        locals_ = text.Identifiers()
        # The suffix keeps a child's name clear of keywords, macros and this function's own names.
        variables = {path: locals_.claim(*path, "entity") if path else "self" for path in parts}
        writer = values.Writer({param.name: param.type for param in prefab.fields}, variables)

        # All the entities come first, so that any value can name any of them.
        statements = [
            f"  {_declare(variables[path], path, parts)}"
            + (
                f"builder.instance({variables[path[:-1]]}, {self._instance(prefab, path, kinds)});"
                if isinstance(body, model.Instance)
                else f"builder.child({variables[path[:-1]]}, {kinds[path]});"
            )
            for path, body in parts.items()
            if path
        ]
        for path, body in parts.items():
            statements += _fill(body, path, writer)
            statements += (
                f"  builder.join({variables[path]}, {name});"
                for group, name in self.groups.items()
                if _belongs(body, group)
            )

        given = [pair for body in parts.values() for pair in _given(body)]
        used = {type(each) for _, value in given for each in values_in(value)}
        parameters = [
            f"Builder<Schema>& {_named('builder', bool(statements))}",
            f"const {spelling.name_of(prefab)}& {_named('args', model.ParamRef in used)}",
            f"Entity {_named('self', bool(statements))}",
            f"Entity {_named('parent', model.ParentRef in used)}",
        ]
        function = self._names.claim("fill", prefab.name)
        demand = self._demand(parts)
        arguments = f"Schema, {spelling.name_of(prefab)}, {function}"
        return Recipe(
            prefab=prefab,
            kind=kinds[()],
            demand=demand,
            signature=text.listing(f"inline void {function}(", parameters, ") {"),
            statements=statements,
            makers=self._names.claim(prefab.name, "makers"),
            makers_value=(
                f"plain_makers<{arguments}, {kinds[()]}>"
                if demand.is_plain
                else f"makers<{arguments}>"
            ),
            headers=[
                *(spelling.header_of(record) for record, _ in given),
                *(header for _, value in given for header in spelling.headers_for_value(value)),
            ],
        )

    def _kind(self, prefab: model.Prefab, path: _Path, body: _Body) -> str:
        if isinstance(body, model.Instance):
            return self._recipe(body.prefab).kind
        unpooled = [component for component, _ in body.components if component.pool is None]
        name = self._names.claim(prefab.name, *path, "kind")
        self.kinds.append(Kind(name, prefab, path, unpooled))
        return name

    def _instance(self, prefab: model.Prefab, path: _Path, kinds: dict[_Path, str]) -> str:
        name = self._names.claim(prefab.name, *path, "instance")
        self.instances.append(Instance(name, prefab, path, kinds[path]))
        return name

    def _demand(self, parts: dict[_Path, _Body]) -> Demand:
        demand = Demand()
        for body in parts.values():
            if isinstance(body, model.Instance):
                inner = self._recipe(body.prefab).demand
            else:
                held = [component for component, _ in body.components]
                pools = Counter(component for component in held if component.pool is not None)
                indexed = any(component.indexed_fields for component in held)
                inner = Demand(1, pools, any(component.hooks for component in held), indexed)
            demand.entities += inner.entities
            demand.pools += inner.pools
            demand.hooked |= inner.hooked
            demand.indexed |= inner.indexed
        return demand


def _parts(path: _Path, body: _Body) -> Iterator[tuple[_Path, _Body]]:
    yield path, body
    if isinstance(body, model.Node):
        for child in body.children:
            yield from _parts((*path, child.name), child.body)


def _declare(variable: str, path: _Path, parts: dict[_Path, _Body]) -> str:
    body = parts[path]
    is_bare = isinstance(body, model.Node) and not body.children and not _valued(body)
    return f"{'[[maybe_unused]] ' if is_bare else ''}const Entity {variable} = "


def _valued(node: model.Node) -> list[tuple[model.Component, model.RecordValue]]:
    """A flag has no value to put: it comes with the entity's kind."""
    return [(component, value) for component, value in node.components if not component.is_flag]


def _belongs(body: _Body, group: model.Group) -> bool:
    """An instance joins its groups in its own prefab's function."""
    return isinstance(body, model.Node) and set(group.components) <= dict(body.components).keys()


def _given(body: _Body) -> Sequence[tuple[model.Record, model.RecordValue]]:
    return [(body.prefab, body.args)] if isinstance(body, model.Instance) else _valued(body)


def _fill(body: _Body, path: _Path, writer: values.Writer) -> Iterator[str]:
    entity = writer.nodes[path]
    if isinstance(body, model.Instance):
        start = (
            f"builder.fill({entity}, {writer.nodes[path[:-1]]}, {spelling.name_of(body.prefab)}{{"
        )
        yield text.listing(start, writer.designators(body.args, body.prefab), "});", 2)
        return
    for component, value in _valued(body):
        start = f"builder.put({entity}, {spelling.name_of(component)}{{"
        yield text.listing(start, writer.designators(value, component), "});", 2)


def _named(parameter: str, is_used: bool) -> str:
    return parameter if is_used else f"/*{parameter}*/"
