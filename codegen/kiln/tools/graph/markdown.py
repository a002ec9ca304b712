"""A diagram as Markdown tables."""

import re
from collections.abc import Iterable, Sequence

from kiln.tools.graph.diagram import Diagram, Edge, plain

# An underscore inside a word is no markup.
_MARKUP = re.compile(r"[\\`*\[\]|~$!]|(?<![^\W_])_|_(?![^\W_])|(?<=\w):(?=//)|(?<=www)\.")


def to_markdown(diagram: Diagram) -> str:
    if diagram.plans:
        return "\n".join(_schedule_tables(diagram))
    relations = diagram.relations_in_use
    has_docs = any(actor.doc for actor in diagram.actors)
    headings = [diagram.actor_heading, *(each.name.capitalize() for each in relations)]
    rows = []
    for actor in diagram.actors:
        own = [edge for edge in diagram.edges if edge.actor == actor]
        cells = (", ".join(_name(e) for e in own if e.relation is each) for each in relations)
        rows.append([actor.label, *cells, *[actor.doc] * has_docs])
    return table([*headings, *["Doc"] * has_docs], rows)


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(map(_escape, row))} |" for row in (headings, *rows)]
    lines.insert(1, "|---" * len(headings) + "|")
    return "".join(f"{line}\n" for line in lines)


def _schedule_tables(diagram: Diagram) -> Iterable[str]:
    stages = [
        [plan.name, str(number), ", ".join(node.label for node in stage)]
        for plan in diagram.plans
        for number, stage in enumerate(plan.stages, 1)
        if stage
    ]
    yield table(["Schedule", "Stage", "Systems that run side by side"], stages)
    if diagram.edges:
        events = ([edge.label, edge.actor.label, edge.subject.label] for edge in diagram.edges)
        yield table(["Event", "From", "To"], events)


def _name(edge: Edge) -> str:
    return f"{edge.subject.label} ({edge.label})" if edge.label else edge.subject.label


def _escape(text: str) -> str:
    text = plain(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return _MARKUP.sub(lambda found: "\\" + found.group(), text)
