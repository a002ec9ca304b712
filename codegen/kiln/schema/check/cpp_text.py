"""Checks the only text that a schema puts into C++ as code: `cpp:` and `include:`."""

import re
from collections.abc import Iterator

from kiln.base import limits
from kiln.base.diagnostics import Location, quote
from kiln.schema.check import names
from kiln.schema.check.scope import Symbol
from kiln.schema.read import Scalar

_PATH = re.compile(r"(?:[A-Za-z]:)?/?[\w.+@ -]+(?:/[\w.+@ -]+)*")
_TOKEN = re.compile(r"::|-?\w+|\S", re.ASCII)
_FUNDAMENTAL = (
    *("signed", "unsigned", "short", "long", "int", "bool", "float", "double", "void"),
    *("char", "wchar_t", "char8_t", "char16_t", "char32_t"),
)
# A type is matched as a string of one letter for each token.
_LETTERS = {
    **dict.fromkeys(_FUNDAMENTAL, "f"),
    **dict.fromkeys(("const", "volatile"), "c"),
    **dict.fromkeys(("struct", "class", "enum", "union"), "s"),
    **{symbol: symbol for symbol in "<>(),*&"},
    **dict.fromkeys(("true", "false"), "0"),
    "::": ":",
}
_TYPE = r"c?(?:f{1,4}|s?:?nA?(?::nA?)*)c?(?:\*c?)*"
_ARGUMENT = rf"(?:{_TYPE}&{{0,2}}(?:\(\*\)P|P)?|0)"
_LIST = rf"(?:{_ARGUMENT}(?:,{_ARGUMENT})*)?"
_TEMPLATE_ARGUMENTS = re.compile(f"<{_LIST}>")
_PARAMETERS = re.compile(rf"\({_LIST}\)")
_WHOLE = re.compile(rf"{_TYPE}(?:\(\*\)P)?")
_FIRST_NAME = re.compile(r"(?<![\w:])[A-Za-z_]\w*")
_LONGEST = 1000


def is_type(text: str) -> bool:
    return bool(_WHOLE.fullmatch(_outline(text)))


def is_header(path: str) -> bool:
    return len(path) <= _LONGEST and bool(_PATH.fullmatch(path))


def read_type(symbol: Symbol) -> str:
    scope, keys = symbol.scope, symbol.keys
    hint = 'write a C++ type, such as cpp: "glm::vec2"; a header of yours can name a harder one'
    if "cpp" not in keys and not keys.damaged:
        symbol.refuse("has no 'cpp:'", hint)
    word = scope.shape.word(keys.get("cpp"), "a C++ type", hint)
    if word is None:
        return ""
    text = " ".join(word.text.split())
    outline = _outline(text)
    if not is_type(text):
        scope.report.error(word.location, f"{quote(text)} does not look like a C++ type", hint)
    elif text == "void" or outline.endswith("c") or ("c" in outline and "*" not in outline):
        message = f"a field of type {quote(text)} could not be assigned"
        scope.report.error(word.location, message, "name a type that can be copied")
    else:
        _check_not_hidden(word, symbol)
    return text


def _check_not_hidden(word: Scalar, symbol: Symbol) -> None:
    """The text is compiled inside the schema's namespace, where the schema's names come first."""
    report = symbol.scope.report
    for name in _FIRST_NAME.findall(word.text):
        hint = f"write the name in full, beginning with '::': ::{name}"
        if names.is_generated(name):
            report.error(word.location, f"a generated name would hide the C++ name '{name}'", hint)
        for title, at in _rivals(name, symbol):
            message = f"{title} would hide the C++ name '{name}'"
            report.clash(word.location, message, hint, at, "it is declared here")


def _rivals(name: str, symbol: Symbol) -> Iterator[tuple[str, Location]]:
    own = symbol.scope.unit.namespace
    enclosing = [own[:length] for length in range(1, len(own) + 1)]
    for unit, scope in symbol.scope.context.scopes.items():
        if any(unit.namespace[: len(outer) + 1] == (*outer, name) for outer in enclosing):
            yield f"the namespace '{unit.name}'", unit.location
        for other in scope.own(name) if unit.namespace in enclosing else ():
            if other is not symbol and other.kind.space == "type":
                yield other.title, other.key.location


def read_includes(symbol: Symbol) -> tuple[str, ...]:
    paths = []
    shape, hint = symbol.scope.shape, "write it as glm/vec2.hpp or <string>"
    items = shape.items(symbol.keys.get("include"))
    for word in filter(None, (shape.word(item, "a header's path", hint) for item in items)):
        path = word.text.replace("\\", "/")
        if path[0] + path[-1] in ("<>", '""'):
            path = path[1:-1]
        if is_header(path):
            paths.append(path)
        else:
            message = f"{quote(word.text)} does not look like a header's path"
            symbol.scope.report.error(word.location, message, hint)
    return tuple(dict.fromkeys(paths))


def _letter(token: str) -> str:
    if token in _LETTERS:
        return _LETTERS[token]
    if names.IDENTIFIER.fullmatch(token):
        return "?" if names.is_keyword(token) else "n"
    return "0" if re.fullmatch(r"-?[0-9]\w*", token, re.ASCII) else "?"


def _outline(text: str) -> str:
    """Its letters, with each well-formed `<...>` shrunk to A and each `(...)` to P."""
    letters = "".join(map(_letter, _TOKEN.findall(text))) if len(text) <= _LONGEST else "?"
    for _ in range(limits.NESTING):
        letters = _PARAMETERS.sub("P", _TEMPLATE_ARGUMENTS.sub("A", letters))
    return letters
