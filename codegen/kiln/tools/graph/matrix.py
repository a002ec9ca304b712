"""A diagram as a grid in SVG, which stays legible where arrows would make a tangle."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from kiln.tools.graph import svg
from kiln.tools.graph.diagram import ACTORS, FILLS, Diagram, Edge, Node, Relation

_CELL = 20
_MARGIN = 16
_HEADING = 56  # the title and the key
_GROUPS = ("component", "flag", "resource", "table", "input", "event", "list", "product", "prefab")


def to_svg(diagram: Diagram) -> str:
    rows = diagram.actors
    subjects = {edge.subject for edge in diagram.edges}
    columns = [node for node in diagram.nodes if node.kind not in ACTORS or node in subjects]
    columns = [node for node in columns if node.kind != "child"]  # its name says whose it is
    columns.sort(key=lambda node: _GROUPS.index(node.kind))

    left = _MARGIN + _widest(rows) + 12
    top = _MARGIN + _HEADING + _widest(columns) + 12
    xs = {node: left + number * _CELL for number, node in enumerate(columns)}
    ys = {node: top + number * _CELL for number, node in enumerate(rows)}
    right, bottom = left + len(columns) * _CELL, top + len(rows) * _CELL

    key, key_end = _key(diagram, columns)
    parts = [svg.text(diagram.title, _MARGIN, _MARGIN + 12, font_size=15, font_weight="bold"), *key]
    for kind, group in groupby(columns, lambda node: node.kind):
        run = list(group)
        start = _MARGIN + _HEADING
        parts.append(svg.box(xs[run[0]], start, len(run) * _CELL, top - start, FILLS[kind]))
    for number, (node, y) in enumerate(ys.items()):
        if number % 2 == 0:
            parts.append(svg.box(_MARGIN, y, right - _MARGIN, _CELL, "#f3f4f6"))
        parts.append(svg.text(node.label, left - 6, y + 14, node.doc, text_anchor="end"))
    parts += (svg.line(x, _MARGIN + _HEADING, x, bottom) for x in (*xs.values(), right))
    for node, x in xs.items():
        turn = f"rotate(-90 {x + 14} {top - 6})"
        parts.append(svg.text(node.label, x + 14, top - 6, node.doc, transform=turn))

    cells: dict[tuple[int, int], list[Edge]] = defaultdict(list)
    for edge in diagram.edges:
        if edge.subject in xs:
            cells[xs[edge.subject], ys[edge.actor]].append(edge)
    for (x, y), edges in cells.items():
        parts += _cell(x, y, edges)
    width = max(right, key_end, _MARGIN + svg.width_of(diagram.title) * 4 // 3) + _MARGIN
    return svg.document(width, bottom + _MARGIN, parts)


def _widest(nodes: list[Node]) -> int:
    return max((svg.width_of(node.label) for node in nodes), default=0)


def _cell(x: int, y: int, edges: list[Edge]) -> Iterator[str]:
    relations = list(dict.fromkeys(edge.relation for edge in edges))
    width = (_CELL - 3) / len(relations)
    tooltip = "; ".join(
        f"{e.actor.label} {e.relation.name} {e.subject.label} {e.label}".strip() for e in edges
    )
    for number, relation in enumerate(relations):
        yield from _mark(relation, x + 1.5 + number * width, y + 1.5, width, tooltip)


def _mark(relation: Relation, x: float, y: float, width: float, tooltip: str = "") -> Iterator[str]:
    yield svg.box(x, y, width, _CELL - 3, relation.colour, rx=3)
    style = {"fill": "white", "font_size": 11, "font_weight": "bold", "text_anchor": "middle"}
    yield svg.text(relation.mark, x + width / 2, y + 12.5, tooltip, **style)


def _key(diagram: Diagram, columns: list[Node]) -> tuple[list[str], int]:
    """Its parts, and where it ends."""
    parts: list[str] = []
    x, y = _MARGIN, _MARGIN + 26
    drawn = {edge.relation for edge in diagram.edges if edge.subject in columns}
    for relation in (each for each in diagram.relations if each in drawn):
        parts += [*_mark(relation, x, y, _CELL - 3), svg.text(relation.name, x + 22, y + 13)]
        x += svg.width_of(relation.name) + 34
    for kind in dict.fromkeys(node.kind for node in columns):
        name = "prefab" if kind == "product" else kind
        parts.append(svg.box(x, y, _CELL - 3, _CELL - 3, FILLS[kind], stroke=svg.FAINT))
        parts.append(svg.text(name, x + 22, y + 13))
        x += svg.width_of(name) + 34
    return parts, x
