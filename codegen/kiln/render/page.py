"""One generated file, before it is rendered."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from kiln.base.write import BANNER
from kiln.render import spelling
from kiln.schema import model

VERSION_CHECK = "detail/version.hpp"

_WORD = re.compile(r'"(?:\\.|[^"\\\n])*"|//.*|(\w+)')  # outside strings and comments


@dataclass(frozen=True)
class Page:
    namespace: model.Namespace
    file: str  # below the namespace's folder
    source: Path  # the YAML that it comes from
    template: str
    view: object  # the template's `it`
    includes: Collection[str]  # each with its brackets or quotes

    @staticmethod
    def of(
        declaration: model.Declaration, template: str, view: object, includes: Collection[str]
    ) -> Page:
        """The declaration's own header."""
        file, source = spelling.file_of(declaration), declaration.location.file
        return Page(declaration.namespace, file, source, template, view, includes)

    @property
    def path(self) -> str:
        return "/".join((*self.namespace, self.file))

    def text(self, body: str, platform_macros: frozenset[str]) -> str:
        return self._preamble() + _guarded(body, platform_macros)

    def _preamble(self) -> str:
        """The banner and the includes, which every file starts with."""
        source = "".join(letter if letter.isprintable() else "?" for letter in self.source.name)
        blocks = [f"{BANNER} from {source}. Do not edit."]
        if self.file.endswith(".hpp"):
            blocks[0] += "\n#pragma once"
        includes = set(self.includes)
        if self.file.endswith(".hpp") and self.file != VERSION_CHECK:
            includes.add(spelling.include(self.namespace, VERSION_CHECK))
        groups: dict[int, list[str]] = {}
        for include in sorted(includes):
            groups.setdefault(_group(include), []).append(f"#include {include}")
        blocks += ["\n".join(groups[group]) for group in sorted(groups)]
        return "\n\n".join(blocks) + "\n\n"


def _guarded(body: str, platform_macros: frozenset[str]) -> str:
    """Lets a name such as `None` compile in a file that includes X11 or windows.h first."""
    used = sorted(platform_macros.intersection(_WORD.findall(body))) if platform_macros else []
    if not used:
        return body
    hide = "".join(f'#pragma push_macro("{name}")\n#undef {name}\n' for name in used)
    restore = "".join(f'#pragma pop_macro("{name}")\n' for name in used)
    return f"// X11 or windows.h may have made macros of these names.\n{hide}\n{body}\n{restore}"


def _group(include: str) -> int:
    if include.startswith("<kiln/"):
        return 1
    return 0 if "." in include else 2
