"""The three diagrams of a schema. With a `Usage` they show the code, not the declarations."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from kiln.schema import model, stages
from kiln.schema.type_facts import records_in, values_in, within
from kiln.tools.analyze import usage as code
from kiln.tools.graph import diagram as d
from kiln.tools.graph.diagram import Diagram, Edge, Node, Plan, Relation

_OUTSIDE = Node("outside", "outside any system", "outside")
_BY_LEVEL = {code.Level.READS: d.READS, code.Level.WRITES: d.WRITES, code.Level.CHANGES: d.CHANGES}
_Access: TypeAlias = list[tuple[Relation, model.Declaration]]


class Views:
    def __init__(self, schema: model.Schema, usage: code.Usage | None = None) -> None:
        self._schema = schema
        self._usage = usage
        self._title = "::".join(schema.root.namespace)

    def access(self) -> Diagram:
        """Which systems read and write what."""
        schema = self._schema
        running = (each for schedule in self._schedules() for each in stages.in_order(schedule))
        actors = {
            self._node(s): self._access(s) for s in dict.fromkeys([*running, *schema.systems])
        }
        if self._usage and self._usage.outside:
            actors[_OUTSIDE] = _observed(self._usage.outside)
        used = {subject for access in actors.values() for _, subject in access}
        subjects: dict[model.Declaration, Node] = {
            each: self._node(each) for each in schema.stores if each in used or self._is_own(each)
        }
        if model.CHILDREN in used:
            subjects[model.CHILDREN] = Node("list Children", "Children", "list")
        subjects |= {each: self._node(each, "product") for each in schema.prefabs if each in used}
        edges = [
            Edge(actor, relation, subjects[subject])
            for actor, access in actors.items()
            for relation, subject in access
        ]
        source = "what the code does" if self._usage else "declared access"
        relations = (d.READS, d.WRITES, d.CHANGES, d.EMITS, d.CREATES)
        nodes = [*actors, *subjects.values()]
        return Diagram(f"{self._title}, {source}", "System", relations, nodes, edges)

    def systems(self) -> Diagram:
        """Their order, which of them run side by side, and the events between them."""
        access = {self._node(system): self._access(system) for system in self._schema.systems}
        plans = [
            Plan(
                self._schema.label(each), [list(map(self._node, s)) for s in stages.in_stages(each)]
            )
            for each in self._schedules()
        ]
        edges = [
            Edge(sender, d.SIGNALS, receiver, self._schema.label(event))
            for sender, sent in access.items()
            for relation, event in sent
            if relation is d.EMITS
            for receiver, received in access.items()
            if (d.READS, event) in received or (d.WRITES, event) in received
        ]
        title = f"{self._title}, order of systems"
        return Diagram(title, "System", (d.SIGNALS,), list(access), edges, plans)

    def components(self) -> Diagram:
        """Which components come together in prefabs, and which entities they refer to."""
        edges: list[Edge] = []
        actors: list[Node] = []
        for prefab in self._schema.prefabs:
            entities = dict(self._entities(prefab.root, (), self._node(prefab)))
            for path, (node, body) in entities.items():
                if body is not None:
                    actors.append(node)
                    edges += self._parts(node, body, entities)
                if path:
                    edges.append(Edge(entities[path[:-1]][0], d.CHILD, node))
            if prefab.extends:
                edges.append(Edge(self._node(prefab), d.EXTENDS, self._node(prefab.extends)))
        edges += self._open_references(edges)
        used = {edge.subject for edge in edges}
        actors += dict.fromkeys(edge.actor for edge in edges if edge.actor.kind == "outside")
        components = [
            self._node(each)
            for each in self._schema.components
            if self._is_own(each) or self._node(each) in used
        ]
        relations = (d.HAS, d.REFERRED, d.CHILD, d.EXTENDS)
        title = f"{self._title}, components and prefabs"
        return Diagram(title, "Entity", relations, actors + components, list(dict.fromkeys(edges)))

    def _entities(
        self, body: model.Node, path: tuple[str, ...], node: Node
    ) -> Iterator[tuple[tuple[str, ...], tuple[Node, model.Node | None]]]:
        """Those of one prefab. A child that is another prefab is drawn as that, once."""
        yield path, (node, body)
        for child in body.children:
            below = (*path, child.name)
            if isinstance(child.body, model.Instance):
                yield below, (self._node(child.body.prefab), None)
            else:
                names = f"{node.id}.{child.name}", f"{node.label}.{child.name}"
                yield from self._entities(child.body, below, Node(*names, "child", child.doc))

    def _parts(
        self,
        node: Node,
        body: model.Node,
        entities: dict[tuple[str, ...], tuple[Node, model.Node | None]],
    ) -> Iterator[Edge]:
        for component, value in body.components:
            yield Edge(node, d.HAS, self._node(component))
            for field, given in value.fields:
                for each in values_in(given):
                    if isinstance(each, model.NodeRef) and each.path in entities:
                        yield Edge(entities[each.path][0], d.REFERRED, self._node(component), field)

    def _open_references(self, edges: list[Edge]) -> list[Edge]:
        """The handles that no prefab fills in."""
        anyone = Node("any entity", "any entity", "outside")
        filled = {(edge.subject, edge.label) for edge in edges}
        return [
            Edge(anyone, d.REFERRED, self._node(component), field.name)
            for component in self._schema.components
            for field in component.fields
            if _has_handle(field.type) and (self._node(component), field.name) not in filled
        ]

    def _access(self, system: model.System) -> _Access:
        if self._usage:
            access = _observed(self._usage.of_system.get(system, ()))
        else:
            declared: dict[Relation, Iterable[model.Declaration]] = {
                d.READS: system.reads,
                d.WRITES: system.writes,
                d.CHANGES: system.changes,
                d.EMITS: system.emits,
                d.CREATES: system.creates,
            }
            access = [(relation, each) for relation, all_ in declared.items() for each in all_]
        named = {subject for _, subject in access}
        switches = dict.fromkeys(condition.resource for condition in system.conditions)
        return access + [(d.READS, each) for each in switches if each not in named]

    def _schedules(self) -> list[model.Schedule]:
        """Those that are no part of another. A module's counts only when the root runs it."""
        nested = {step for schedule in self._schema.schedules for step in schedule.steps}
        return [
            each for each in self._schema.schedules if each not in nested and self._is_own(each)
        ]

    def _is_own(self, declaration: model.Declaration) -> bool:
        return declaration.namespace == self._schema.root.namespace

    def _node(self, declaration: model.Declaration, kind: str = "") -> Node:
        own_kind = type(declaration).__name__.lower().removeprefix("entity")
        if isinstance(declaration, model.Component) and declaration.is_flag:
            own_kind = "flag"
        label = self._schema.label(declaration)
        # Only a prefab can share its name with something else in one diagram.
        name = f"prefab {label}" if own_kind == "prefab" else label
        return Node(name, label, kind or own_kind, declaration.doc)


def _observed(touches: Iterable[code.Touch]) -> _Access:
    levels: dict[model.Declaration, code.Level] = {}
    others: _Access = []
    for touch in touches:
        if touch.subject is None:
            continue
        if touch.method in (*code.EMITS, *code.CREATES):
            others.append((d.EMITS if touch.method in code.EMITS else d.CREATES, touch.subject))
        elif touch.level:
            levels[touch.subject] = max(touch.level, levels.get(touch.subject, touch.level))
    return [(_BY_LEVEL[level], each) for each, level in levels.items()] + [*dict.fromkeys(others)]


def _has_handle(kind: model.Type) -> bool:
    fields = (field for record in records_in(kind) for field in record.fields)
    return model.Builtin.ENTITY in within(kind) or any(_has_handle(x.type) for x in fields)
