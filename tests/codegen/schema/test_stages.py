"""The parallel plan of a schedule."""

import itertools
import random

import pytest

from kiln.schema import stages

STORES = """
components: {A: , B: , C: }
resources: {Clock: {fields: {paused: bool}}}
events: {Hit: {capacity: 1}, Order: {capacity: 1, inbox: true}}
prefabs: {P: }
"""
TRAITS = [
    *("reads: [A]", "reads: [B, C]", "reads: [Hit]", "reads: [Clock]", "unless: Clock.paused"),
    *("writes: [A]", "writes: [B]", "writes: [Clock]", "writes: [Order]"),
    *("emits: [Hit]", "emits: [Order]", "main_thread: true"),
]
STRUCTURAL = ["changes: [C]", "creates: [P]", "creates: any", "destroys: true"]


def schedule_of(load, bodies, steps=None):
    systems = ", ".join(f"S{n}: {{{body}}}" for n, body in enumerate(bodies))
    steps = steps or ", ".join(f"S{n}" for n in range(len(bodies)))
    text = f"{STORES}systems: {{{systems}}}\nschedules: {{Tick: [{steps}], Inner: [S0]}}"
    return load(text).schedules[0]


def plan(schedule):
    return " | ".join(" ".join(x.name[1:] for x in stage) for stage in stages.in_stages(schedule))


@pytest.mark.parametrize(
    ("bodies", "expected"),
    [
        (["reads: [A]", "reads: [A]", "writes: [B]"], "0 1 2"),
        (["writes: [A]", "reads: [A]", "writes: [A]", "writes: [B]"], "0 3 | 1 | 2"),
        (["emits: [Hit]", "emits: [Hit]", "reads: [Hit]", "reads: [Hit]"], "0 | 1 | 2 3"),
        (["emits: [Order]", "writes: [Order]"], "0 | 1"),
        (["writes: [Clock]", "unless: Clock.paused"], "0 | 1"),
        (["", "main_thread: true", "main_thread: true"], "1 0 | 2"),
        *((["reads: [A]", each, "reads: [B]", ""], "0 | 1 | 2 3") for each in STRUCTURAL),
    ],
)
def test_plans(load, bodies, expected):
    assert plan(schedule_of(load, bodies)) == expected


def test_nested_schedules_are_written_out_and_a_system_never_runs_beside_itself(load):
    schedule = schedule_of(load, ["", ""], steps="Inner, S1, Inner")
    assert [system.name for system in stages.in_order(schedule)] == ["S0", "S1", "S0"]
    assert plan(schedule) == "0 1 | 0"


def conflict(a, b):
    def writes(system):
        return {*system.writes, *system.emits}

    def touches(system):
        return {*writes(system), *system.reads, *(each.resource for each in system.conditions)}

    shared = writes(a) & touches(b) or writes(b) & touches(a)
    return bool(shared or a.is_structural or b.is_structural or (a.main_thread and b.main_thread))


@pytest.mark.parametrize("seed", range(20))
def test_each_system_is_in_the_first_stage_after_its_conflicts(load, seed):
    rng = random.Random(seed)
    bodies = []
    for _ in range(12):
        traits = rng.sample(TRAITS, 2) + rng.sample(STRUCTURAL, rng.random() < 0.1)
        bodies.append(", ".join({trait.split(":")[0]: trait for trait in traits}.values()))
    schedule = schedule_of(load, bodies)
    planned = stages.in_stages(schedule)
    stage_of = {system: n for n, stage in enumerate(planned) for system in stage}
    assert len(list(itertools.chain(*planned))) == len(stage_of) == len(bodies)
    for n, system in enumerate(schedule.steps):
        earlier = [stage_of[other] for other in schedule.steps[:n] if conflict(system, other)]
        assert stage_of[system] == max(earlier, default=-1) + 1
    assert not any(system.main_thread for stage in planned for system in stage[1:])
