"""Reads a list of one enum's values as an unsigned number, with bit i for its i-th value."""

from kiln.base.diagnostics import did_you_mean, listing, quote
from kiln.schema import model
from kiln.schema.check import numbers
from kiln.schema.check.scope import Scope
from kiln.schema.grammar import Kind
from kiln.schema.read import Scalar, Sequence


def read_mask(node: Sequence, kind: model.Builtin, scope: Scope) -> model.Value | None:
    words = scope.shape.words(node, "an enum value's name")
    if not words:
        return model.Constant(0)
    choices = [_enums_with(word, scope) for word in words]
    if not all(choices):
        return None
    names = [word.text.rpartition(".")[2] for word in words]
    bits = {
        enum: tuple(scope.context.positions(enum)[name] for name in names)
        for enum in choices[0]
        if all(enum in others for others in choices)
    }
    if not bits:
        hint = "the bits of one mask are the values of one enum"
        scope.report.error(node.location, f"no enum has all of {listing(names)}", hint)
        return None
    if len(set(bits.values())) > 1:
        options = (f"{_spell(enum, scope)}.{names[0]}" for enum in bits)
        message = "several enums have these values, in different places"
        scope.report.error(node.location, message, f"say which: {listing(options, 'or')}")
        return None

    meant, places = next(iter(bits.items()))
    if meant.numbers:
        message = f"the values of {quote(meant.name)} have numbers, so they cannot stand for bits"
        scope.report.error(node.location, message, f"make the field a set<{meant.name}>")
        return None
    scope.context.mask_enums.update(bits)
    width = numbers.INTEGER_RANGES[kind][1].bit_length()
    for word, place in zip(words, places, strict=True):
        if place >= width:
            message = f"{quote(word.text)} is bit {place}, which does not fit in {kind.value}"
            scope.report.error(word.location, message, f"use one of the first {width} values")
    mask = model.Mask(meant, tuple(dict.fromkeys(names)))
    return model.Constant(sum(1 << place for place in set(places)), mask)


def _enums_with(word: Scalar, scope: Scope) -> list[model.Enum]:
    """The enums that `value` or `Enum.value` could mean. Reports it if there are none."""
    prefix, _, name = word.text.rpartition(".")
    enums = list(scope.enums)
    if prefix:
        named = scope.resolve(word.part(0, len(prefix)), Kind.ENUM)
        if not isinstance(named, model.Enum):
            return []
        enums = [named]
    found = [enum for enum in enums if name in scope.context.positions(enum)]
    may_be_lost = scope.may_have_lost(Kind.ENUM) or any(
        scope.context.is_lost(x, name) for x in enums
    )
    if not found and not may_be_lost:
        known = (value.name for enum in enums for value in enum.values)
        hint = did_you_mean(name, known, "write a number, or a list of an enum's values")
        owner = quote(prefix) + " has no" if prefix else "no enum has the"
        scope.report.error(word.location, f"{owner} value {quote(name)}", hint)
    return found


def _spell(enum: model.Enum, scope: Scope) -> str:
    return enum.name if enum.namespace == scope.unit.namespace else enum.qualified_name
