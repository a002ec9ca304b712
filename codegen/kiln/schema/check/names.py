"""Which names C++ can take, each considered alone. `clashes` compares them with each other."""

import functools
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from kiln.base import limits
from kiln.base.diagnostics import Report, a_or_an, quote
from kiln.schema.grammar import FIELD_TYPES, READABLE, Kind
from kiln.schema.model import Builtin, Namespace
from kiln.schema.read import Scalar

IDENTIFIER = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")

_RESERVED = re.compile(r"__|^_[A-Z]")
_DEVICE = re.compile(r"con|prn|aux|nul|com[0-9]|lpt[0-9]", re.IGNORECASE)
_MACRO_PREFIXES = ("KILN_", "SDL_", "SDLK_", "CATCH_", "INTERNAL_CATCH_")
_INNER_NAMESPACES = frozenset({"prefab", "list", "system", "schedule", "routine", "detail"})
_GENERATED = frozenset({"World", "Capacities", "Snapshot", "AnyPrefab", "on_added", "on_removed"})
_SYSTEM_MEMBERS = frozenset(
    {"run", "each", "each_parallel", "parallel_for", "get", "has", "count", "first", "holders"}
    | {"resource", "owner", "members", "events", "receive", "add", "remove", "link", "unlink"}
    | {"emit", "send", "create", "create_many", "destroy", "alive", "size", "dump"}
    | {"SystemBase", "Api", "core_", "rights_"}
)
_TYPE_WORDS = frozenset({"string", "array", "vector", *(x.value for x in Builtin if x.is_reserved)})


@functools.cache
def _listed(table: str) -> dict[str, str]:
    """The names in a file of reserved/, each with the heading that it stands under."""
    names: dict[str, str] = {}
    heading = ""
    text = (Path(__file__).parent / "reserved" / f"{table}.txt").read_text(encoding="ascii")
    for line in text.splitlines():
        if line.startswith("["):
            heading = line.strip("[]")
        elif not line.startswith("#"):
            names.update(dict.fromkeys(line.split(), heading))
    return names


def is_keyword(name: str) -> bool:
    return name in _listed("keywords")


def is_generated(name: str) -> bool:
    return name in _GENERATED or name in _INNER_NAMESPACES


def platform_macros(names: Iterable[str]) -> frozenset[str]:
    """Those that X11 or windows.h define. They are ordinary words, so they are allowed."""
    return frozenset(_listed("platform_macros").keys() & names)


def check_member(name: Scalar, noun: str, report: Report) -> None:
    """For a field, a parameter, an enum value or a child."""
    if problem := identifier_problem(name.text):
        _refuse(name, noun, problem, report)


def check_declaration(name: Scalar, kind: Kind, report: Report) -> None:
    if problem := declaration_problem(name.text, kind):
        _refuse(name, kind.value, problem, report)


def read_namespace(text: Scalar, report: Report) -> Namespace:
    parts = text.text.split("::")
    if len(parts) > limits.NAMESPACE_PARTS or not all(parts):
        hint = f"write up to {limits.NAMESPACE_PARTS} names with '::' between: studio::demo"
        report.error(text.location, f"{quote(text.text)} is not a namespace", hint)
        return tuple(filter(None, parts))[: limits.NAMESPACE_PARTS]
    start = 0
    for part in parts:
        if problem := _namespace_problem(part, is_outermost=start == 0):
            _refuse(text.part(start, start + len(part)), "namespace", problem, report)
        start += len(part) + len("::")
    return tuple(parts)


def identifier_problem(name: str) -> str | None:
    if not IDENTIFIER.fullmatch(name):
        return "a name has only ASCII letters, digits and '_', and does not begin with a digit"
    if len(name) > limits.NAME_LENGTH:
        return f"it is longer than the limit of {limits.NAME_LENGTH} characters"
    if _RESERVED.search(name):
        return "C++ reserves names that hold '__' or begin with '_' and a capital"
    if name.startswith(_MACRO_PREFIXES):
        return "a library's macros begin like this"
    reason = _listed("keywords").get(name) or _listed("macros").get(name)
    return f"it is {reason}" if reason else None


def _scope_problem(name: str) -> str | None:
    """For what becomes both a C++ scope and a file or folder."""
    if name in ("std", "kiln"):
        return f"it would hide the namespace {name}"
    if _DEVICE.fullmatch(name):
        return "Windows allows no file of this name"
    return identifier_problem(name)


def declaration_problem(name: str, kind: Kind) -> str | None:
    if kind.space == "type" and is_generated(name):
        return "Kiln generates something of this name in the same namespace"
    if (kind.space == "type" or kind is Kind.SYSTEM) and name in _SYSTEM_MEMBERS:
        return "every system has a member of this name"
    if kind is Kind.SYSTEM and name in _INNER_NAMESPACES:
        return f"it would hide the namespace {name} from every system"
    if kind in FIELD_TYPES and name in _TYPE_WORDS:
        return "it is a built-in type"
    if kind in READABLE and name == "Children":
        return "it is the built-in list of an entity's children"
    if kind is Kind.PREFAB and name == "any":
        return "'creates: any' means every prefab"
    return _scope_problem(name)


def _namespace_problem(name: str, is_outermost: bool) -> str | None:
    if is_generated(name) or (name == "type" and not is_outermost):
        return "Kiln generates something of this name in every namespace"
    if name in _SYSTEM_MEMBERS:
        return "every system has a member of this name"
    if is_outermost and name.startswith("_"):
        return "C++ reserves global names that begin with '_'"
    if is_outermost and name == "visit":
        return "it would hide std::visit from Kiln's runtime"
    if is_outermost and (reason := _listed("globals").get(name)):
        return f"it is {reason}"
    return _scope_problem(name)


def _refuse(name: Scalar, noun: str, problem: str, report: Report) -> None:
    other = _another_name(name.text, noun)
    report.error(
        name.location,
        f"{quote(name.text)} cannot name {a_or_an(noun)}: {problem}",
        f"choose another name, such as '{other}'" if other else "choose another name",
    )


def ascii_stem(name: str) -> str:
    """Its letters and digits, without accents, joined by underscores."""
    unaccented = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "_".join(re.findall("[A-Za-z0-9]+", unaccented))


def _another_name(name: str, noun: str) -> str | None:
    stem = ascii_stem(name)
    if not stem:
        return None
    word = "game" if noun == "namespace" else noun.split()[-1]
    if stem[0].isdigit():
        options = [f"{word}_{stem}"]
    elif stem != name:
        options = [stem, f"{stem}_{word}"]
    elif noun == "enum value":
        options = [stem.lower(), f"{stem}_{word}"]
    else:
        options = [f"{stem}{word.title()}" if stem[0].isupper() else f"{stem}_{word}"]
    return next((option for option in options if not identifier_problem(option)), None)
