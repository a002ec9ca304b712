"""How many systems and components a schema had at each commit."""

import math
import os
import posixpath
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from kiln.base.diagnostics import Report
from kiln.base.errors import CommandError
from kiln.base.text import decode
from kiln.schema.read import source
from kiln.tools.graph import markdown, svg
from kiln.tools.graph.diagram import READS, WRITES

_WIDTH, _HEIGHT = 760, 340
_LEFT, _RIGHT, _TOP, _BOTTOM = 48, 630, 48, 292


@dataclass(frozen=True)
class Revision:
    commit: str
    date: str
    subject: str
    systems: int
    components: int  # flags too


def read(schema: Path, import_dirs: Sequence[Path]) -> list[Revision]:
    """Oldest first, one for each commit that changed the schema or what it imports.

    Old versions are only counted, not checked: the language may have been another then.
    """
    schema = schema.resolve()
    top = Path(_git(schema.parent, "rev-parse", "--show-toplevel").rstrip("\n")).resolve()
    own = schema.relative_to(top).as_posix()
    renames = _git(
        top, "log", "--follow", "--name-only", "--format=", "-z", "--", f":(literal){own}"
    )
    names = list(dict.fromkeys(filter(None, (name.strip("\n") for name in renames.split("\0")))))
    if not names:
        raise CommandError(f"'{schema}' has never been committed, so it has no history")
    folders = [Path(os.path.relpath(folder.resolve(), top)).as_posix() for folder in import_dirs]
    patterns = ["*.yaml", "*.yml", *(f":(literal){name}" for name in names)]
    log = _git(top, "log", "--first-parent", "--reverse", "--format=%h %cs %s", "--", *patterns)

    revisions = []
    earlier: list[dict[str, Any]] = []
    command = ["git", "cat-file", "--batch"]
    with subprocess.Popen(command, cwd=top, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as git:
        files = _Files(git, folders)
        for commit, date, subject in (line.split(" ", 2) for line in log.split("\n") if line):
            now = files.schema_at(commit, names)
            if now and now != earlier:
                counts = _count(now, "systems"), _count(now, "components") + _count(now, "flags")
                revisions.append(Revision(commit, date, subject, *counts))
                earlier = now
    if not revisions:
        raise CommandError(f"no committed version of '{schema}' can be read as YAML")
    return revisions


class _Files:
    def __init__(self, git: subprocess.Popen[bytes], import_dirs: list[str]) -> None:
        self._git = git
        self._import_dirs = import_dirs
        self._parsed: dict[bytes, dict[str, Any]] = {}

    def schema_at(self, commit: str, names: list[str]) -> list[dict[str, Any]]:
        """The root and its imports, or nothing if one of them is damaged."""
        found: dict[str, dict[str, Any]] = {}
        wanted = [names]
        while wanted:
            for name in wanted.pop():
                if name in found:
                    break
                if (content := self._read(commit, name)) is not None:
                    found[name] = content
                    wanted += self._imports(name, content)
                    break
        return list(found.values()) if all(found.values()) else []

    def _imports(self, name: str, content: dict[str, Any]) -> Iterator[list[str]]:
        listed = content.get("import", [])
        for entry in listed if isinstance(listed, list) else [listed]:
            file = str(entry.get("file") if isinstance(entry, dict) else entry)
            folders = [posixpath.dirname(name), *self._import_dirs]
            yield [posixpath.normpath(posixpath.join(folder, file)) for folder in folders]

    def _read(self, commit: str, name: str) -> dict[str, Any] | None:
        assert self._git.stdin and self._git.stdout
        if "\n" in name or name.startswith(("../", "/")):
            return None
        self._git.stdin.write(os.fsencode(f"{commit}:{name}\n"))
        self._git.stdin.flush()
        heading = self._git.stdout.readline().split()
        if not heading[-1].isdigit():
            return None
        data = self._git.stdout.read(int(heading[-1]) + 1)[:-1]
        if heading[0] not in self._parsed:
            self._parsed[heading[0]] = _parse(data)
        return self._parsed[heading[0]]


def _parse(data: bytes) -> dict[str, Any]:
    text = source.clean_text(decode(data), Path(), Report())
    try:
        content = next(filter(None, yaml.load_all(text or "", Loader=source.LOADER)), {"empty": ""})
    except yaml.YAMLError:
        return {}
    return content if isinstance(content, dict) else {}


def _count(files: list[dict[str, Any]], section: str) -> int:
    sections = (file.get(section) or () for file in files)
    return sum(1 if isinstance(each, str) else len(each) for each in sections)


def _git(folder: Path, *words: str) -> str:
    try:
        done = subprocess.run(["git", *words], cwd=folder, capture_output=True, check=False)
    except FileNotFoundError as error:
        raise CommandError("--history needs git, and there is none on PATH", status=2) from error
    if done.returncode != 0:
        said = done.stderr.decode(errors="replace").strip().removeprefix("fatal: ")
        raise CommandError(f"--history cannot read the git log of '{folder}': {said}")
    return os.fsdecode(done.stdout)


def to_markdown(revisions: Sequence[Revision]) -> str:
    rows = ([r.date, r.commit, str(r.systems), str(r.components), r.subject] for r in revisions)
    return markdown.table(["Date", "Commit", "Systems", "Components", "Subject"], rows)


def to_svg(revisions: Sequence[Revision], title: str) -> str:
    most = max(1, *(max(each.systems, each.components) for each in revisions))
    step = next(n * 10**power for power in range(9) for n in (1, 2, 5) if n * 10**power * 6 >= most)
    ceiling: int = math.ceil(most / step) * step
    spacing = (_RIGHT - _LEFT) / max(len(revisions) - 1, 1)
    xs = [_LEFT + number * spacing for number in range(len(revisions))]

    def y_of(count: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * count / ceiling

    parts = [svg.text(title, 16, 28, font_size=15, font_weight="bold")]
    for count in range(0, ceiling + 1, step):
        parts.append(svg.line(_LEFT, y_of(count), _RIGHT, y_of(count)))
        parts.append(svg.text(str(count), _LEFT - 8, y_of(count) + 4, text_anchor="end"))
    for number in range(0, len(revisions), math.ceil(90 / spacing)):
        for row, words in enumerate((revisions[number].date, revisions[number].commit)):
            parts.append(svg.text(words, xs[number], _BOTTOM + 20 + row * 15, text_anchor="middle"))

    series = [
        ("components", READS.colour, [each.components for each in revisions]),
        ("systems", WRITES.colour, [each.systems for each in revisions]),
    ]
    label_y = 0.0
    for name, colour, counts in sorted(series, key=lambda each: -each[2][-1]):
        points = [(round(x), round(y_of(count))) for x, count in zip(xs, counts, strict=True)]
        path = f"M{points[0][0]} {points[0][1]}" + "".join(f"H{x}V{y}" for x, y in points[1:])
        parts.append(svg.element("path", d=path, fill="none", stroke=colour, stroke_width=2))
        for (x, y), each in zip(points, revisions, strict=True):
            tooltip = svg.title(f"{each.commit} {each.subject}")
            parts.append(svg.element("circle", tooltip, cx=x, cy=y, r=3, fill=colour))
        label_y = max(points[-1][1] + 4, label_y + 15)
        parts.append(svg.text(f"{counts[-1]} {name}", xs[-1] + 10, label_y, fill=colour))
    return svg.document(_WIDTH, _HEIGHT, parts)
