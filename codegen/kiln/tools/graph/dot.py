"""A diagram in Graphviz's language, and through Graphviz as SVG."""

import math
import shutil
import subprocess
from collections.abc import Iterator
from itertools import pairwise

from kiln.base.errors import CommandError
from kiln.tools.graph.diagram import FILLS, Diagram, Edge, Node, Plan, plain

_SHAPES = {
    "resource": "cylinder",
    "table": "tab",
    "input": "invhouse",
    "event": "cds",
    "list": "folder",
    "flag": "note",
}
_LONGEST_DOC = 1000  # Graphviz refuses a string of more than 16 KiB
_GREY = "#8a919b"


def to_dot(diagram: Diagram, as_cards: bool = False) -> str:
    """On cards, each actor has its own copy of what it touches, so that no arrows cross."""
    if diagram.plans:
        layout, body = "rankdir=TB, nodesep=0.18, ranksep=0.3, compound=true", _staged(diagram)
    elif as_cards:
        across = round(math.sqrt(len(diagram.actors) * 0.7)) or 1
        layout = f'rankdir=LR, nodesep=0.06, ranksep=0.35, pack=28, packmode="array_i{across}"'
        body = _cards(diagram)
    else:
        layout, body = "rankdir=LR, nodesep=0.18, ranksep=0.9", _free(diagram)
    title = _quote(diagram.title)
    lines = [
        f'graph [{layout}, pad=0.2, fontname="Helvetica", labelloc=t, label={title}]',
        f'node [fontname="Helvetica", fontsize=12, height=0.32, color="{_GREY}"]',
        'edge [fontname="Helvetica", fontsize=10, arrowsize=0.7]',
        *body,
    ]
    return "digraph kiln {\n" + "".join(f"  {line}\n" for line in lines) + "}\n"


def to_svg(diagram: Diagram, as_cards: bool = False) -> str:
    program = shutil.which("dot")
    if program is None:
        raise CommandError(
            "this picture is laid out by Graphviz, and there is no `dot` on PATH\n"
            "  hint: install the package graphviz; --format dot and markdown need nothing",
            status=2,
        )
    done = subprocess.run(
        [program, "-Tsvg"],
        input=to_dot(diagram, as_cards),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if done.returncode != 0:
        raise CommandError(f"{program} failed: {done.stderr.strip()}")
    return done.stdout


def _free(diagram: Diagram) -> Iterator[str]:
    yield from (_node(node, node.id) for node in diagram.nodes)
    yield from (_edge(edge, edge.actor.id, edge.subject.id) for edge in diagram.edges)
    yield from _key(diagram)


def _cards(diagram: Diagram) -> Iterator[str]:
    for actor in diagram.actors:
        yield _node(actor, actor.id)
        for edge in (edge for edge in diagram.edges if edge.actor == actor):
            copy = f"{edge.subject.id} ({actor.id} {edge.relation.name})"
            yield from (_node(edge.subject, copy), _edge(edge, actor.id, copy))
    joined = {edge.subject for edge in diagram.edges} | set(diagram.actors)
    if unused := [node for node in diagram.nodes if node not in joined]:
        yield f'subgraph cluster_unused {{ label="unused"; color="{_GREY}"; style=rounded'
        yield from (f"  {_node(node, node.id)}" for node in unused)
        yield "}"
    yield from _key(diagram)


def _key(diagram: Diagram) -> Iterator[str]:
    if keys := diagram.relations_in_use:
        # Only Kiln's own words stand in this label, which is markup.
        rows = "".join(
            f'<tr><td align="left"><font color="{key.colour}">'
            f"{'╍╍' if key.style in ('dashed', 'dotted') else '━━'} {key.name}</font></td></tr>"
            for key in keys
        )
        yield f'"(key)" [shape=plain, label=<<table border="0">{rows}</table>>]'


def _staged(diagram: Diagram) -> Iterator[str]:
    """A system that runs several times is drawn each time. Its events go to the first."""
    names: dict[Node, str] = {}
    for number, plan in enumerate(diagram.plans):
        yield f"subgraph cluster_{number} {{"
        yield f'  label={_quote(plan.name)}; style=rounded; color="{_GREY}"; margin=14'
        yield from (f"  {line}" for line in _stages(plan, f"cluster_{number}", names))
        yield "}"
    if idle := [node for node in diagram.nodes if node not in names]:
        yield "subgraph cluster_idle {"
        yield f'  label="in no schedule"; style="rounded,dashed"; color="{_GREY}"'
        yield from (f"  {_node(node, node.id)}" for node in idle)
        yield from (f"  {_quote(a.id)} -> {_quote(b.id)} [style=invis]" for a, b in pairwise(idle))
        yield "}"
    for edge in diagram.edges:
        yield _edge(edge, edge.actor.id, edge.subject.id, ", constraint=false")


def _stages(plan: Plan, prefix: str, names: dict[Node, str]) -> Iterator[str]:
    ends: list[tuple[str, str, str]] = []  # each stage's middle node, its cluster and its number
    for number, stage in ((n, stage) for n, stage in enumerate(plan.stages, 1) if stage):
        cluster = f"{prefix}_{number}" if len(stage) > 1 else ""
        ids = [f"{node.id} in {prefix}_{number}" if node in names else node.id for node in stage]
        names.update(zip(stage, ids, strict=True))
        nodes = map(_node, stage, ids)
        if cluster:
            style = 'label="in parallel"; labeljust=l; fontsize=10; style="rounded,filled"'
            yield f'subgraph {cluster} {{ {style}; color="#eef0f3"; margin=8'
            yield from (f"  {line}" for line in nodes)
            yield "}"
        else:
            yield from nodes
        ends.append((_quote(ids[len(ids) // 2]), cluster, str(number)))
    for (tail, above, earlier), (head, below, later) in pairwise(ends):
        options = [f'color="{_GREY}"', "weight=100", f"minlen={2 if above and below else 1}"]
        options += [f"ltail={above}"] * bool(above) + [f"lhead={below}"] * bool(below)
        options += ["style=dotted"] * (int(later) - int(earlier) > 1)  # stages are left out
        yield f"{tail} -> {head} [{', '.join(options)}]"


def _node(node: Node, name: str) -> str:
    style = "filled,rounded" if node.kind in ("system", "outside") else "filled"
    # Graphviz reads a tooltip's escapes twice.
    tooltip = _quote(node.doc[:_LONGEST_DOC].replace("\\", "\\\\") or node.label)
    return (
        f"{_quote(name)} [label={_quote(node.label)}, shape={_SHAPES.get(node.kind, 'box')}, "
        f'style="{style}", fillcolor="{FILLS[node.kind]}", tooltip={tooltip}]'
    )


def _edge(edge: Edge, actor: str, subject: str, more: str = "") -> str:
    relation = edge.relation
    tail, head = (subject, actor) if relation.backwards else (actor, subject)
    label = f', label={_quote(edge.label)}, fontcolor="{relation.colour}"' if edge.label else ""
    return (
        f'{_quote(tail)} -> {_quote(head)} [tooltip="{relation.name}", '
        f'color="{relation.colour}", style={relation.style}{label}{more}]'
    )


def _quote(text: str) -> str:
    """Graphviz reads both backslash escapes and HTML entities in a string."""
    escaped = plain(text).replace("&", "&amp;").replace('"', "&quot;").replace("\\", "\\\\")
    return f'"{escaped}"'
