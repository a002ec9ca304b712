"""A field that no snapshot can copy, in a component that has no hooks to rebuild it."""

from collections.abc import Iterator

from kiln.base.diagnostics import Note
from kiln.schema import model, type_facts
from kiln.tools.analyze.findings import Finding
from kiln.tools.analyze.program import cpp_name
from kiln.tools.analyze.usage import Usage

_HINT = "give the component `hooks: true` and rebuild the field in on_added, or use a copyable type"


def check(usage: Usage) -> Iterator[Finding]:
    for component in (each for each in usage.schema.components if not each.hooks):
        for field in component.fields:
            if culprit := _uncopyable_in(field.type, usage.program.facts.uncopyable):
                message = (
                    f"the field '{component.name}.{field.name}' cannot be copied, so 'restore' "
                    f"resets every transient field of '{component.name}', and the hash cannot tell"
                )
                note = Note(culprit.location, f"'{culprit.name}' is the type that cannot be copied")
                yield Finding(field.location, message, _HINT, (note,), declared=culprit.location)


def _uncopyable_in(kind: model.Type, uncopyable: set[str]) -> model.UserType | None:
    """A type that is not `owning` is copied as bytes, whatever its constructors say."""
    for record in type_facts.records_in(kind):
        if isinstance(record, model.UserType) and record.owning and cpp_name(record) in uncopyable:
            return record
        for field in record.fields:
            if culprit := _uncopyable_in(field.type, uncopyable):
                return culprit
    return None
