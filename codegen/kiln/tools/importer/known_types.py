"""The field types that stand for those of the standard library, Kiln, EnTT and flecs."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from kiln.base import limits
from kiln.tools.importer import values
from kiln.tools.importer.header import CppType, Tag
from kiln.tools.importer.schema_types import InexpressibleError, SchemaType, container

ENTITY = SchemaType("entity", values.null, "null")
_HANDLES = frozenset(
    {"entt::entity", "entt::basic_handle", "flecs::entity", "flecs::entity_view", "ecs_entity_t"}
)
_STRING = SchemaType("string", values.text(), '""', depth=1, owning=True, is_same=True, is_key=True)


@dataclass(frozen=True)
class Use:
    """A known type where a field names it."""

    tag: Tag
    kind: CppType
    type_of: Callable[[CppType], SchemaType]
    struct_of: Callable[[str, Mapping[str, SchemaType]], SchemaType]  # declares one, given a name

    def part(self, position: int = 0) -> SchemaType:
        part = self.type_of(self.kind.parts[position])
        if part.owning and not part.is_saved:
            raise InexpressibleError("its items are not")  # and may be move-only, too
        return part

    def parts(self) -> list[SchemaType]:
        return [self.part(position) for position in range(len(self.kind.parts))]

    @property
    def capacity(self) -> int:
        return self.kind.sizes[0]


def is_handle(kind: CppType, tag: Tag | None) -> bool:
    """Whether it is another framework's entity."""
    return not _HANDLES.isdisjoint([*kind.aliases, tag.name if tag else ""])


def array(kind: CppType, item: SchemaType) -> SchemaType:
    element, length = kind.parts[0], kind.sizes[0]
    if not 0 < length <= limits.RECORD_BYTES:
        raise InexpressibleError(f"a schema cannot hold an array of {length:,} items")
    write = values.array(item.write, item.implied, length, is_signed=element.kind == "signed")
    made = container(f"array<{item.text}; {length}>", [item], write, "[]")
    if element.cpp == "char":
        return made.noting(f"If it is text, string<{length - 1}> is handier, but has another size.")
    return replace(made, is_same=made.is_same and kind.kind != "array")


def _string(use: Use) -> SchemaType:
    if [part.canonical for part in use.kind.parts] != ["char"]:
        raise InexpressibleError("a schema's strings are UTF-8")
    return _STRING


def _vector_of(item: SchemaType) -> SchemaType:
    made = container(f"vector<{item.text}>", [item], values.items(item.write), "[]")
    return replace(made, owning=True)


def _vector(use: Use) -> SchemaType:
    made = _vector_of(use.part())
    has_allocator = len(use.kind.parts) > 1
    return replace(made, is_same=made.is_same and not has_allocator and made.text != "vector<bool>")


def _enum_set(use: Use) -> SchemaType:
    item = use.part()
    if not item.is_enum:
        return _vector_of(item).noting("Only your code now keeps its items distinct.")
    made = container(f"set<{item.text}>", [item], values.items(item.write, distinct=True), "[]")
    return replace(made, is_same=False)


def _pairs(use: Use) -> SchemaType:
    key, item = use.part(0), use.part(1)
    made = _vector_of(use.struct_of("Entry", {"key": key, "value": item}))
    return replace(made, is_same=False)


def _map(use: Use) -> SchemaType:
    key, item = use.part(0), use.part(1)
    if not key.is_key:
        return _pairs(use).noting("It is a vector, as a map's key is an integer, enum or string.")
    write = values.mapping(key.write, item.write)
    made = container(f"map<{key.text}; {item.text}>", [key, item], write, "{}")
    is_same = made.is_same and use.tag.name == "std::map" and len(use.kind.parts) == 2
    return replace(made, owning=True, is_same=is_same)


def _optional(use: Use) -> SchemaType:
    item = use.part()
    return container(f"optional<{item.text}>", [item], values.optional(item.write), "null")


def _variant(use: Use) -> SchemaType:
    parts = use.parts()
    names = [part.text.partition("<")[0] for part in parts]
    if len(set(names)) != len(names):
        raise InexpressibleError("a save could not tell two of its alternatives apart")
    if len(names) > limits.ALTERNATIVES:
        raise InexpressibleError(f"it has more than {limits.ALTERNATIVES} alternatives")
    write = values.variant([(name, part.write) for name, part in zip(names, parts, strict=True)])
    implied = None if parts[0].implied is None else f"{{{names[0]}: {parts[0].implied}}}"
    return container(f"variant<{'; '.join(part.text for part in parts)}>", parts, write, implied)


