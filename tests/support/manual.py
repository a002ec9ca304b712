"""The fenced code in the README and the manual. Nothing here reads their prose."""

import re
from dataclasses import dataclass

import yaml

from support.paths import ROOT

FENCE = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
HEADING = re.compile(r"^## ", re.MULTILINE)


@dataclass(frozen=True)
class Block:
    language: str
    text: str
    line: int
    section: int


def blocks(page, *languages):
    """A page's blocks in those languages, in order. There must be one at least."""
    text = (ROOT / page).read_text(encoding="utf-8")
    found = []
    for fence in FENCE.finditer(text):
        if fence[1] in languages:
            before = text[: fence.start(2)]
            section = len(HEADING.findall(before))
            found.append(Block(fence[1], fence[2], before.count("\n") + 1, section))
    assert found, f"{page} has no block of {' or '.join(languages)}"
    return found


def texts(page, language):
    return [block.text for block in blocks(page, language)]


def tutorial_steps():
    """The reader's files as they stand after each section that has code.

    A block's first line is a comment that names the file to which it adds.
    """
    files, schema, steps = {}, {}, {}
    for block in blocks("docs/tutorial.md", "cpp", "yaml", "cmake"):
        label, text = block.text.split("\n", 1)
        name = re.fullmatch(r"(?://|#) (\S+)", label)[1]
        if name == "fuse.yaml":
            for key, value in yaml.safe_load(text).items():
                schema[key] = schema.get(key, {}) | value if isinstance(value, dict) else value
            files[name] = yaml.safe_dump(schema, sort_keys=False)
        else:
            files[name] = f"{files[name]}\n{text}" if name in files else text
        steps[block.section] = dict(files)
    return list(steps.values())
