"""A heap allocation that a system can reach."""

import re
from collections.abc import Iterator
from pathlib import Path

from kiln.tools.analyze.facts import Call
from kiln.tools.analyze.findings import Finding
from kiln.tools.analyze.program import calls_when_reached
from kiln.tools.analyze.usage import Usage

_ALLOCATORS = re.compile(
    r"(__builtin_)?(operator[ _]new(\[\])?|malloc|calloc|realloc|strn?dup)"
    r"|aligned_alloc|posix_memalign|memalign|v?asprintf|fopen|SDL_(malloc|calloc|realloc|strdup)"
    r"|std::basic_(string|file)buf::(overflow|open)"
)
# These allocate in code that is compiled into a library, where it cannot be followed.
_KNOWN = re.compile(
    r"std::basic_[io]?(string|f)stream::basic_\w+"
    r"|kiln::(save|load|Snapshot::Snapshot|JobRunner::JobRunner)|.*::World::World"
)
_HINT = (
    "keep the data in a resource, a kiln::Vector<T, N> or a kiln::String<N>, "
    "or do this outside the systems"
)


def check(usage: Usage) -> Iterator[Finding]:
    reported: set[tuple[Path, int]] = set()
    for function, chain in usage.program.in_systems.items():
        for call in calls_when_reached(function):
            line = call.at.file, call.at.line
            if line not in reported and _allocates(call):
                reported.add(line)
                message = f"'{call.name}' can allocate in a system: {chain.describe()}"
                yield Finding(call.at, message, _HINT, chain.notes())


def _allocates(call: Call) -> bool:
    if call.name == "std::random_device::random_device":
        return False  # it only puts a short word in a string
    return bool(_KNOWN.fullmatch(call.name)) or any(
        _ALLOCATORS.fullmatch(name) for name in (call.name, *call.leaves)
    )