def _tuple(use: Use) -> SchemaType:
    parts = use.parts()
    if use.tag.name == "std::pair":
        return use.struct_of("Pair", dict(zip(("first", "second"), parts, strict=True)))
    return use.struct_of("Tuple", {f"item{at}": part for at, part in enumerate(parts)})


def _duration(use: Use) -> SchemaType:
    written = use.kind.cpp.removeprefix("::")
    return use.part().noting(f"This is the count() of a {written}.")


def _bits(use: Use) -> SchemaType:
    bits = next((bits for bits in (8, 16, 32, 64) if use.capacity <= bits), None)
    if bits is None:
        raise InexpressibleError("it has more bits than a u64")
    return SchemaType(f"u{bits}", values.integer(bits, is_signed=False), "0")


def _generator(use: Use) -> SchemaType:
    name = use.kind.aliases[-1] if use.kind.aliases else use.tag.name
    return SchemaType("rng").noting(f"This was a {name}, which gives other numbers.")


def _plain(text: str, part: values.Writer) -> Callable[[Use], SchemaType]:
    """One of Kiln's own structs."""

    def make(use: Use) -> SchemaType:
        write = values.record({m.id: (m.name, part) for m in use.tag.fields}, use.tag.default)
        return SchemaType(text, write, write(values.BLANK), is_same=True)

    return make


def _bounded_string(use: Use) -> SchemaType:
    text = f"string<{use.capacity}>"
    return replace(_STRING, text=text, write=values.text(use.capacity), owning=False)


def _bounded_vector(use: Use) -> SchemaType:
    item = use.part()
    write = values.items(item.write, use.capacity)
    return container(f"vector<{item.text}; {use.capacity}>", [item], write, "[]")


def _bounded_map(use: Use) -> SchemaType:
    key, item = use.part(0), use.part(1)
    if not key.is_key:
        raise InexpressibleError("a map's key is an integer, an enum or a string")
    write = values.mapping(key.write, item.write, use.capacity)
    return container(f"map<{key.text}; {item.text}; {use.capacity}>", [key, item], write, "{}")


def _enum_array(use: Use) -> SchemaType:
    key, item = use.parts()
    if not key.is_enum:
        raise InexpressibleError("its enum became a number")
    return container(f"array<{item.text}; {key.text}>", [key, item], values.unknown, None)


def _instead(make: Callable[[Use], SchemaType]) -> Callable[[Use], SchemaType]:
    """For a type that has no like in a schema, and becomes the nearest that can be saved."""

    def noted(use: Use) -> SchemaType:
        made = make(use)
        return replace(made, notes=(f"This was a {use.tag.name}.", *made.notes), is_same=False)

    return noted


KNOWN: dict[str, Callable[[Use], SchemaType]] = {
    "kiln::Entity": lambda _use: replace(ENTITY, is_same=True),
    "kiln::Vec2": _plain("vec2", values.f32),
    "kiln::ButtonState": _plain("button", values.truth),
    "kiln::Random": lambda _use: SchemaType("rng", is_same=True),
    "kiln::String": _bounded_string,
    "kiln::Vector": _bounded_vector,
    "kiln::Map": _bounded_map,
    "kiln::EnumArray": _enum_array,
    "kiln::EnumSet": _enum_set,
    "std::array": lambda use: array(use.kind, use.type_of(use.kind.parts[0])),
    "std::basic_string": _string,
    "std::basic_string_view": _instead(_string),
    "std::filesystem::path": _instead(lambda _use: _STRING),
    "std::vector": _vector,
    **dict.fromkeys(("std::deque", "std::list", "std::forward_list"), _instead(_vector)),
    **dict.fromkeys(("std::queue", "std::stack"), _instead(_vector)),
    **dict.fromkeys(("std::multiset", "std::unordered_multiset"), _instead(_vector)),
    **dict.fromkeys(("std::set", "std::unordered_set"), _instead(_enum_set)),
    "std::map": _map,
    "std::unordered_map": _instead(_map),
    **dict.fromkeys(("std::multimap", "std::unordered_multimap"), _instead(_pairs)),
    "std::optional": _optional,
    "std::variant": _variant,
    "std::monostate": lambda use: use.struct_of("Nothing", {}),
    **dict.fromkeys(("std::pair", "std::tuple"), _tuple),
    "std::atomic": _instead(Use.part),
    "std::bitset": _instead(_bits),
    "std::chrono::duration": _duration,
    **dict.fromkeys(
        ("std::mersenne_twister_engine", "std::linear_congruential_engine"), _generator
    ),
}
