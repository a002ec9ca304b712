"""The types that every schema has, each with all that the generator knows about it.

Other code asks for a type's family (`Builtin`, `StringType`, `SequenceType`, `MapType` or
`VariantType`), and takes the rest from here. So a new member of a family is one class below, and
its place in `CONTAINERS`.
"""

import enum
import re
from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from kiln.schema.read.nodes import Node, Scalar, Sequence

T = TypeVar("T")  # `model.Type`, which is made of these and of a schema's own types

_PARAMETER = re.compile(r"\b[A-Z]\b")
_COUNT_BYTES = 4
_HANDLE_BYTES = 32  # of a standard container, without what it owns

UNBOUNDED = 1 << 30  # the capacity of a container that has none of its own


class Facts(NamedTuple):
    cpp: str
    size: int  # in bytes
    tiled: str  # the type of property that suits it
    packed: str  # for `struct`, how a pack holds it; empty for what a pack holds as a record


class Builtin(enum.Enum):
    BOOL = "bool"
    I8 = "i8"
    I16 = "i16"
    I32 = "i32"
    I64 = "i64"
    U8 = "u8"
    U16 = "u16"
    U32 = "u32"
    U64 = "u64"
    F32 = "f32"
    F64 = "f64"
    VEC2 = "vec2"
    ENTITY = "entity"
    BUTTON = "button"
    RNG = "rng"

    @property
    def facts(self) -> Facts:
        return _FACTS[self]

    @property
    def is_reserved(self) -> bool:
        """Otherwise a schema may have a type of this name, which then wins."""
        return self not in (Builtin.BUTTON, Builtin.RNG)

    @property
    def is_integer(self) -> bool:
        return self.value.startswith(("i", "u"))


_FACTS = {
    Builtin.BOOL: Facts("bool", 1, "bool", "?"),
    Builtin.I8: Facts("std::int8_t", 1, "int", "b"),
    Builtin.I16: Facts("std::int16_t", 2, "int", "h"),
    Builtin.I32: Facts("std::int32_t", 4, "int", "i"),
    Builtin.I64: Facts("std::int64_t", 8, "int", "q"),
    Builtin.U8: Facts("std::uint8_t", 1, "int", "B"),
    Builtin.U16: Facts("std::uint16_t", 2, "int", "H"),
    Builtin.U32: Facts("std::uint32_t", 4, "int", "I"),
    Builtin.U64: Facts("std::uint64_t", 8, "int", "Q"),
    Builtin.F32: Facts("float", 4, "float", "f"),
    Builtin.F64: Facts("double", 8, "float", "d"),
    Builtin.VEC2: Facts("kiln::Vec2", 8, "class", ""),
    Builtin.ENTITY: Facts("kiln::Entity", 8, "object", "I"),
    Builtin.BUTTON: Facts("kiln::ButtonState", 2, "class", ""),
    Builtin.RNG: Facts("kiln::Random", 8, "int", "Q"),
}


@dataclass(frozen=True)
class Container(Generic[T]):
    """A type with parameters, whose arguments are its leading fields.

    In its patterns, `N` stands for a size and any other capital letter for a type.
    """

    form: ClassVar[str]  # the pattern by which a schema writes it
    example: ClassVar[str]
    cpp: ClassVar[str]  # a pattern
    descriptor: ClassVar[str]  # a pattern for its `kiln::detail::Type`
    header: ClassVar[str]  # for both of those
    code: ClassVar[int]  # in a save: its `kiln::detail::Shape`
    owns_memory: ClassVar[bool] = False

    @classmethod
    def keyword(cls) -> str:
        return cls.form.partition("<")[0]

    @classmethod
    def parameters(cls) -> list[str]:
        return _PARAMETER.findall(cls.form)

    def parts(self) -> list[T]:
        """The types among its arguments."""
        return [given for letter, given in self._arguments().items() if letter != "N"]

    def fill(self, pattern: str, write: Callable[[T], str]) -> str:
        words = {k: str(v) if k == "N" else write(v) for k, v in self._arguments().items()}
        return _PARAMETER.sub(lambda letter: words[letter[0]], pattern)

    def size(self, size_of: Callable[[T], int], /) -> int:
        """In bytes, without padding."""
        raise NotImplementedError

    def _arguments(self) -> dict[str, Any]:
        values = (getattr(self, field.name) for field in fields(self))
        return dict(zip(self.parameters(), values, strict=False))


@dataclass(frozen=True)
class StringType(Container[Any]):
    capacity: int  # in bytes of UTF-8

    form = "string<N>"
    example = "string<16>"
    cpp = "kiln::String<N>"
    descriptor = "string_type<N>"
    header = "<kiln/string.hpp>"
    code = 6

    def size(self, _size_of: Callable[[Any], int], /) -> int:
        return self.capacity + _COUNT_BYTES

    def misfit(self, text: str) -> tuple[str, str] | None:
        """If it cannot hold the text, a message and a hint."""
        if any(c == "\0" or "\ud800" <= c <= "\udfff" for c in text):
            return "a string cannot hold a NUL or half a surrogate pair", "remove it"
        if (size := len(text.encode())) > self.capacity:
            message = (
                f"this text takes {size} bytes, and string<{self.capacity}> holds {self.capacity}"
            )
            return message, f"shorten it, or use string<{size}>"
        return None


@dataclass(frozen=True)
class StdStringType(StringType):
    capacity: int = UNBOUNDED

    form = example = "string"
    cpp = "std::string"
    descriptor = "std_string_type"
    header = "<kiln/detail/values/std_string_type.hpp>"
    owns_memory = True

    def size(self, _size_of: Callable[[Any], int], /) -> int:
        return _HANDLE_BYTES


