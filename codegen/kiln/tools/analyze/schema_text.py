"""A schema file as text: finds a system's declarations in it, and edits them in place."""

import codecs
import copy
import json
import re
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from kiln.base.diagnostics import Location, Report
from kiln.base.text import LINE_END, UNDECODABLE
from kiln.base.write import write_file
from kiln.schema.read import source
from kiln.tools.analyze.findings import Edit

_ACCESS = ("reads", "writes", "changes")
_COMMENT = re.compile(r"(?:^|(?<=\s))#")
_Place: TypeAlias = tuple[int, int]  # a line and a column, from 0


class _UnsafeError(Exception):
    """The edit would change something else too, as through an anchor."""


class SchemaText:
    """Keeps every character that an edit does not concern, and the file's encoding."""

    def __init__(self, path: Path) -> None:
        self._path = path
        data = path.read_bytes()
        self._encoding: str = json.detect_encoding(data)
        if self._encoding in ("utf-16", "utf-32"):  # `save` would use this machine's byte order
            self._encoding += "-le" if data.startswith(codecs.BOM_LE) else "-be"
        self._errors = "surrogateescape" if "utf-8" in self._encoding else "surrogatepass"
        text = data.decode(self._encoding, self._errors)
        body = text.lstrip("\ufeff")
        self._mark = text.removesuffix(body)
        self._lines: list[str] = re.findall(rf"[^\r\n]*(?:{LINE_END})|[^\r\n]+", body)
        self._tree: Any = None

    def locate(self, edit: Edit) -> Location:
        """The name that the edit concerns or, failing that, its key or its system."""
        key, value = _entry(self._system(edit), edit.key)
        node = next((item for item in _items(value) if _names(item.value, edit.name)), key)
        if node is None:
            return edit.system.location
        line, column = _start(node)
        return Location(self._path, line + 1, column + 1, len(node.value))

    def apply(self, edit: Edit) -> bool:
        """False, with nothing changed, if the edit cannot be made without changing more."""
        before = list(self._lines)
        try:
            expected = _edited(self._data(), edit)
            self._make(edit)
            if _normal(self._data(), edit) == expected:
                return True
        except (_UnsafeError, yaml.YAMLError):
            pass
        self._lines, self._tree = before, None
        return False

    def save(self) -> None:
        text = self._mark + "".join(self._lines)
        write_file(self._path, text.encode(self._encoding, self._errors))

    # Reading

    def _clean(self) -> str:
        """As the schema's reader sees it, which keeps lines and columns."""
        text = re.sub("[\ud800-\udfff]", UNDECODABLE, "".join(self._lines))
        return source.clean_text(text, self._path, Report()) or ""

    def _data(self) -> Any:
        documents = yaml.load_all(self._clean(), Loader=source.LOADER)
        return next(each for each in documents if each)

    def _system(self, edit: Edit) -> Any:
        if self._tree is None:
            trees = yaml.compose_all(self._clean(), Loader=source.LOADER)
            self._tree = next((tree for tree in trees if tree.value), None)
        return _entry(_entry(self._tree, "systems")[1], edit.system.name)[1]

    # Editing. Each change to the text makes the tree stale, so every step finds its nodes anew.

    def _make(self, edit: Edit) -> None:
        key, value = _entry(self._system(edit), edit.key)
        if key is None:
            raise _UnsafeError
        if edit.name is None:
            self._remove_key(edit, edit.key)
            return
        if edit.to:
            has_target = _entry(self._system(edit), edit.to)[0] is not None
            if not has_target and self._is_merged(edit):
                raise _UnsafeError  # a new key would hide the merged one
            if not has_target and len(_items(value)) == 1:
                self._splice(_start(key), _end(key), edit.to)
            else:
                self._add(edit, edit.to)
        for each in _cleared_keys(edit):
            while self._remove_item(edit, each):
                pass

    def _is_merged(self, edit: Edit) -> bool:
        return _entry(self._system(edit), "<<")[0] is not None

    def _add(self, edit: Edit, to: str) -> None:
        system = self._system(edit)
        old_key, old = _entry(system, edit.key)
        item = next((each for each in _items(old) if _names(each.value, edit.name)), None)
        if item is None:
            raise _UnsafeError
        name = self._lines[item.start_mark.line][item.start_mark.column : item.end_mark.column]
        key, value = _entry(system, to)
        items = _items(value)
        if any(_names(each.value, edit.name) for each in items):
            return
        if key is None and system.flow_style:
            self._splice(_start(old_key), _start(old_key), f"{to}: [{name}], ")
        elif key is None:
            line, column = _start(old_key)
            while self._lines[line - 1].lstrip().startswith("#"):
                line -= 1  # the comment belongs to the old key
            if _is_block_list(old):
                self._insert_line(line, self._take_line(item))
            self._insert_line(
                line, " " * column + to + (":" if _is_block_list(old) else f": [{name}]")
            )
        elif _is_block_list(value):
            line, column = _start(items[-1])
            comment = self._take_line(item)[item.end_mark.column :] if _is_block_list(old) else ""
            self._insert_line(line + 1, self._lines[line][:column] + name + comment)
        elif isinstance(value, yaml.SequenceNode):
            line, column = _end(items[-1]) if items else (_end(value)[0], _end(value)[1] - 1)
            self._splice((line, column), (line, column), f", {name}" if items else name)
        elif items:
            self._splice(_end(value), _end(value), f", {name}]")
            self._splice(_start(value), _start(value), "[")
        else:
            self._splice(_start(value), _end(value), f" [{name}]")

    def _take_line(self, item: Any) -> str:
        """The line of a block list's item. Its comment goes with it."""
        number, column = _end(item)
        line = self._lines[number]
        body = line.rstrip("\r\n")
        self._lines[number] = body[:column] + line[len(body) :]
        return body

    def _remove_item(self, edit: Edit, key: str) -> bool:
        value = _entry(self._system(edit), key)[1]
        items = _items(value)
        index = next((n for n, each in enumerate(items) if _names(each.value, edit.name)), None)
        if index is None:
            return False
        if len(items) == 1:
            self._remove_key(edit, key)
        elif _is_block_list(value):
            line, column = _start(items[index])
            self._cut((line, self._lines[line].rfind("-", 0, column)), _end(items[index]))
        else:
            self._cut_from_flow([(_start(each), _end(each)) for each in items], index)
        return True

    def _remove_key(self, edit: Edit, name: str) -> None:
        system = self._system(edit)
        key, value = _entry(system, name)
        if self._is_merged(edit):  # without the key, the merged one would count
            self._cut(_end(key), _last(value), ": false" if name == "destroys" else ": []")
        elif system.flow_style:
            spans = [(_start(each), _last(content)) for each, content in system.value]
            self._cut_from_flow(spans, [each for each, _ in system.value].index(key))
        else:
            self._cut(_start(key), _last(value), "{}" if len(system.value) == 1 else "")

    def _cut_from_flow(self, spans: list[tuple[_Place, _Place]], index: int) -> None:
        """Removes one element of `[...]` or `{...}`, with the comma after it or else before it."""
        start, end = spans[index]
        rest = self._lines[end[0]][end[1] :]
        if comma := re.match(r"[ \t]*,([ \t]*(?=[^\s#]))?", rest):
            self._cut(start, (end[0], end[1] + comma.end()))
        elif index > 0:
            self._cut(spans[index - 1][1], end)
        else:
            self._cut(start, spans[1][0] if len(spans) > 1 else end)

    def _cut(self, start: _Place, end: _Place, replacement: str = "") -> None:
        """Removes a stretch but for the comments in it, and the lines that this leaves empty."""
        for number in range(end[0], start[0] - 1, -1):
            line = self._lines[number]
            body = line.rstrip("\r\n")
            first = start[1] if number == start[0] else len(body) - len(body.lstrip())
            comment = _COMMENT.search(body, first)
            last = comment.start() if comment else len(body)
            last = min(last, end[1]) if number == end[0] else last
            head, tail = body[:first] + (replacement if number == start[0] else ""), body[last:]
            if not head.strip():
                tail = tail.lstrip()
            elif tail.startswith("#"):
                head = head.rstrip() + " " * max(1, last - len(body[:last].rstrip()))
            if (head + tail).strip() or not body.strip():
                self._lines[number] = (head + tail if tail else head.rstrip()) + line[len(body) :]
            else:
                del self._lines[number]
        self._tree = None

    def _splice(self, start: _Place, end: _Place, text: str) -> None:
        line = self._lines[start[0]]
        self._lines[start[0]] = line[: start[1]] + text + line[end[1] :]
        self._tree = None

    def _insert_line(self, number: int, text: str) -> None:
        ending = self._lines[0][len(self._lines[0].rstrip("\r\n")) :]
        if not self._lines[number - 1].endswith(("\r", "\n")):
            self._lines[number - 1] += ending
            ending = ""
        self._lines.insert(number, text + ending)
        self._tree = None


