"""Which systems of a schedule may run side by side."""

from collections.abc import Iterator

from kiln.schema import model

_MAIN_THREAD = object()  # claimed like a store, so that the systems that need it keep their order


def in_order(schedule: model.Schedule) -> Iterator[model.System]:
    for step in schedule.steps:
        if isinstance(step, model.Schedule):
            yield from in_order(step)
        else:
            yield step


def in_stages(schedule: model.Schedule) -> list[list[model.System]]:
    """Puts each system in the first stage after all the earlier ones that it conflicts with.

    A structural system conflicts with every other. One that needs the main thread leads its stage.
    """
    stages: list[list[model.System]] = []
    after_barrier = 0
    after_writer: dict[object, int] = {}
    after_user: dict[object, int] = {}
    for system in in_order(schedule):
        reads, writes = _claims(system)
        stage = max(
            len(stages) if system.is_structural else after_barrier,
            *(after_writer.get(store, 0) for store in reads),
            *(after_user.get(store, 0) for store in writes),
        )
        if stage == len(stages):
            stages.append([])
        stages[stage].insert(0 if system.main_thread else len(stages[stage]), system)

        if system.is_structural:
            after_barrier = stage + 1
        after_writer.update(dict.fromkeys(writes, stage + 1))
        for store in (*reads, *writes):
            after_user[store] = max(after_user.get(store, 0), stage + 1)
    return stages


def _claims(system: model.System) -> tuple[list[object], list[object]]:
    """What it reads and what it writes. It writes itself: its cursors and its timing."""
    reads: list[object] = [*system.reads, *(test.resource for test in system.conditions)]
    writes: list[object] = [system, *system.writes, *system.changes, *system.emits]
    if system.main_thread:
        writes.append(_MAIN_THREAD)
    return reads, writes