@dataclass(frozen=True)
class SequenceType(Container[T]):
    """Up to `capacity` items of one type. Its value is a `model.ListValue`."""

    element: T
    capacity: int

    is_resizable: ClassVar[bool] = True  # or else it always has all its items

    def size(self, size_of: Callable[[T], int], /) -> int:
        if self.owns_memory:
            return _HANDLE_BYTES
        return size_of(self.element) * self.capacity + (_COUNT_BYTES if self.is_resizable else 0)

    @staticmethod
    def items_in(node: Node) -> list[Node] | None:
        """The items of a value as a schema writes it; None if that is not the form of one."""
        return node.items if isinstance(node, Sequence) else None

    @staticmethod
    def initialiser(items: list[str]) -> str:
        """A value in C++."""
        return "{" + ", ".join(items) + "}"

    @staticmethod
    def shown(items: list[Any]) -> Any:
        """A value in the JSON of `kiln show`."""
        return items


class ArrayType(SequenceType[T]):
    form = "array<T; N>"
    example = "array<i32; 4>"
    cpp = "std::array<T, N>"
    descriptor = "array_type<T, N>"
    header = "<array>"
    code = 7
    is_resizable = False

    @staticmethod
    def initialiser(items: list[str]) -> str:
        return "{{" + ", ".join(items) + "}}" if items else "{}"


class VectorType(SequenceType[T]):
    form = "vector<T; N>"
    example = "vector<i32; 4>"
    cpp = "kiln::Vector<T, N>"
    descriptor = "vector_type<T, N>"
    header = "<kiln/vector.hpp>"
    code = 8


@dataclass(frozen=True)
class StdVectorType(VectorType[T]):
    capacity: int = UNBOUNDED

    form = "vector<T>"
    example = "vector<i32>"
    cpp = "std::vector<T>"
    descriptor = "std_vector_type<T>"
    header = "<kiln/detail/values/std_vector_type.hpp>"
    owns_memory = True

    def fill(self, pattern: str, write: Callable[[T], str]) -> str:
        if self.element is Builtin.BOOL and pattern in (self.cpp, self.descriptor):
            return super().fill(pattern, lambda _: "kiln::Bool")
        return super().fill(pattern, write)


@dataclass(frozen=True)
class OptionalType(SequenceType[T]):
    capacity: int = 1

    form = "optional<T>"
    example = "optional<i32>"
    cpp = "std::optional<T>"
    descriptor = "optional_type<T>"
    header = "<kiln/detail/values/optional_type.hpp>"
    code = 11

    @staticmethod
    def items_in(node: Node) -> list[Node] | None:
        return [] if isinstance(node, Scalar) and node.is_null else [node]

    @staticmethod
    def shown(items: list[Any]) -> Any:
        return items[0] if items else None


@dataclass(frozen=True)
class EnumArrayType(ArrayType[T]):
    """Its items are in the order of the values of `key`, which is an enum."""

    key: T

    form = "array<T; E>"
    example = "array<i32; Item>"
    cpp = "kiln::EnumArray<E, T>"
    descriptor = "enum_array_type<E, T>"
    header = "<kiln/enum_array.hpp>"
    code = 14

    def _arguments(self) -> dict[str, Any]:
        return {"T": self.element, "E": self.key}


class SetType(SequenceType[T]):
    form = "set<E>"
    example = "set<Item>"
    cpp = "kiln::EnumSet<E>"
    descriptor = "set_type<E>"
    header = "<kiln/enum_set.hpp>"
    code = 15

    def size(self, _size_of: Callable[[T], int], /) -> int:
        return (self.capacity + 7) // 8


@dataclass(frozen=True)
class MapType(Container[T]):
    """Its value is a `model.MapValue`."""

    key: T
    element: T
    capacity: int

    form = "map<K; T; N>"
    example = "map<Item; i32; 4>"
    cpp = "kiln::Map<K, T, N>"
    descriptor = "map_type<K, T, N>"
    header = "<kiln/detail/values/map_type.hpp>"
    code = 13

    def size(self, size_of: Callable[[T], int], /) -> int:
        if self.owns_memory:
            return _HANDLE_BYTES
        return (size_of(self.key) + size_of(self.element)) * self.capacity + _COUNT_BYTES


@dataclass(frozen=True)
class StdMapType(MapType[T]):
    capacity: int = UNBOUNDED

    form = "map<K; T>"
    example = "map<string; i32>"
    cpp = "std::map<K, T>"
    descriptor = "std_map_type<K, T>"
    header = "<kiln/detail/values/std_map_type.hpp>"
    owns_memory = True


@dataclass(frozen=True)
class VariantType(Container[T]):
    """Its value is a `model.Alternative`. In its patterns, `T` stands for all of them."""

    alternatives: tuple[T, ...]

    form = "variant<T>"
    example = "variant<Burn; Slow>"
    cpp = "std::variant<T>"
    header = "<kiln/detail/values/variant_type.hpp>"
    code = 12

    def parts(self) -> list[T]:
        return list(self.alternatives)

    def fill(self, pattern: str, write: Callable[[T], str]) -> str:
        joint = ", " if pattern == self.cpp else "; "
        return pattern.replace("T", joint.join(map(write, self.alternatives)))

    def size(self, size_of: Callable[[T], int], /) -> int:
        return max(map(size_of, self.alternatives)) + 1


CONTAINERS: tuple[type[Container[Any]], ...] = (
    StringType,
    StdStringType,
    ArrayType,
    EnumArrayType,
    VectorType,
    StdVectorType,
    OptionalType,
    SetType,
    MapType,
    StdMapType,
    VariantType,
)