def _entry(mapping: Any, name: str) -> tuple[Any, Any]:
    entries = mapping.value if isinstance(mapping, yaml.MappingNode) else ()
    return next(((key, value) for key, value in entries if key.value == name), (None, None))


def _items(value: Any) -> list[Any]:
    """One name may stand in place of a list."""
    if isinstance(value, yaml.SequenceNode):
        return list(value.value)
    return [value] if isinstance(value, yaml.ScalarNode) and value.value else []


def _names(text: str, qualified: str | None) -> bool:
    return qualified is not None and f"::{qualified}".endswith(f"::{text}")


def _is_block_list(node: Any) -> bool:
    return isinstance(node, yaml.SequenceNode) and not node.flow_style


def _start(node: Any) -> _Place:
    return node.start_mark.line, node.start_mark.column


def _end(node: Any) -> _Place:
    return node.end_mark.line, node.end_mark.column


def _last(node: Any) -> _Place:
    """A block list's own end lies past the comments that follow it."""
    return _end(node.value[-1] if _is_block_list(node) else node)


def _cleared_keys(edit: Edit) -> tuple[str, ...]:
    """A name may stand under several keys, and must leave all that are too strong."""
    if edit.key not in _ACCESS:
        return (edit.key,)
    return _ACCESS[_ACCESS.index(edit.to) + 1 if edit.to else 0 :]


def _normal(data: Any, edit: Edit) -> Any:
    """The file's content, with the lists of the edit's system as sets."""
    if edit.system.name not in data.get("systems", ()):
        raise _UnsafeError
    system = {}
    for key, value in (data["systems"][edit.system.name] or {}).items():
        if key not in (*_ACCESS, "watches", "emits", "creates", "destroys", "clones", "sorts"):
            system[key] = value
        elif names := {value} - {"", "false"} if isinstance(value, str) else set(value):
            system[key] = names
    return copy.deepcopy({**data, "systems": {**data["systems"], edit.system.name: system}})


def _edited(data: Any, edit: Edit) -> Any:
    """What the file must hold after the edit, and no more."""
    result = _normal(data, edit)
    system = result["systems"][edit.system.name]
    moved = {name for name in system.get(edit.key, ()) if _names(name, edit.name)}
    if edit.to and not any(_names(name, edit.name) for name in system.get(edit.to, ())):
        system[edit.to] = system.get(edit.to, set()) | moved
    for key in _cleared_keys(edit):
        kept = {name for name in system.pop(key, ()) if edit.name and not _names(name, edit.name)}
        if kept:
            system[key] = kept
    return result
