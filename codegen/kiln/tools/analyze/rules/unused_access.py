"""A system declares something that it never uses, or writes that it only reads."""

import functools
from collections.abc import Iterator, Sequence

from kiln.base.diagnostics import Note
from kiln.schema import model
from kiln.tools.analyze.findings import Edit, Finding
from kiln.tools.analyze.schema_text import SchemaText
from kiln.tools.analyze.usage import CREATES, EMITS, Level, Touch, Usage

_COST = "it keeps other systems from running beside this one"
_WATCH_COST = "the world keeps a copy of it for this system, and compares the two on each run"
_SORT_COST = "the world reserves a buffer for it"
_SPAWNS_A_ROOM = ("rooms::Atlas::spawn", "rooms::Atlas::resume", "tiles::set")


def check(usage: Usage) -> Iterator[Finding]:
    text_of = functools.cache(SchemaText)
    for system, touches in usage.of_system.items():
        if _lends_itself_to_unseen_code(system, usage):
            continue
        checker = _Checker(system, touches, text_of(system.location.file))
        for level in (Level.READS, Level.WRITES, Level.CHANGES):
            for store in getattr(system, level.key):
                yield from checker.access(store, level)
        yield from checker.watches()
        yield from checker.emits()
        if not _spawns_rooms(system, usage):
            yield from checker.creates()
        yield from checker.switches()


def _spawns_rooms(system: model.System, usage: Usage) -> bool:
    """That needs `creates: any`, and names no prefab."""
    reached = usage.program.reach(usage.program.runs[system])
    return any(function.name in _SPAWNS_A_ROOM for function in reached)


def _lends_itself_to_unseen_code(system: model.System, usage: Usage) -> bool:
    """A helper in a prebuilt library, or in an excluded file, may use anything."""
    program = usage.program
    selves = {(f"{run.id}/this", 1) for run in program.runs[system]}
    for function in program.reach(program.runs[system]):
        for call in (each for each in function.calls if each.callee and not program.callees(each)):
            if any(not selves.isdisjoint(terms) for terms in call.passed.values()):
                return True
            lent = (each.at.line for each in function.calls if each.name == "kiln::Access::Access")
            if call.at.line in lent:
                return True
    return False


class _Checker:
    def __init__(self, system: model.System, touches: Sequence[Touch], text: SchemaText) -> None:
        self._system = system
        self._touches = touches
        self._text = text

    def access(self, store: model.Store, declared: Level) -> Iterator[Finding]:
        touches = [touch for touch in self._touches if touch.subject is store]
        used = max((touch.level for touch in touches), default=Level.NONE)
        if used >= declared:
            return
        if declared is Level.READS and store in self._system.watches:
            return  # it may stand under `watches:` alone, and is reported there
        neediest = max(touches, key=lambda touch: touch.needs, default=None)
        needs = max(used, neediest.needs if neediest else Level.NONE)
        if needs is Level.WRITES and isinstance(store, model.Component) and store.is_flag:
            needs = Level.CHANGES  # a flag cannot stand under `writes:`
        fault = ("never uses it", "only reads it", "never adds or removes it")[used]
        hint = f"move it to '{used.key}:'" if used else "remove it"
        notes: tuple[Note, ...] = ()
        if neediest and neediest.needed_at and needs > used:
            change = "take it as const" if used else "take it out of the kiln::Access"
            hint = f"{change} in the C++, and then {hint}"
            notes = (
                Note(neediest.needed_at, f"this asks for more of '{store.name}' than it uses"),
            )
        edit = Edit(self._system, declared.key, store.qualified_name, needs.key if needs else None)
        yield Finding(
            self._text.locate(edit),
            f"system '{self._system.name}' has '{store.name}' under '{declared.key}:', but {fault}",
            hint if isinstance(store, model.Table) else f"{hint}: {_COST}",
            notes,
            edit if needs < declared else None,
        )

    def watches(self) -> Iterator[Finding]:
        for store in self._system.watches:
            touches = [touch for touch in self._touches if touch.subject is store]
            if any(touch.watches for touch in touches):
                continue
            only_reads = bool(touches) and store in self._system.reads
            to = "reads" if only_reads else None
            edit = Edit(self._system, "watches", store.qualified_name, to)
            yield Finding(
                self._text.locate(edit),
                f"system '{self._system.name}' has '{store.name}' under 'watches:', "
                "but never asks what changed",
                ("move it to 'reads:'" if only_reads else "remove it") + f": {_WATCH_COST}",
                edit=edit,
            )

    def emits(self) -> Iterator[Finding]:
        emitted = {touch.subject for touch in self._touches if touch.method in EMITS}
        for event in self._system.emits:
            if event not in emitted:
                yield self._unused("emits", event, "never emits it")

    def creates(self) -> Iterator[Finding]:
        made = {touch.subject for touch in self._touches if touch.method in CREATES}
        # An empty entity and a transaction need some `creates:`, whichever it is.
        needs_one = None in made or any(t.method == "kiln::Transaction" for t in self._touches)
        if self._system.creates_any:
            if not made and not needs_one:
                yield self._unused("creates", None, "never creates anything")
        elif not needs_one or not made.isdisjoint(self._system.creates):
            for prefab in self._system.creates:
                if prefab not in made:
                    yield self._unused("creates", prefab, "never creates it")

    def switches(self) -> Iterator[Finding]:
        called = {touch.method for touch in self._touches}
        if self._system.destroys and "destroy" not in called:
            yield self._unused("destroys", None, "never destroys anything")
        if self._system.clones and "clone" not in called:
            yield self._unused("clones", None, "never clones anything")
        if self._system.sorts and "each_sorted" not in called:
            yield self._unused("sorts", None, "never calls each_sorted", _SORT_COST)

    def _unused(
        self, key: str, subject: model.Declaration | None, fault: str, cost: str = _COST
    ) -> Finding:
        edit = Edit(self._system, key, subject.qualified_name if subject else None)
        what = f"'{subject.name}' under '{key}:'" if subject else f"'{key}:'"
        message = f"system '{self._system.name}' has {what}, but {fault}"
        return Finding(self._text.locate(edit), message, f"remove it: {cost}", edit=edit)
