"""The benchmarks' figures as Markdown tables of times and ratios."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from measure import Figures

WORKLOADS = [
    "dense",
    "mixed",
    "mixed, compacted",
    "rare",
    "get",
    "add+remove",
    "create",
    "bulk",
    "destroy",
    "churn 1%",
    "churn 0.1%",
    "snapshot",
    "bytes",
]

# Each contender's column.
STORAGE = {
    "arrays": "Arrays",
    "view": "EnTT view",
    "group": "EnTT group",
    "kiln": "Kiln",
    "grouped": "Kiln group",
}
FRAME = {
    "tables": "Tables",
    "group": "EnTT groups",
    "kiln": "Kiln, two prefabs",
    "added": "Kiln, four components added",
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
    for workload, size in sorted(figures, key=lambda key: (WORKLOADS.index(key[0]), key[1])):
        yield workload, size, figures[workload, size]


def storage(figures: Figures) -> str:
    rows = (
        [workload, f"{size:,}", *(number(cost.get(contender)) for contender in STORAGE)]
        for workload, size, cost in _in_order(figures)
    )
    return table(["Workload", "Entities", *STORAGE.values()], rows)


def frame(figures: Figures) -> str:
    rows = (
        [f"{size:,}", *(number(cost[contender]) for contender in FRAME)]
        for (workload, size), cost in sorted(figures.items())
        if workload == "frame"
    )
    return table(["Entities", *FRAME.values()], rows)


def against_entt(figures: Figures) -> str:
    def speed_ups(cost: dict[str, float]) -> Iterator[str]:
        best = min(cost["view"], cost["group"])
        for theirs, ours in (cost["view"], "kiln"), (best, "kiln"), (cost["group"], "grouped"):
            yield f"{number(theirs / cost[ours])}×"

    rows = ([name, f"{size:,}", *speed_ups(cost)] for name, size, cost in _in_order(figures))
    header = ["Against the view", "Against EnTT's best", "Group against group"]
    return table(["Workload", "Entities", *header], rows)


def compaction(figures: Figures) -> str:
    rows = (
        [f"{size:,}", number(cost["kiln"] * size / 1e6)]
        for (_, size), cost in sorted(figures.items())
    )
    return table(["Entities", "Milliseconds to compact"], rows)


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
