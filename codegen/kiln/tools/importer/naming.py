"""Names that a schema takes, as near to the originals as they can be."""

import itertools
import re
from collections.abc import Collection, Iterable

from kiln.base import limits
from kiln.schema.check import names
from kiln.schema.grammar import Kind

# A schema may take these, and would then lose the built-in type.
_BUILT_IN = frozenset({"button", "rng", "optional", "variant", "map", "set", "row", "entities"})


class DeclarationNames:
    def __init__(self, namespace: str) -> None:
        self._taken = {part.lower() for part in namespace.split("::")}

    def claim(self, qualified: str) -> str:
        """Its last part; or, if that is taken, with its scope in front."""
        parts = qualified.split("::")
        joined = "".join(part[:1].upper() + part[1:] for part in map(_stem, parts[-2:]))
        stem = _stem(parts[-1])
        options = itertools.chain(
            (parts[-1], joined, f"{stem}Data", stem.replace("_", "")),
            (f"Type{stem}{n}" for n in itertools.count(2)),
        )
        name = next(o for o in options if o.lower() not in self._taken and _is_declarable(o))
        self._taken.add(name.lower())
        return name


def member_names(
    given: Iterable[str], owner: str = "", reserved: Collection[str] = ()
) -> list[str]:
    """For the fields of `owner`, or without it for the values of an enum."""
    given = list(given)
    taken = {owner, *reserved, *(f"with_{name}" for name in given if owner)}
    chosen = []
    for name in given:
        stem = _stem(name)
        near = () if names.IDENTIFIER.fullmatch(name) or not name.isascii() else (stem,)
        options = itertools.chain(
            (name, *near, f"{stem}_value", stem.lower()),
            (f"value{n}_{stem}" for n in itertools.count(2)),
        )
        free = (o for o in options if o not in taken and (o == name or o not in given))
        chosen.append(next(o for o in free if not names.identifier_problem(o)))
        taken.add(chosen[-1])
    return chosen


def for_cpp_type(cpp: str) -> str:
    """`::gfx::Texture *` gives TexturePointer, and `std::vector<int>` VectorInt."""
    words = re.findall(r"\w+|\*", re.sub(r"\w*::|\bconst\b", "", cpp))
    return "".join("Pointer" if w == "*" else for_field(w) for w in words)[:60]


def for_field(name: str) -> str:
    """For a type that has no name of its own: `wall_side` gives WallSide."""
    return "".join(word[:1].upper() + word[1:] for word in _stem(name).split("_"))


def _stem(name: str) -> str:
    return names.ascii_stem(name)[: limits.NAME_LENGTH // 2] or "x"


def _is_declarable(name: str) -> bool:
    if name in _BUILT_IN or name.startswith("with_"):  # which may be the setter of its own field
        return False
    return not any(names.declaration_problem(name, kind) for kind in (Kind.COMPONENT, Kind.STRUCT))
