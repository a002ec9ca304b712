"""A draft for a project's headers, from start to end."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kiln.base.errors import CommandError
from kiln.tools.importer import compiler, header, sources
from kiln.tools.importer.draft import Draft, Entry
from kiln.tools.importer.probe import Verdicts
from kiln.tools.importer.schema_types import Declaration, InexpressibleError, needed_by
from kiln.tools.importer.translate import Translator

_POOL = "1024"


@dataclass(frozen=True)
class Imported:
    draft: Draft
    fields: int  # of the project's structs
    saved_fields: int
    needs_headers: bool  # some type stays C++, and is not the standard library's


def import_cpp(
    paths: Sequence[Path],
    *,
    excluded: Sequence[Path],
    flags: Sequence[str],
    build: Path | None,
    namespace: str,
) -> Imported:
    found = sources.find(paths, excluded)
    clang = compiler.configure(found.base, flags, build)
    headers = header.read(found.roots, clang)
    project = sources.Project(found, clang, headers.read, headers.defining())
    if headers.defining().isdisjoint(project.named):
        subject = f"'{paths[0]}' defines no" if len(paths) == 1 else "these files define no"
        raise CommandError(
            f"{subject} struct and no enum\n"
            "  hint: a library's header is imported only if you name it, and a system header never"
        )

    # Each round that fails rules out a spelling, and the next does without it.
    verdicts = Verdicts(clang)
    while True:
        declarations, left_out = _translate(Translator(headers, project, verdicts, namespace))
        spellings = [each.spelling for each in declarations if each.spelling]
        if verdicts.accept(spellings):
            break

    draft = Draft(namespace)
    draft.notes += (f"{tag.name} is left out, as {reason}." for tag, reason in left_out.items())
    draft.notes += (
        f"{name} is left out, as it is a template."
        for name, file in headers.templates.items()
        if file in project.named and not _has_instance(name, headers)
    )
    if verdicts.is_unsure:
        draft.notes.append("The `types` are untried, as Kiln does not compile with these flags.")
    _file(declarations, draft)
    needs_headers = any(not each.is_standard for each in spellings)
    if needs_headers:
        draft.notes += _clashes(headers, declarations, namespace)
    return Imported(
        draft,
        sum(each.fields for each in declarations) + sum(len(tag.fields) for tag in left_out),
        sum(each.saved_fields for each in declarations),
        needs_headers,
    )


def _translate(translator: Translator) -> tuple[list[Declaration], dict[header.Tag, str]]:
    """What the schema declares, and what is left out and why."""
    roots: list[Declaration] = []
    left_out = {}
    for tag in translator.listed:
        try:
            roots += translator.declare(tag).uses
        except InexpressibleError as reason:
            left_out[tag] = str(reason).replace(f"{tag.name} ", "it ", 1)
    declarations = needed_by(roots)
    copied = [tag for tag in left_out if translator.struct_for(tag) in declarations]
    return declarations, {tag: reason for tag, reason in left_out.items() if tag not in copied}


def _file(declarations: list[Declaration], draft: Draft) -> None:
    """Puts each in its section. A struct that no field holds is a component."""
    held = {used for each in declarations for used in each.uses}
    for each in declarations:
        section, entry = each.section, each.entry
        if section == "structs" and each not in held:
            has_fields = any(part.name == "fields" for part in entry.below)
            section = "components" if has_fields else "flags"
            if each.owning:
                entry.notes.append(
                    "It owns memory, and so needs a pool. Set the size that you need."
                )
                entry.below.insert(-1, Entry("pool", _POOL))
        draft.add(section, entry)


def _has_instance(template: str, headers: header.Headers) -> bool:
    return any(tag.name == template and not tag.is_listed for tag in headers.tags.values())


def _clashes(headers: header.Headers, declarations: list[Declaration], namespace: str) -> list[str]:
    taken = {tag.name for tag in headers.tags.values()}
    both = [x.entry.name for x in declarations if f"{namespace}::{x.entry.name}" in taken]
    if not both:
        return []
    return [
        f"This schema includes your headers, and they also define {namespace}::{both[0]}. "
        "Choose another namespace, or remove the old definitions."
    ]
