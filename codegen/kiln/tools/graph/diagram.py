"""A diagram, before it has a format."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

ACTORS = ("system", "outside", "prefab", "child")


@dataclass(frozen=True)
class Node:
    id: str
    label: str
    kind: str  # one of ACTORS, or component, flag, resource, input, event, list or product
    doc: str = ""


@dataclass(frozen=True)
class Relation:
    name: str
    mark: str  # in a matrix
    colour: str
    backwards: bool = False  # its arrow points at the actor
    style: str = "solid"


# The colours stay apart for the colour-blind, and each relation has a mark of its own too.
READS = Relation("reads", "R", "#2f6fb3", backwards=True)
WRITES = Relation("writes", "W", "#c8500a")
CHANGES = Relation("changes", "±", "#8e3a9e", style="bold")
EMITS = Relation("emits", "E", "#0b7d62", style="dashed")
CREATES = Relation("creates", "+", "#5f6670", style="dotted")
HAS = Relation("has", "•", "#2f6fb3")
REFERRED = Relation("referred to by", "→", "#c8500a", backwards=True, style="dashed")
CHILD = Relation("children", "C", "#0b7d62", style="bold")
EXTENDS = Relation("extends", "X", "#5f6670", style="dotted")
SIGNALS = Relation("signals", "E", "#0b7d62", style="dashed")

FILLS = {
    "system": "#ffe9b8",
    "outside": "#f4cfcf",
    "prefab": "#e6e8eb",
    "child": "#f5f6f7",
    "product": "#e6e8eb",
    "component": "#dbe9f8",
    "flag": "#eef4fb",
    "resource": "#e9e0f4",
    "table": "#e8f0d4",
    "input": "#fde3ec",
    "event": "#d7f0e6",
    "list": "#f3ecdd",
}


@dataclass(frozen=True)
class Edge:
    actor: Node
    relation: Relation
    subject: Node
    label: str = ""


@dataclass(frozen=True)
class Plan:
    """A schedule. The systems of a stage run side by side."""

    name: str
    stages: list[list[Node]]


@dataclass(frozen=True)
class Diagram:
    title: str
    actor_heading: str
    relations: tuple[Relation, ...]
    nodes: list[Node]
    edges: list[Edge]
    plans: list[Plan] = field(default_factory=list)

    @property
    def actors(self) -> list[Node]:
        return [node for node in self.nodes if node.kind in ACTORS]

    @property
    def relations_in_use(self) -> list[Relation]:
        used = {edge.relation for edge in self.edges}
        return [relation for relation in self.relations if relation in used]

    def names(self) -> set[str]:
        return {node.label for node in self.nodes} | {plan.name for plan in self.plans}

    def around(self, name: str) -> Diagram:
        """Only what has this name, and what it is joined to."""
        title = f"{self.title}: {name}"
        centre = {node for node in self.nodes if node.label == name}
        if plans := [plan for plan in self.plans if plan.name == name]:
            kept = {node for stage in plans[0].stages for node in stage}
            edges = [edge for edge in self.edges if {edge.actor, edge.subject} <= kept]
        else:
            edges = [edge for edge in self.edges if centre & {edge.actor, edge.subject}]
            kept = centre | {node for edge in edges for node in (edge.actor, edge.subject)}
            plans = [_near(plan, centre, kept) for plan in self.plans]
            plans = [plan for plan in plans if any(plan.stages)]
            kept |= {node for plan in plans for stage in plan.stages for node in stage}
        nodes = [node for node in self.nodes if node in kept]
        return replace(self, title=title, nodes=nodes, edges=edges, plans=plans)


def _near(plan: Plan, centre: set[Node], kept: set[Node]) -> Plan:
    """Its stage and the two beside it stay whole. The others keep their numbers."""
    own = [number for number, stage in enumerate(plan.stages) if centre.intersection(stage)]
    stages = [
        [node for node in stage if node in kept or any(abs(number - n) <= 1 for n in own)]
        for number, stage in enumerate(plan.stages)
    ]
    return Plan(plan.name, stages)


def plain(text: str) -> str:
    """One line, without the characters that XML forbids or a terminal obeys."""
    return "".join(c if c.isprintable() else "\ufffd" for c in " ".join(text.split()))
