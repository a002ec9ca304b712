"""The header of each system and each schedule."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kiln.render import modules, spelling, text
from kiln.render.page import Page
from kiln.schema import model, stages


@dataclass(frozen=True)
class SystemView:
    name: str
    namespace: str
    comment: str
    qualified: str
    declarations: list[str]
    reads_input: bool


@dataclass(frozen=True)
class ScheduleView:
    name: str
    namespace: str
    comment: str
    qualified: str
    order: str
    stages: str


def pages(schema: model.Schema) -> Iterator[Page]:
    yield from map(_system_page, schema.systems)
    yield from map(_schedule_page, schema.schedules)


def stores_of(system: model.System) -> dict[str, Sequence[model.Declaration]]:
    """In the order in which `SystemRights` numbers them."""
    return {
        "Reads": system.reads,
        "Writes": system.writes,
        "Changes": system.changes,
        "Emits": system.emits,
    }


def _system_page(system: model.System) -> Page:
    includes = [
        "<kiln/detail/systems/system.hpp>",
        spelling.include(system.namespace, modules.NAMES),
    ]
    declarations = []
    prefabs = () if system.creates_any else system.creates
    for alias, declared in {**stores_of(system), "Creates": prefabs}.items():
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

    view = SystemView(
        name=system.name,
        namespace="::".join(spelling.namespace_of(system)),
        comment=text.comment(system.doc),
        qualified=spelling.name_of(system),
        declarations=declarations,
        reads_input=any(isinstance(store, model.Input) for store in system.reads),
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
