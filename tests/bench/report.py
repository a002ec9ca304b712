"""The benchmarks' figures as Markdown tables of ratios, each beside its target."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from measure import Figures


@dataclass(frozen=True)
class Target:
    """How many times as fast as EnTT Kiln should be, in a small world and in a large one."""

    small: float
    large: float
    against: tuple[str, ...] = ("view", "group")

    def at(self, size: int) -> float:
        return self.small if size < 1_000_000 else self.large


TARGETS = {
    "dense": Target(1.5, 1.5),
    "mixed": Target(3, 3, against=("view",)),
    "mixed, compacted": Target(0.7, 1),
    "rare": Target(1.5, 1.5, against=("view",)),
    "get": Target(1.5, 1.5),
    "add+remove": Target(2.5, 2.5),
    "create": Target(5, 5),
    "bulk": Target(20, 12),
    "destroy": Target(15, 15),
    "churn 1%": Target(2.5, 2.5),
    "churn 0.1%": Target(1.3, 1.3),
    "snapshot": Target(4, 4),
    "bytes": Target(1, 1),
}


def table(header: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    names = list(header)
    lines = [names, ["---"] * len(names), *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def number(value: float | None) -> str:
    return "" if value is None else f"{value:.0f}" if value >= 100 else f"{value:#.3g}"


def verdict(ratio: float, target: float) -> str:
    return f"{target:g}×" + ("" if ratio >= target else " **missed**")


def _in_order(figures: Figures) -> Iterator[tuple[str, int, dict[str, float]]]:
    for workload, size in sorted(figures, key=lambda key: (list(TARGETS).index(key[0]), key[1])):
        yield workload, size, figures[workload, size]


def against_entt(figures: Figures, floor: float | None = None) -> str:
    """`floor` replaces the targets, and holds Kiln to EnTT's better figure throughout."""
    rows = []
    for workload, size, cost in _in_order(figures):
        target = TARGETS[workload] if floor is None else Target(floor, floor)
        ratio = min(cost[peer] for peer in target.against) / cost["kiln"]
        peer = "" if len(target.against) > 1 else " the view"
        costs = (number(cost.get(name)) for name in ("arrays", "view", "group", "kiln"))
        rows.append(
            [workload, f"{size:,}", *costs, f"{ratio:.2f}×{peer}", verdict(ratio, target.at(size))]
        )
    header = [
        "Workload",
        "Entities",
        "Arrays",
        "EnTT view",
        "EnTT group",
        "Kiln",
        "Ratio",
        "Target",
    ]
    lines = [
        f"At {size:,} entities, dense takes {cost['kiln'] / cost['arrays']:.2f}× the arrays' time."
        for workload, size, cost in _in_order(figures)
        if workload == "dense" and floor is None
    ]
    return "\n".join([table(header, rows), *lines]) + "\n"


def wide_against_narrow(figures: Figures) -> str:
    rows = (
        [workload, f"{size:,}", number(cost["kiln"]), number(cost["wide"]), f"{ratio:.2f}×"]
        for workload, size, cost in _in_order(figures)
        for ratio in [cost["wide"] / cost["kiln"]]
    )
    return table(["Workload", "Entities", "9 components", "200 components", "Cost"], rows)


def growth(figures: Figures) -> str:
    def grows(workload: str, contender: str) -> str:
        small, large = (figures[workload, size].get(contender) for size in (100_000, 1_000_000))
        return f"{large / small:.2f}×" if small and large else ""

    workloads = dict.fromkeys(workload for workload, _, _ in _in_order(figures))
    rows = ([name, *(grows(name, c) for c in ("arrays", "view", "kiln"))] for name in workloads)
    return table(["Workload", "Arrays", "EnTT view", "Kiln"], rows)


def threads(figures: Figures) -> str:
    rows = []
    for (workload, _), cost in sorted(figures.items()):
        peer = "one" if "one" in cost else "tbb"
        name = "one thread" if peer == "one" else "oneTBB"
        ratio = f"{cost[peer] / cost['kiln']:.2f}× {name}" if "kiln" in cost else ""
        times = (cost[c] / 1000 if c in cost else None for c in ("one", "tbb", "kiln"))
        rows.append([workload, *map(number, times), ratio])
    return table(["Workload", "One thread", "oneTBB, two", "JobRunner, two", "Ratio"], rows)
