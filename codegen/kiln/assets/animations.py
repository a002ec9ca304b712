"""Names the animations of a sheet, and writes out the order of their frames."""

import re

from kiln.assets.json_values import objects, optional, required, whole, wrong
from kiln.assets.model import MOST_FRAMES, Animation
from kiln.base.diagnostics import Mistake, did_you_mean, listing, quote
from kiln.base.files import ELEMENTS, too_many
from kiln.base.json_tree import JsonObject

_DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")
_FILE_SUFFIX = re.compile(r"\.(png|jpe?g|gif|bmp|tga|webp|psd|svg|ase|aseprite)$", re.IGNORECASE)


def read_animations(
    root: JsonObject, meta: JsonObject, sheet: str, labels: list[str]
) -> dict[str, Animation]:
    """The whole sheet, its tags or lists of frames, and each frame whose name is still free."""
    named: dict[str, Animation] = {}
    steps = 0
    for tag in objects(meta, "frameTags"):
        name = required(tag, "name", str)
        if name in named:
            raise Mistake(tag.places["name"], f"two tags are named {quote(name)}", "rename one")
        named[name] = _tag(tag, len(labels))
        steps += len(named[name].columns)
        if steps > ELEMENTS:
            raise too_many(
                tag.location, "sheet", ELEMENTS, "frames in its tags", "repeat them less"
            )

    columns = {label: column for column, label in reversed(list(enumerate(labels)))}
    lists = optional(root, "animations", JsonObject) or JsonObject()
    for name in lists:
        named.setdefault(name, _listed(lists, name, columns))
    for column, label in enumerate(labels):
        if label:
            named.setdefault(_FILE_SUFFIX.sub("", label), Animation([column]))
    everything = Animation(list(range(len(labels))))
    return {sheet: everything} | {f"{sheet}/{name}": each for name, each in named.items()}


def _tag(tag: JsonObject, frames: int) -> Animation:
    first = whole(tag, "from", 0, MOST_FRAMES)
    last = whole(tag, "to", first, MOST_FRAMES)
    if last >= frames:
        hint = "export with Ignore Empty off, and with all the frames"
        raise wrong(tag, "to", f"one of the sheet's frames, which are 0 to {frames - 1}", hint)
    direction = optional(tag, "direction", str) or "forward"
    if direction not in _DIRECTIONS:
        raise wrong(
            tag, "direction", listing(_DIRECTIONS, "or"), did_you_mean(direction, _DIRECTIONS)
        )
    out = list(range(first, last + 1))
    if direction.endswith("reverse"):
        out.reverse()

    repeat = whole(tag, "repeat", 0, MOST_FRAMES, 0)
    if repeat * len(out) > MOST_FRAMES:
        raise too_many(tag.location, "tag", MOST_FRAMES, "frames", "repeat it less")
    if not direction.startswith("pingpong") or len(out) == 1:
        return Animation(out * max(repeat, 1), loops=repeat == 0)
    # A frame at either end is shown once as the direction changes. Each way counts as a repeat.
    there_and_back = out + out[-2:0:-1]
    if repeat == 0:
        return Animation(there_and_back)
    return Animation((there_and_back * repeat)[: repeat * (len(out) - 1) + 1], loops=False)


def _listed(lists: JsonObject, name: str, columns: dict[str, int]) -> Animation:
    labels = required(lists, name, list)
    if not labels or not all(isinstance(label, str) and label in columns for label in labels):
        raise wrong(lists, name, "a list of the names of this sheet's frames")
    return Animation([columns[label] for label in labels])
