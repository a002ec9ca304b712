"""The names that prefabs and their parameters have in Tiled, where they can be any text."""

from collections.abc import Iterable, Iterator

from kiln.base.diagnostics import Location, Report, quote
from kiln.schema import model
from kiln.schema.check.shape import Shape
from kiln.schema.read import Node, Scalar


def read_words(node: Node | None, shape: Shape) -> Iterator[Scalar]:
    for item in shape.items(node):
        if word := shape.word(item, "a name in Tiled", "write one name, or a list as [a, b]"):
            yield word


def read_names(node: Node | None, shape: Shape) -> tuple[str, ...]:
    return tuple(dict.fromkeys(word.text for word in read_words(node, shape)))


def check(prefabs: Iterable[model.Prefab], ignored: Iterable[Scalar], report: Report) -> None:
    """A name in a map must lead to one thing."""
    classes = {word.text: word.location for word in ignored}
    for prefab in prefabs:
        _claim(classes, "class", prefab.classes, prefab.location, report)
        properties = dict.fromkeys(prefab.ignored_properties, prefab.location)
        for parameter in prefab.fields:
            _claim(properties, "property", parameter.properties, parameter.location, report)


def _claim(
    taken: dict[str, Location], noun: str, names: Iterable[str], at: Location, report: Report
) -> None:
    for name in names:
        if name in taken:
            message = f"the {noun} {quote(name)} has two meanings"
            note = "it is also claimed or ignored here"
            report.clash(at, message, "remove one of them", taken[name], note)
        taken.setdefault(name, at)
