"""A clock, unseeded randomness or another source of differences that a system can reach."""

import re
from collections.abc import Iterator

from kiln.base.diagnostics import Note
from kiln.tools.analyze.facts import Call, Function, StaticUse
from kiln.tools.analyze.findings import Finding
from kiln.tools.analyze.program import Chain, calls_when_reached
from kiln.tools.analyze.usage import Usage

_SEEDED = "keep a generator's state in a resource, and seed it when the game starts"
_SOURCES = (
    (
        r"std::chrono::\w+::now|time|clock|clock_gettime|gettimeofday|timespec_get|timeGetTime"
        r"|SDL_Get(Ticks\w*|PerformanceCounter)|glfwGetTime|QueryPerformanceCounter"
        r"|GetTickCount(64)?|mach_absolute_time|__rdtscp?|__builtin_ia32_rdtscp?",
        "reads a clock",
        "count ticks in a resource, or put the time into one before the schedule runs",
    ),
    (
        r"rand|random|[dlm]rand48|arc4random\w*|getrandom|getentropy|std::random_shuffle"
        r"|std::random_device::(operator\(\)|_M_getval)",
        "draws random numbers that the world does not seed",
        _SEEDED,
    ),
    (
        r"std::unordered_\w+::c?begin",
        "walks an unordered container, whose order differs between libraries",
        "use an ordered container, or sort the keys first",
    ),
)
# IEEE 754 fixes the results of sqrt, floor, fmod and their like, but not of these.
_INEXACT = re.compile(
    r"(?:std::|__builtin_)?(a?(?:sin|cos|tan)h?|sincos|atan2|hypot|exp2?|expm1|log(?:2|10|1p)?|pow"
    r"|cbrt|erfc?|[lt]gamma)[fl]?"
)
_EXACT_FORMS = {
    "sin": "kiln::math::sin",
    "cos": "kiln::math::cos",
    "sincos": "kiln::math::sin and cos",
    "tan": "kiln::math::sin(x) / kiln::math::cos(x)",
    "asin": "kiln::math::atan2(x, std::sqrt(1 - x * x))",
    "acos": "kiln::math::atan2(std::sqrt(1 - x * x), x)",
    "atan": "kiln::math::atan2(x, 1)",
    "atan2": "kiln::math::atan2",
    "hypot": "kiln::math::length",
}
_ENGINE = re.compile(r"std::(\w+_engine)::\1")
_WITHOUT_STATE = re.compile(r"std::(\w*mutex|once_flag)")


def check(usage: Usage) -> Iterator[Finding]:
    reported: set[tuple[object, ...]] = set()
    # What an observer works out is never part of a hash or a replay.
    runs = (run for system, its in usage.program.runs.items() if not system.observer for run in its)
    for function, chain in usage.program.reach(runs).items():
        for call in calls_when_reached(function):
            if usage.program.bodies(call.callee):
                continue  # the user's own `random` or `time` is judged by its body
            if fault := _fault_of(call, function):
                what, hint = fault
                if (key := (call.at.file, call.at.line, what)) not in reported:
                    reported.add(key)
                    message = f"'{call.name}' {what}, in a system: {chain.describe()}"
                    yield Finding(call.at, message, hint, chain.notes())
        for static in function.statics if function.kind != "static" else ():
            if (
                _varies(static, usage)
                and (use := (chain.describe(), static.declared)) not in reported
            ):
                reported.add(use)
                yield _static_finding(static, chain)


def _fault_of(call: Call, function: Function) -> tuple[str, str] | None:
    # Kiln times its systems, but never lets that decide anything.
    names = (call.name,) if call.name.startswith("kiln::") else (call.name, *call.leaves)
    for pattern, what, hint in _SOURCES:
        if any(re.fullmatch(pattern, name) for name in names):
            return what, hint
    if inexact := next(filter(None, map(_INEXACT.fullmatch, names)), None):
        form = _EXACT_FORMS.get(inexact[1])
        hint = f"use {form}" if form else "use a table, or only + - * /, std::sqrt and the calls"
        return "may round differently on another platform", f"{hint} from <kiln/math.hpp>"
    if _ENGINE.fullmatch(call.name) and call.arity == 0:
        is_member = function.scope.rpartition("::")[2] == function.name.rpartition("::")[2]
        if not is_member and not any(each.name.endswith("::seed") for each in function.calls):
            return "makes a generator that is never seeded", _SEEDED
    return None


def _varies(static: StaticUse, usage: Usage) -> bool:
    if static.type == "text":  # `const char* names[]` lacks its second const by habit
        return static.mutable and f"{static.id}/static" in usage.pointers.written
    return static.mutable and not _WITHOUT_STATE.fullmatch(static.type)


def _static_finding(static: StaticUse, chain: Chain) -> Finding:
    declared = (Note(static.declared, "it is declared here"),)
    return Finding(
        static.at,
        f"the mutable static '{static.name}' is used in a system: {chain.describe()}",
        "make it const, or move it into a resource, which hashes, saves and snapshots cover",
        (*(declared if static.declared != static.at else ()), *chain.notes()),
        declared=static.declared,
    )
