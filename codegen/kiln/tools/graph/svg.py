"""The little of SVG that the matrix and the history chart need."""

from collections.abc import Iterable
from html import escape

from kiln.tools.graph.diagram import plain

INK = "#22262b"
FAINT = "#d5d9de"
FONT_SIZE = 12


def width_of(text: str) -> int:
    """Generous, since the viewer chooses the font."""
    return round(sum(0.78 if c.isupper() or c in "mw" else 0.6 for c in text) * FONT_SIZE)


def element(tag: str, content: str = "", /, **attributes: object) -> str:
    """`content` is markup already."""
    pairs = (f' {key.replace("_", "-")}="{escape(str(v))}"' for key, v in attributes.items())
    return f"<{tag}{''.join(pairs)}>{content}</{tag}>"


def title(tooltip: str) -> str:
    return element("title", escape(plain(tooltip))) if tooltip else ""


def text(words: str, x: float, y: float, tooltip: str = "", **attributes: object) -> str:
    content = escape(plain(words)) + title(tooltip)
    return element("text", content, x=round(x), y=round(y), **attributes)


def box(x: float, y: float, width: float, height: float, fill: str, **attributes: object) -> str:
    return element("rect", x=x, y=y, width=width, height=height, fill=fill, **attributes)


def line(x1: float, y1: float, x2: float, y2: float) -> str:
    return element("line", x1=round(x1), y1=round(y1), x2=round(x2), y2=round(y2), stroke=FAINT)


def document(width: int, height: int, parts: Iterable[str]) -> str:
    content = "\n".join(["", box(0, 0, width, height, "white"), *parts, ""])
    picture = element(
        "svg",
        content,
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {width} {height}",
        font_family="Helvetica, Arial, sans-serif",
        font_size=FONT_SIZE,
        fill=INK,
    )
    return f"{picture}\n"
