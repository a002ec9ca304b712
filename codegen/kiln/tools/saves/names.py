"""Which of a new schema's names a saved one becomes, by the rules of runtime/save/src/names.cpp."""

from __future__ import annotations

import enum
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from typing import Protocol, TypeVar

_MOST_GUESSES = 100_000  # pairs of names
_LIKELY = 0.6


class Name(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def was(self) -> tuple[str, ...]: ...


_N = TypeVar("_N", bound=Name)


class _Claim(enum.IntEnum):
    NOTHING, SAME_NAME, RENAMED, SAME_HISTORY = range(4)


def match(saved: Sequence[_N], present: Sequence[_N], merging: bool = False) -> dict[_N, _N]:
    """What each saved name becomes, if anything. With `merging`, several may become one."""
    bearers: dict[str, list[_N]] = {}
    for each in present:
        for name in (each.name, *each.was):
            bearers.setdefault(name, []).append(each)

    found: dict[_N, _N] = {}
    sources: dict[_N, _N] = {}
    for old in saved:
        claims = {new: _claim(new, old) for new in bearers.get(old.name, ())}
        if not claims:
            continue
        new = max(claims, key=claims.__getitem__)
        if new in sources and not merging:
            if _claim(new, sources[new]) >= claims[new]:
                continue
            del found[sources[new]]
        found[old], sources[new] = new, old
    return found


def _claim(new: Name, old: Name) -> _Claim:
    if new.name == old.name and set(new.was) & set(old.was):
        return _Claim.SAME_HISTORY
    if old.name in new.was:
        return _Claim.RENAMED
    return _Claim.SAME_NAME if new.name == old.name else _Claim.NOTHING


def guess_renames(
    saved: Sequence[_N],
    present: Sequence[_N],
    found: dict[_N, _N],
    likeness: Callable[[_N, _N], float],
) -> dict[_N, _N]:
    """For names that were not found, the new ones that they probably are.

    `likeness` is what their contents say for it, from -1 to 1. Spelling and place say the rest.
    """
    taken = set(found.values())
    lost = [(at, old) for at, old in enumerate(saved) if old not in found]
    added = [(at, new) for at, new in enumerate(present) if new not in taken]
    if len(lost) * len(added) > _MOST_GUESSES:
        return {}
    scores = {
        (old, new): SequenceMatcher(None, old.name.lower(), new.name.lower()).ratio()
        + 0.6 * likeness(old, new)
        + (0.3 if old_at == new_at else 0)
        + (0.3 if len(lost) == len(added) == 1 else 0)
        for old_at, old in lost
        for new_at, new in added
    }
    guesses: dict[_N, _N] = {}
    for old, new in sorted(scores, key=scores.__getitem__, reverse=True):
        if scores[old, new] >= _LIKELY and old not in guesses and new not in taken:
            guesses[old] = new
            taken.add(new)
    return guesses
