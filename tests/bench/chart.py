"""Draws the chart that opens docs/performance.md."""

from __future__ import annotations

import math
from dataclasses import dataclass
from xml.sax.saxutils import escape

from measure import LARGE, SMALL, Figures
from targets import EITHER, ENTT, GROUPED, PLAIN, Side, speed_up

WIDTH, ROW, TOP, BOTTOM = 880, 27, 100, 44
LABELS_END, PLOT_START, PLOT_END = 335, 350, 830
LEAST, MOST = 1 / 12, 64
INK, GREY, RULE, FASTER, SLOWER = "#1f2328", "#59636e", "#d8dee4", "#1f6fb2", "#c8551b"


@dataclass(frozen=True)
class Bar:
    label: str
    workload: str
    size: int = SMALL
    ours: Side = PLAIN


SECTIONS = {
    "A whole frame of seven systems": [
        Bar("1,000,000 entities", "frame", LARGE),
        Bar("10,000 entities", "frame"),
        Bar("1,000 entities", "frame", 1_000),
        Bar("16 entities", "frame", 16),
    ],
    "One query, in a world of 10,000": [
        Bar("Every entity matches", "dense"),
        Bar("Scattered matches, with a group", "mixed", ours=GROUPED),
        Bar("Scattered matches, without one", "mixed"),
        Bar("Three queries, as 1% of the world changes", "churn 1%", ours=EITHER),
        Bar("Three queries, as 0.1% of it changes", "churn 0.1%", ours=EITHER),
    ],
    "One entity, in a world of 10,000": [
        Bar("Look up a component", "get"),
        Bar("Add and remove a component", "add+remove"),
        Bar("Create", "create"),
        Bar("Destroy", "destroy"),
    ],
}


def x_of(ratio: float) -> float:
    """The scale is logarithmic, so twice as fast and twice as slow are equally long."""
    share = math.log(min(max(ratio, LEAST), MOST) / LEAST, MOST / LEAST)
    return PLOT_START + share * (PLOT_END - PLOT_START)


def text(
    x: float, y: float, words: str, anchor: str = "start", fill: str = INK, more: str = ""
) -> str:
    place = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
    return f'<text {place} fill="{fill}"{more}>{escape(words)}</text>'


def draw_bar(y: float, label: str, ratio: float) -> list[str]:
    start, end = sorted((x_of(1), x_of(ratio)))
    factor = max(ratio, 1 / ratio)
    number = f"{factor:.0f}" if factor >= 10 else f"{factor:.1f}"
    colour = GREY if number == "1.0" else FASTER if ratio > 1 else SLOWER
    words = "the same" if number == "1.0" else f"{number}× as {'fast' if ratio > 1 else 'slow'}"
    size = f'width="{max(end - start, 1):.1f}" height="17"'
    return [
        text(LABELS_END, y, label, "end"),
        f'<rect x="{start:.1f}" y="{y - 13:.1f}" {size} fill="{colour}"/>',
        text(end + 7, y, words, fill=colour),
    ]


def draw(figures: Figures) -> str:
    bold = ' font-weight="bold"'
    parts = []
    y = TOP
    for heading, bars in SECTIONS.items():
        parts.append(f'<path d="M20 {y - 19}H{WIDTH - 20}" stroke="{RULE}"/>')
        parts.append(text(20, y, heading, more=bold))
        for bar in bars:
            y += ROW
            ratio = speed_up(figures[bar.workload, bar.size], bar.ours, ENTT)
            parts += draw_bar(y, bar.label, ratio)
        y += ROW + 8
    height = y - ROW + BOTTOM
    middle = x_of(1)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}"'
            f' width="{WIDTH}" font-family="sans-serif" font-size="14">',
            "<!-- Drawn by ./dev bench storage. -->",
            f'<rect width="{WIDTH}" height="{height}" fill="white"/>',
            text(
                20, 34, "Kiln's speed compared with EnTT at its best", more=f'{bold} font-size="19"'
            ),
            text(middle - 10, 70, "← EnTT is faster", "end", SLOWER),
            text(middle + 10, 70, "Kiln is faster →", fill=FASTER),
            *parts,
            f'<path d="M{middle:.1f} 56V{y - ROW + 4}" stroke="{INK}"/>',
            text(
                WIDTH - 20, height - 14, "Each doubling adds the same length to a bar.", "end", GREY
            ),
            "</svg>\n",
        ]
    )
