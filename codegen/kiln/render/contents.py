"""What a type holds, however deep, where that changes the C++ around it."""

from __future__ import annotations

from collections.abc import Callable
from weakref import WeakKeyDictionary

from kiln.schema import model

_Kind = model.Type | model.Record


class _Search:
    """Whether a type, or any within it, passes a test. It looks into each record once."""

    def __init__(self, test: Callable[[_Kind], bool]) -> None:
        self._test = test
        self._known: WeakKeyDictionary[model.Record, bool] = WeakKeyDictionary()

    def __call__(self, kind: _Kind) -> bool:
        if self._test(kind):
            return True
        if not isinstance(kind, model.Record):
            return isinstance(kind, model.Container) and any(map(self, kind.parts()))
        if kind not in self._known:
            self._known[kind] = any(self(field.type) for field in kind.fields)
        return self._known[kind]


def _may_have_any_layout(kind: _Kind) -> bool:
    if isinstance(kind, model.Container):
        return kind.cpp.startswith("std::") and kind.keyword() != "array"
    return isinstance(kind, model.UserType)


holds_user_type = _Search(lambda kind: isinstance(kind, model.UserType))
owns_memory = _Search(lambda kind: isinstance(kind, model.Container) and kind.owns_memory)
needs_lenient_offsets = _Search(_may_have_any_layout)
