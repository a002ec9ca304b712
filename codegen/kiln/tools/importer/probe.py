"""Has the compiler try each type that stays C++, doing to it what the generated code will do.

No trait tells: a type's name may be private, its header may lean on another, and a class that
holds a vector of move-only items claims to be copyable.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from kiln.tools.extractor import tool
from kiln.tools.importer.compiler import Compiler

_FLAGS = ("-std=c++20", "-ferror-limit=0", "-ftemplate-backtrace-limit=0", "-fno-caret-diagnostics")
_ERROR = re.compile(r"^(?=.*\berror: )", re.MULTILINE)
_PLACE = re.compile(r"^<(name|make|move|copy) (\d+)>:", re.MULTILINE)
_FAULTS = {
    "name": "cannot be named outside its own code",
    "make": "has no default constructor",
    "move": "cannot be assigned",
    "copy": "claims to be copyable and is not",
}
_INCOMPLETE = "holds a type that is declared but not defined"
# It leaves its namespace open.
_USES = """
#line 1 "<kiln>"
#include <kiln/detail/values/user_type.hpp>
namespace kiln_probe {
template <class T> struct Holder { T value{}; };
template <class T> void make() { Holder<T> holder{}; }
template <class T> void move(Holder<T>& to, T& from) {
  T moved(static_cast<T&&>(from));
  to.value = static_cast<T&&>(moved);
}
template <class T> void copy(Holder<T>& to, const Holder<T>& from) {
  if constexpr (kiln::detail::holds_copyable<T>() && std::is_copy_assignable_v<Holder<T>>) {
    to = from;
  }
}
"""


@dataclass(frozen=True)
class Spelling:
    """One way to write an entry of `types`."""

    type: str  # the same for every way
    cpp: str
    includes: tuple[str, ...]
    is_standard: bool = False  # it needs only the standard library

    @property
    def keys(self) -> tuple[object, object, object]:
        """A fault may lie in the type, in this name for it, or in its headers."""
        return self.type, (self.type, self.cpp), frozenset(self.includes)


class Verdicts:
    """What the compiler has said so far."""

    def __init__(self, compiler: Compiler) -> None:
        self._compiler = compiler.with_flags(*_FLAGS, f"-idirafter{compiler.base}")
        self._faults: dict[object, str] = {}  # by a spelling's keys
        self.is_unsure = False  # the compiler could not be asked
        self._passed: list[set[Spelling]] = []

    def fault(self, spelling: Spelling) -> str:
        """It completes "The type ...". Empty if none is known."""
        known = (self._faults.get(key) for key in spelling.keys)
        return next(filter(None, known), "")

    def accept(self, spellings: Iterable[Spelling]) -> bool:
        """If not, at least one of them now has a fault."""
        # The world's header includes every list, and each type's header only its own.
        together = sorted(dict.fromkeys(spellings), key=lambda each: each.is_standard)
        groups: dict[tuple[str, ...], list[Spelling]] = {}
        for each in together:
            if not each.is_standard:
                groups.setdefault(each.includes, []).append(each)
        if together and not self._try(together):
            return False
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return len(groups) < 2 or all(list(pool.map(self._try, groups.values())))

    def _try(self, spellings: Sequence[Spelling]) -> bool:
        if set(spellings) in self._passed:
            return True
        try:
            self._compiler.check("\n".join(_source(spellings)))
        except tool.ParseError as error:
            if self._blame(spellings, str(error)):
                return False
            self.is_unsure = True
        self._passed.append(set(spellings))
        return True

    def _blame(self, spellings: Sequence[Spelling], said: str) -> bool:
        """False if the fault is none of theirs, as when the flags name an absent platform."""
        before, *errors = _ERROR.split(said)
        if not errors:
            return False
        if not _PLACE.search(errors[0]):
            if "<kiln>:1:" in before or errors[0].startswith("<kiln>:1:"):
                return False
            # The headers themselves are at fault, and what follows may be only an echo of that.
            found = re.findall(r"<include (\d+)>", before + errors[0].partition("\n")[0])
            message = errors[0].partition("error: ")[2].partition("\n")[0]
            _, _, includes = spellings[int(found[0]) if found else 0].keys
            self._faults[includes] = f"needs a header that does not compile alone ({message})"
            return True
        blamed = set()
        for error in errors:
            if (place := _PLACE.search(error)) and place[2] not in blamed:
                blamed.add(place[2])
                whole, name, _ = spellings[int(place[2])].keys
                is_incomplete = "incomplete type" in error.partition("\n")[0]
                fault = _INCOMPLETE if is_incomplete else _FAULTS[place[1]]
                self._faults[name if place[1] == "name" else whole] = fault
        return True


def _source(spellings: Sequence[Spelling]) -> Iterator[str]:
    for at, each in enumerate(spellings):
        yield f'#line 1 "<include {at}>"'
        yield from (f"#include <{name}>" for name in sorted(each.includes))
    yield _USES
    for at, each in enumerate(spellings):
        yield f'#line 1 "<name {at}>"\nusing T{at} = {each.cpp};'
    for step in ("make", "move", "copy"):
        for at in range(len(spellings)):
            yield f'#line 1 "<{step} {at}>"\nauto {step}{at} = &{step}<T{at}>;'
    yield "}\n"
