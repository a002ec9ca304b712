"""The types that every schema has, each with all that the generator knows about it.

Other code asks whether a type is a `Builtin`, a `StringType` or a `SequenceType`, and takes the
rest from here. So a new container is one class below, and its place in `CONTAINERS`.
"""

import enum
import re
from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from kiln.schema.read.nodes import Node, Sequence

T = TypeVar("T")  # `model.Type`, which is made of these and of a schema's own types

_PARAMETER = re.compile(r"\b[A-Z]\b")
_COUNT_BYTES = 4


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

    @property
    def facts(self) -> Facts:
        return _FACTS[self]

    @property
    def is_reserved(self) -> bool:
        """Otherwise a schema may have a type of this name, which then wins."""
        return self is not Builtin.BUTTON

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
    header: ClassVar[str]
    code: ClassVar[int]  # in a save: its `kiln::detail::Shape`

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
class SequenceType(Container[T]):
    """Up to `capacity` items of one type. Its value is a `model.ListValue`."""

    element: T
    capacity: int

    is_resizable: ClassVar[bool] = True  # or else it always has all its items

    def size(self, size_of: Callable[[T], int], /) -> int:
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


CONTAINERS: tuple[type[Container[Any]], ...] = (StringType, ArrayType, VectorType)
