"""A number that changes when a saved place in a body may have come to mean something else."""

import ast
import hashlib

from kiln.schema import script_tree as tree

# Named here, since `ast.dump` differs between versions of Python.
_NAMES = ("id", "attr", "arg")
_LISTS = ("body", "orelse", "args", "keywords", "values", "ops", "targets")


def fingerprint(parsed: list[ast.stmt], body: tree.Block) -> int:
    """Comments, blank lines, spacing and redundant brackets do not count."""
    parts: list[object] = []
    for node in (node for statement in parsed for node in ast.walk(statement)):
        parts += [type(node).__name__, *(getattr(node, name, None) for name in _NAMES)]
        lists = (getattr(node, name, None) for name in _LISTS)
        parts += [len(items) for items in lists if isinstance(items, list)]
        if isinstance(node, ast.Constant):
            parts.append(node.value)
    parts += map(tree.can_stop, tree.walk(body))  # which a variable's type has a say in
    return int.from_bytes(hashlib.sha256(ascii(parts).encode()).digest()[:8], "big")
