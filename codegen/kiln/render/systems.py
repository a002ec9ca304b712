"""The header of each system and each schedule."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kiln.render import modules, spelling, text
from kiln.render.page import Page
from kiln.schema import model, stages

_APIS: dict[type, str] = {model.Input: "InputApi", model.Table: "TableApi"}


@dataclass(frozen=True)
class SystemView:
    name: str
    namespace: str
    comment: str
    qualified: str
    declarations: list[str]
    head: str  # of the class


@dataclass(frozen=True)
class ScheduleView:
    name: str
    namespace: str
    comment: str
    qualified: str
    order: str
    stages: str


def pages(schema: model.Schema) -> Iterator[Page]:
    yield from (_system_page(system, schema.tables) for system in schema.systems)
    yield from map(_schedule_page, schema.schedules)


def stores_of(system: model.System) -> dict[str, Sequence[model.Declaration]]:
    """In the order in which `SystemRights` numbers them."""
    return {
        "Reads": system.reads,
        "Writes": system.writes,
        "Changes": system.changes,
        "Emits": system.emits,
    }


def store_calls(stores: Sequence[model.Store]) -> Iterator[str]:
    """Only who may use a feature gets its calls, which would hide the user's names in others."""
    kinds = set(map(type, stores))
    yield from (api for kind, api in _APIS.items() if kind in kinds)
    if any(isinstance(each, model.Component) and each.indexed_fields for each in stores):
        yield "IndexApi"


def _own_calls(system: model.System) -> Iterator[tuple[str, str]]:
    """The bases that only systems have, each with its header."""
    if system.watches:
        yield "WatchApi", "watching"
    if system.sorts:
        yield "SortApi", "sorting"
    if system.clones:
        yield "CloneApi", "cloning"


def class_head(name: str, base: str, *extras: str) -> str:
    bases = [f"public kiln::detail::{each}<{name}>" for each in (base, *extras)]
    line = f"class {name} final : {', '.join(bases)} {{"
    if len(line) <= text.COLUMNS or not extras:
        return line
    return f"class {name} final\n    : " + ",\n      ".join(bases) + " {"


def _system_page(system: model.System, tables: Sequence[model.TableContents]) -> Page:
    includes = [
        "<kiln/detail/systems/system.hpp>",
        spelling.include(system.namespace, modules.NAMES),
    ]
    includes += (spelling.header_of(each.struct) for each in tables if each.table in system.reads)
    declarations = []
    prefabs = () if system.creates_any else system.creates
    for alias, declared in {
        **stores_of(system),
        "Creates": prefabs,
        "Watches": system.watches,
    }.items():
        includes += map(spelling.header_of, declared)
        if declared:
            names = map(spelling.name_of, declared)
            declarations.append(text.listing(f"using {alias} = List<", names, ">;", 2))
    if system.creates_any:
        includes.append(spelling.include(system.namespace, modules.ANY_PREFAB))
        any_prefab = spelling.qualify(system.namespace, "AnyPrefab")
        declarations.append(f"  using Creates = Alternatives<{any_prefab}>;")
        declarations.append("  static constexpr bool creates_any = true;")
    if system.destroys:
        declarations.append("  static constexpr bool destroys = true;")
    if system.clones:
        declarations.append("  static constexpr bool clones = true;")
    extras = dict(_own_calls(system))
    includes += (f"<kiln/detail/systems/{header}.hpp>" for header in extras.values())

    view = SystemView(
        name=system.name,
        namespace="::".join(spelling.namespace_of(system)),
        comment=text.comment(system.doc),
        qualified=spelling.name_of(system),
        declarations=declarations,
        head=class_head(
            system.name, "SystemBase", *store_calls((*system.reads, *system.changes)), *extras
        ),
    )
    return Page.of(system, "system.hpp.j2", view, includes)


def _schedule_page(schedule: model.Schedule) -> Page:
    systems = list(stages.in_order(schedule))
    staged = (
        f"Stage<{', '.join(map(spelling.name_of, stage))}>" for stage in stages.in_stages(schedule)
    )
    names = map(spelling.name_of, systems)
    view = ScheduleView(
        name=schedule.name,
        namespace="::".join(spelling.namespace_of(schedule)),
        comment=text.comment(schedule.doc),
        qualified=spelling.name_of(schedule),
        order=text.listing("using Order = InOrder<", names, ">;", 2),
        stages=text.listing("using Stages = InStages<", staged, ">;", 2),
    )
    includes = ["<kiln/detail/systems/schedule.hpp>", *map(spelling.header_of, systems)]
    return Page.of(schedule, "schedule.hpp.j2", view, includes)
