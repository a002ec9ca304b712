"""A component, flag or field that nothing reads, or that nothing ever adds."""

from collections.abc import Iterator

from kiln.schema import model
from kiln.tools.analyze.findings import Finding
from kiln.tools.analyze.program import cpp_name
from kiln.tools.analyze.usage import Level, Usage


def check(usage: Usage) -> Iterator[Finding]:
    schema = usage.schema
    # A system that is defined elsewhere, as in a prebuilt library, is taken at its word.
    unseen = [system for system in schema.systems if system not in usage.of_system]
    trusted = {store for each in unseen for store in (*each.reads, *each.writes, *each.changes)}
    read = _read_stores(usage) | trusted
    added = _added_components(usage) | {store for each in unseen for store in each.changes}
    fields = {name for function in usage.program.functions for name in function.fields_read}
    fields.update(_fields_that_kiln_reads(usage))
    for condition in (each for system in schema.systems for each in system.conditions):
        read.add(condition.resource)
        fields.add(f"{cpp_name(condition.resource)}::{condition.field}")

    records: tuple[model.Record, ...] = (*schema.components, *schema.resources)
    for record in records:
        if record.namespace != schema.root.namespace:
            continue  # a module serves other schemas too
        title = f"{_kind(record)} '{record.name}'"
        is_added = record in added or isinstance(record, model.Resource)
        if record not in read:
            message = f"nothing {'reads' if is_added else 'adds or reads'} the {title}"
            yield Finding(record.location, message, "remove it, with whatever sets it")
        elif not is_added:
            hint = "put it in a prefab or add it somewhere; or remove the code that looks for it"
            yield Finding(record.location, f"nothing ever adds the {title}", hint)
        elif record not in trusted and f"{cpp_name(record)}::*" not in fields:
            for field in record.fields:
                if f"{cpp_name(record)}::{field.name}" not in fields:
                    message = f"nothing reads the field '{record.name}.{field.name}'"
                    yield Finding(field.location, message, "remove it, with whatever sets it")


def _kind(record: model.Record) -> str:
    if isinstance(record, model.Component):
        return "flag" if record.is_flag else "component"
    return "resource"


def _fields_that_kiln_reads(usage: Usage) -> Iterator[str]:
    """A lookup reads the indexed fields, and asking what has changed compares all of them."""
    for touch in usage.touches:
        if not isinstance(touch.subject, model.Record):
            continue
        if touch.watches:
            yield f"{cpp_name(touch.subject)}::*"
        elif touch.method in ("find", "find_all"):
            indexed = (field for field in touch.subject.fields if field.index)
            yield from (f"{cpp_name(touch.subject)}::{field.name}" for field in indexed)


def _read_stores(usage: Usage) -> set[model.Declaration | None]:
    read = {touch.subject for touch in usage.touches if Level.NONE < touch.level < Level.CHANGES}
    for function in usage.program.functions:
        if function.name.endswith(("::on_added", "::on_removed")):
            read.update(map(usage.declarations.get, function.parameter_types))
    return read


def _added_components(usage: Usage) -> set[model.Declaration | None]:
    """Every prefab counts, since a map or a save can ask for one that no code names."""
    added = {touch.subject for touch in usage.touches if touch.method == "add"}
    roots = [prefab.root for prefab in usage.schema.prefabs]
    for node in (*roots, *(child.body for root in roots for child in root.descendants())):
        if isinstance(node, model.Node):
            added.update(component for component, _ in node.components)
    components = (each for each in added if isinstance(each, model.Component))
    return added | {required for each in components for required in each.requires}
