"""A loop whose body returns a bool, as if that could stop it."""

from collections.abc import Iterator

from kiln.tools.analyze.findings import Finding
from kiln.tools.analyze.usage import Usage

_STOP = "to end the loop early, return kiln::Loop::stop or kiln::Loop::next; or else return nothing"
_PARALLEL = "return nothing: a parallel loop cannot end early, though `each` can, with kiln::Loop"


def check(usage: Usage) -> Iterator[Finding]:
    for _, call in usage.program.calls():
        if call.use and call.use.ignores_bool:
            message = f"'{call.use.method}' ignores the bool that its body returns"
            hint = _PARALLEL if call.use.method == "each_parallel" else _STOP
            yield Finding(call.at, message, hint)
