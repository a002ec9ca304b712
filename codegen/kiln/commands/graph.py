"""`kiln graph SCHEMA [-p BUILD]`: draw systems and components."""

import argparse

from kiln.base.diagnostics import did_you_mean, quote
from kiln.base.errors import CommandError
from kiln.commands import add_output_argument, add_schema_arguments, deliver, load
from kiln.commands.analyze import add_build_arguments, open_project
from kiln.tools.analyze.usage import Usage
from kiln.tools.graph import dot, history, markdown, matrix
from kiln.tools.graph.diagram import Diagram
from kiln.tools.graph.views import Views

_SUFFIXES = {".dot": "dot", ".gv": "dot", ".svg": "svg", ".md": "markdown"}
_VIEWS = {"access": Views.access, "systems": Views.systems, "components": Views.components}
_MOST_ARROWS = 36  # more make a tangle


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_schema_arguments(parser)
    add_output_argument(parser)
    parser.add_argument(
        "--format",
        choices=("dot", "svg", "markdown"),
        help="by default, what the name of the output says, or else dot",
    )
    parser.add_argument(
        "--view",
        choices=_VIEWS,
        help="systems to components (the default), to systems, or components to components",
    )
    parser.add_argument("--focus", metavar="NAME", help="draw only this and what it is joined to")
    parser.add_argument(
        "--layout",
        choices=("arrows", "cards", "matrix"),
        help=f"by default arrows or, past {_MOST_ARROWS} of them, cards in dot and a matrix in SVG",
    )
    parser.add_argument(
        "--history", action="store_true", help="chart the number of systems and components in git"
    )
    add_build_arguments(parser, required=False)


def run(arguments: argparse.Namespace) -> int:
    form = arguments.format or _format_of_output(arguments)
    if arguments.history:
        deliver(_history(arguments, form or "svg"), arguments)
        return 0
    if arguments.layout == "matrix":
        form = form or "svg"
        if form != "svg":
            raise CommandError("a matrix is drawn only as SVG", status=2)
    if arguments.layout not in (None, "arrows") and arguments.view == "systems":
        raise CommandError("the view 'systems' is drawn only with arrows", status=2)

    schema = load(arguments)
    usage = Usage(open_project(arguments, schema).load()) if arguments.build else None
    diagram = _VIEWS[arguments.view or "access"](Views(schema, usage))
    if arguments.focus is not None:
        diagram = _focus(diagram, arguments.focus)

    deliver(_draw(diagram, form or "dot", arguments.layout), arguments)
    return 0


def _draw(diagram: Diagram, form: str, layout: str | None) -> str:
    if form == "markdown":
        return markdown.to_markdown(diagram)
    if layout is None and len(diagram.edges) > _MOST_ARROWS and not diagram.plans:
        layout = "matrix" if form == "svg" else "cards"
    if layout == "matrix":
        return matrix.to_svg(diagram)
    return (dot.to_svg if form == "svg" else dot.to_dot)(diagram, layout == "cards")


def _format_of_output(arguments: argparse.Namespace) -> str | None:
    suffix = arguments.output.suffix.lower() if arguments.output else ""
    if suffix and suffix not in _SUFFIXES:
        message = f"cannot tell a format from '{suffix}': use .dot, .svg or .md, or give --format"
        raise CommandError(message, status=2)
    return _SUFFIXES.get(suffix)


def _focus(diagram: Diagram, name: str) -> Diagram:
    if name not in diagram.names():
        hint = did_you_mean(name, diagram.names(), "try another --view")
        raise CommandError(f"nothing in this view is named {quote(name)}\n  hint: {hint}", status=2)
    return diagram.around(name)


def _history(arguments: argparse.Namespace, form: str) -> str:
    if form == "dot" or arguments.view or arguments.focus or arguments.layout or arguments.build:
        message = "--history makes an SVG or Markdown, and takes no --view, --focus, --layout or -p"
        raise CommandError(message, status=2)
    revisions = history.read(arguments.schema, arguments.import_dirs)
    if form == "markdown":
        return history.to_markdown(revisions)
    return history.to_svg(revisions, f"{arguments.schema.name}, commit by commit")
