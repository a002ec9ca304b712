"""The project's speed targets, and how a run's figures compare with them."""

from __future__ import annotations

from dataclasses import dataclass

import report
from measure import LARGE, SMALL, Figures

BOTH = (SMALL, LARGE)
MOST_NS_FOR_AN_EMPTY_SYSTEM = 20


@dataclass(frozen=True)
class Side:
    """Contenders of which the quickest counts."""

    name: str
    contenders: tuple[str, ...]

    def cost(self, costs: dict[str, float]) -> float:
        return min(costs[contender] for contender in self.contenders if contender in costs)


PLAIN = Side("no group", ("kiln",))
GROUPED = Side("a group", ("grouped",))
EITHER = Side("the better of both", ("kiln", "grouped"))

ARRAYS = Side("plain arrays", ("arrays",))
TABLES = Side("the tables", ("tables",))
ENTT = Side("EnTT's best", ("view", "group"))
ENTT_GROUP = Side("EnTT's group", ("group",))


@dataclass(frozen=True)
class Target:
    workload: str
    sizes: tuple[int, ...]
    ours: Side
    theirs: Side
    least: float


TARGETS = [
    Target("frame", (16,), PLAIN, ENTT, 1),
    Target("frame", (1_000, SMALL), PLAIN, TABLES, 1.2),
    Target("frame", (LARGE,), PLAIN, TABLES, 1.1),
    Target("dense", (SMALL,), PLAIN, ARRAYS, 1.3),
    Target("mixed", BOTH, GROUPED, ENTT_GROUP, 0.9),
    Target("rare", BOTH, GROUPED, ENTT_GROUP, 0.9),
    Target("churn 1%", BOTH, EITHER, ENTT, 2),
    Target("churn 0.1%", BOTH, EITHER, ENTT, 1.2),
    Target("get", BOTH, PLAIN, ENTT, 1.5),
    Target("add+remove", BOTH, PLAIN, ENTT, 2.5),
    Target("create", BOTH, PLAIN, ENTT, 5),
    Target("destroy", BOTH, PLAIN, ENTT, 15),
    Target("add+remove", BOTH, GROUPED, ENTT_GROUP, 1.5),
    Target("create", BOTH, GROUPED, ENTT_GROUP, 1.5),
    Target("destroy", BOTH, GROUPED, ENTT_GROUP, 1.5),
]


def speed_up(costs: dict[str, float], ours: Side, theirs: Side) -> float:
    return theirs.cost(costs) / ours.cost(costs)


def table(figures: Figures) -> str:
    rows = []
    for target in TARGETS:
        for size in target.sizes:
            if costs := figures.get((target.workload, size)):
                ratio = speed_up(costs, target.ours, target.theirs)
                sides = [target.ours.name, target.theirs.name]
                verdict = report.verdict(ratio, target.least)
                rows.append([target.workload, f"{size:,}", *sides, f"{ratio:.2f}×", verdict])
    header = ["Workload", "Entities", "Kiln with", "Against", "Speed-up", "Target"]
    return report.table(header, rows)


def empty_systems(figures: Figures) -> str:
    alone, scheduled = (figures["empty system", systems]["kiln"] for systems in (1, 10))
    missed = "" if scheduled <= MOST_NS_FOR_AN_EMPTY_SYSTEM else " **missed**"
    rows = [
        [
            "in a schedule of ten",
            report.number(scheduled),
            f"{MOST_NS_FOR_AN_EMPTY_SYSTEM}{missed}",
        ],
        ["by itself", report.number(alone), ""],
    ]
    return report.table(["An empty system, run", "Nanoseconds", "Target"], rows)
