"""Pretty-printers for Kiln. In gdb: `source kiln_gdb.py`.

They only read memory and never call into the program, so they work on a core dump too. Values are
decoded through the runtime's own tables of fields, so nothing here knows any schema.
"""

from __future__ import annotations

import itertools
import json
from collections.abc import Iterable, Iterator, Sequence

import gdb

Children = Iterator[tuple[str, "str | gdb.Value"]]

MOST_ITEMS = 200  # shown of one list or array
MOST_LETTERS = 1 << 20
NONE = 0xFFFF_FFFF
UNBOUNDED = 1 << 30  # the capacity of a standard container
SEARCH_DEPTH = 2  # how far inside a variable's members a world is looked for


# The runtime's containers


def name_of(kind: gdb.Type) -> str:
    return kind.strip_typedefs().unqualified().tag or ""


def referent(value: gdb.Value) -> gdb.Value:
    """What a pointer or a reference leads to, or else the value itself."""
    indirect = (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
    return value.referenced_value() if value.type.strip_typedefs().code in indirect else value


def data_fields(value: gdb.Value) -> list[gdb.Field]:
    """A struct's bases and its members that are not static."""
    kind = value.type.strip_typedefs()
    fields = kind.fields() if kind.code == gdb.TYPE_CODE_STRUCT else []
    return [field for field in fields if hasattr(field, "bitpos")]


def members(value: gdb.Value) -> Iterator[gdb.Value]:
    return (value[field] for field in data_fields(value))


def pointer_and_size(view: gdb.Value) -> tuple[gdb.Value, int]:
    """Of a span, a string_view or a Buffer, whatever the standard library calls the two."""
    pointer, size = members(view)
    if pointer.type.strip_typedefs().code != gdb.TYPE_CODE_PTR:
        pointer, size = size, pointer
    return pointer, int(next(members(size), size))


def items(view: gdb.Value) -> Iterator[gdb.Value]:
    pointer, size = pointer_and_size(view)
    return (pointer[index] for index in range(size))


def item(view: gdb.Value, index: int) -> gdb.Value:
    return pointer_and_size(view)[0][index]


def text(view: gdb.Value) -> str:
    pointer, size = pointer_and_size(view)
    return pointer.string("utf-8", "replace", size) if size else ""


def has_bit(bitset: gdb.Value, index: int) -> bool:
    return bool(int(item(bitset["words_"], index // 64)) >> index % 64 & 1)


def address_in(values: gdb.Value, index: int) -> int:
    return int(values["first_"]) + index * int(values["stride_"])


def chain(chains: gdb.Value, first: int) -> Iterator[int]:
    node = first
    for _ in range(MOST_ITEMS):
        yield node
        node = int(item(chains["links"], node)["next"])
        if node == first:
            return


# Values, through their tables of fields


def read(address: int, cpp_type: str) -> gdb.Value:
    return gdb.Value(address).cast(gdb.lookup_type(cpp_type).pointer()).dereference()


def read_bytes(address: int, size: int) -> bytes:
    return bytes(gdb.selected_inferior().read_memory(address, size)) if size else b""


def read_integer(address: int, size: int, signed: bool = False) -> int:
    name = {1: "char", 2: "short", 4: "int", 8: "long long"}[size]
    number = int(read(address, f"unsigned {name}"))
    return number - (1 << size * 8) if signed and number >> size * 8 - 1 else number


def handle_text(number: int, generation: int) -> str:
    return f"#{number - 1}.{generation}" if number else "null"


def quoted(address: int, size: int) -> str:
    return json.dumps(read_bytes(address, size).decode("utf-8", "replace"), ensure_ascii=False)


def braces(parts: Iterator[str]) -> str:
    shown = list(itertools.islice(parts, MOST_ITEMS))
    return "{" + ", ".join(shown) + ("...}" if len(shown) == MOST_ITEMS else "}")


def describe(table: gdb.Value, address: int) -> str:
    """The value at an address, as its kiln::detail::Type says to read it."""
    shape = str(table["shape"]).rpartition(":")[2]
    size = int(table["size"])
    if shape in ("record", "routine"):
        return braces(
            f"{text(field['name'])} = {describe(field['type'], address + int(field['offset']))}"
            for field in items(table["fields"])
        )
    if int(table["container"]):
        return describe_items(table, shape, address)
    if shape == "variant":
        return describe_held(table, address)
    if shape == "entity":
        return handle_text(read_integer(address, 4), read_integer(address + 4, 4))
    if shape == "floating":
        return str(read(address, "float" if size == 4 else "double"))
    if shape == "opaque":
        return f"<{text(table['name'])} at {address:#x}>"
    number = read_integer(address, size, signed=shape == "signed_integer")
    if shape == "boolean":
        return "true" if number else "false"
    if shape == "row":
        return row_text(table, number)
    return enumerator_text(table, number) if shape == "enumeration" else str(number)


def enumerator_text(table: gdb.Value, bits: int) -> str:
    names, size, first = table["enumerators"], int(table["size"]), int(table["numbers"])
    numbers: Sequence[int] = range(pointer_and_size(names)[1])
    if first:
        numbers = [read_integer(first + index * size, size) for index in numbers]
    return text(item(names, numbers.index(bits))) if bits in numbers else str(bits)


def row_text(table: gdb.Value, row_id: int) -> str:
    """The keys are in the static variable of the function that gives the row's table."""
    if row_id == 0:
        return "null"
    function = gdb.block_for_pc(int(table["table"]))
    for symbol in function or ():
        if symbol.type and name_of(symbol.type) == "kiln::detail::Table":
            edition = symbol.value()["edition_"].dereference()
            slots, count = pointer_and_size(edition["by_key"]["slots_"])
            slot = (row_id ^ row_id >> 32) % count
            while int(slots[slot]["id"]) not in (0, row_id):
                slot = (slot + 1) % count
            if int(slots[slot]["id"]):
                return text(item(edition["keys"], int(slots[slot]["position"])))
    return f"<row {row_id:#x}>"


def describe_held(table: gdb.Value, address: int) -> str:
    """The standard libraries put a variant's index just after the room for its alternatives."""
    alternatives = list(items(table["alternatives"]))
    room = max(int(each["type"]["size"]) for each in alternatives)
    index = read_integer(address + room + -room % int(table["alignment"]), 1)
    if index >= len(alternatives):
        return "<no value>"
    held = alternatives[index]
    return f"{{{text(held['name'])} = {describe(held['type'], address)}}}"


def describe_items(table: gdb.Value, shape: str, address: int) -> str:
    element = table["element"].dereference()
    if shape == "set":
        names = enumerate(items(element["enumerators"]))
        return braces(text(x) for n, x in names if read_integer(address + n // 8, 1) >> n % 8 & 1)
    places = item_addresses(table, shape, address)
    if places is None:
        return f"<{shape} at {address:#x}>"
    if shape == "string" and isinstance(places, range):
        return quoted(places.start, min(len(places), MOST_LETTERS))
    if shape == "map":
        key, value = items(element["fields"])
        return braces(
            f"[{describe(key['type'], at)}] = {describe(value['type'], at + int(value['offset']))}"
            for at in places
        )
    shown = (describe(element, at) for at in places)
    if shape == "enum_array":
        keys = items(table["key"]["enumerators"])
        return braces(f"{text(key)} = {each}" for key, each in zip(keys, shown, strict=True))
    return next(shown, "null") if shape == "optional" else braces(shown)


def item_addresses(table: gdb.Value, shape: str, address: int) -> Iterable[int] | None:
    """None for a standard container that is not laid out as libstdc++'s is."""
    layout, count = table["layout"], int(table["capacity"])
    stride, word = int(table["element"]["size"]), gdb.lookup_type("void").pointer().sizeof
    if count != UNBOUNDED:
        if count_size := int(layout["count_size"]):
            count = min(count, read_integer(address + int(layout["count_offset"]), count_size))
        first = address + int(layout["items_offset"])
        return range(first, first + count * stride, stride)

    def word_at(start: int, index: int) -> int:
        return read_integer(start + index * word, word)

    def in_order(node: int) -> Iterator[int]:
        """A node has a colour, a parent and two children, and then its entry."""
        if node:
            yield from in_order(word_at(node, 2))
            yield node + 4 * word
            yield from in_order(word_at(node, 3))

    first, second, size = word_at(address, 0), word_at(address, 1), int(table["size"])
    if shape == "vector":
        return range(first, second, stride)
    if shape == "string":
        return range(first, first + second) if size > 3 * word else None
    return in_order(word_at(address, 2)) if size == 6 * word else None


class Core:
    """A world's state."""

    def __init__(self, core: gdb.Value) -> None:
        self.core = core
        self.table = core["entities"]

    def handle(self, slot: int) -> str:
        return handle_text(slot + 1, int(item(self.table["generations_"], slot)))

    def is_alive(self, slot: int, generation: int) -> bool:
        return (
            0 <= slot < int(self.table["capacity_"])
            and has_bit(self.table["alive_"], slot)
            and int(item(self.table["generations_"], slot)) == generation
        )

    def alive_words(self) -> Iterator[int]:
        return map(int, items(self.table["alive_"]["words_"]))

    def size(self) -> int:
        return sum(word.bit_count() for word in self.alive_words())

    def living(self) -> Iterator[int]:
        for block, word in enumerate(self.alive_words()):
            yield from (block * 64 + bit for bit in range(word.bit_length()) if word >> bit & 1)

    def resources(self) -> Children:
        rows = items(self.core["schema"]["resources"])
        for row, value in zip(rows, items(self.core["resources"]), strict=True):
            yield text(row["name"]), describe(row["type"], address_in(value, 0))

    def inputs(self) -> Children:
        info = self.core["schema"]["input"]
        for player in range(int(info["players"]) if int(info) else 0):
            value = describe(info["type"], address_in(self.core["inputs"], player))
            yield f"{text(info['name'])} of player {player}", value

    def contents(self, slot: int) -> Children:
        yield from self.components(slot)
        yield from self.lists(slot)
        yield from self.messages(slot)

    def components(self, slot: int) -> Children:
        for store in items(self.core["components"]):
            if not has_bit(store["present"], slot):
                continue
            info = store["info"].dereference()
            kind = str(info["storage"]).rpartition(":")[2]
            index = int(item(store["pool_"]["item_"], slot)) if kind == "pool" else slot
            if int(store["positions_"]) and (position := int(store["positions_"][slot])) != NONE:
                index = int(store["first_packed_"]) + position
            address = address_in(store["values_"], index)
            yield text(info["name"]), "true" if kind == "flag" else describe(info["type"], address)

    def lists(self, slot: int) -> Children:
        for store in items(self.core["lists"]):
            name = text(store["info_"]["name"])
            if has_bit(store["members_"], slot):
                yield f"owner in {name}", self.handle(int(item(store["owner_"], slot)))
            if has_bit(store["owners_"], slot):
                first = int(item(store["first_"], slot))
                yield name, braces(map(self.handle, chain(store["chains_"], first)))

    def messages(self, slot: int) -> Children:
        for inbox in items(self.core["inboxes"]):
            if has_bit(inbox["addressees_"], slot):
                info = inbox["info_"].dereference()
                nodes = chain(inbox["chains_"], int(item(inbox["first_"], slot)))
                waiting = (describe(info["type"], address_in(inbox["messages_"], n)) for n in nodes)
                yield f"waiting {text(info['name'])}", braces(waiting)


# Finding the world that an entity belongs to


def cores_in(value: gdb.Value, depth: int = SEARCH_DEPTH) -> dict[int, gdb.Value]:
    """By address, the state of each world, system or Access that a value is, holds or points to."""
    found: dict[int, gdb.Value] = {}
    try:
        value = referent(value)
        name = name_of(value.type)
        if name.startswith("kiln::detail::Api<"):
            core = value["core_"].dereference()
            Core(core).is_alive(0, 0)  # fails unless it can be read
            return {int(core.address): core}
        for field in data_fields(value):
            if field.is_base_class or depth > 0:
                found |= cores_in(value[field], depth if field.is_base_class else depth - 1)
    except gdb.error:
        pass  # a null or uninitialised pointer, or a value that was optimised away
    return found


def scopes() -> Iterator[list[gdb.Value]]:
    """The variables of each calling function, innermost first, and then the file's globals."""
    frame = gdb.selected_frame()
    file_blocks: list[gdb.Block] = []
    while frame is not None:
        line = frame.find_sal().line
        block = frame.block() if frame.function() is not None else None
        if block is not None and not file_blocks:
            file_blocks = [block.static_block, block.global_block]
        variables = []
        while block is not None:
            variables += [
                symbol.value(frame)
                for symbol in block
                if symbol.is_argument or (symbol.is_variable and symbol.line < line)
            ]
            block = None if block.function else block.superblock
        yield variables
        frame = frame.older()
    yield [
        symbol.value()
        for block in file_blocks
        for symbol in block
        if symbol.is_variable and not symbol.name.startswith(("kiln::", "std::"))
    ]


def nearest_cores() -> list[gdb.Value]:
    chosen = gdb.convenience_variable("kiln_world")
    if chosen is not None and (found := cores_in(chosen)):
        return list(found.values())
    try:
        for variables in scopes():
            found = {at: core for value in variables for at, core in cores_in(value).items()}
            if found:
                return list(found.values())
    except (gdb.error, RuntimeError):
        pass  # the program is not running
    return []


# Printers


class Text:
    def __init__(self, shown: str | gdb.Value) -> None:
        self.shown = shown

    def to_string(self) -> str | gdb.Value:
        return self.shown


class Tree(Text):
    def __init__(self, shown: str, children: Children) -> None:
        super().__init__(shown)
        self.rest = children
        self.seen: list[tuple[str, str | gdb.Value]] = []

    def children(self) -> Children:
        """An IDE asks more than once, and may want only the first few of a million."""
        yield from self.seen[:]
        for child in self.rest:
            self.seen.append(child)
            yield child


class Array(Tree):
    def display_hint(self) -> str:
        return "array"


def print_entity(value: gdb.Value) -> Text:
    number, generation = int(value["number_"]), int(value["generation_"])
    handle = handle_text(number, generation)
    cores = nearest_cores() if number else []
    if len(cores) != 1:
        return Text(f"{handle} (in which world? set $kiln_world = &world)" if cores else handle)
    core = Core(cores[0])
    if not core.is_alive(number - 1, generation):
        return Text(f"{handle} (dead)")
    return Tree(handle, core.contents(number - 1))


def print_world(value: gdb.Value) -> Text:
    name = name_of(value.type)
    if int(value["core_"]) == 0:
        return Text(f"{name} (moved from)")
    core = Core(value["core_"].dereference())
    entities = (
        (core.handle(slot), braces(f"{key} = {shown}" for key, shown in core.contents(slot)))
        for slot in core.living()
    )
    size, capacity = core.size(), int(core.table["capacity_"])
    children = itertools.chain(core.resources(), core.inputs(), entities)
    return Tree(f"{name} with {size} of {capacity} entities", children)


def print_chars(chars: gdb.Value, size: gdb.Value) -> str:
    count = min(int(size), chars.type.sizeof)
    raw = bytes(int(chars[index]) & 0xFF for index in range(count))
    return json.dumps(raw.decode("utf-8", "replace"), ensure_ascii=False)


def print_error(value: gdb.Value) -> Text:
    return Text(f"error {print_chars(value['text_'], value['length_'])}")


def print_result(value: gdb.Value) -> Text:
    if not value["has_value_"]:
        return print_error(value["error_"])
    try:
        return Tree("ok", iter([("value", value["value_"])]))
    except gdb.error:
        return Text("ok")  # a Result<void>


def print_string(value: gdb.Value) -> Text:
    return Text(print_chars(value["text_"], value["size_"]))


def print_vector(value: gdb.Value) -> Text:
    held = value["items_"]
    size, capacity = int(value["size_"]), held.type.range()[1] + 1
    children = ((f"[{index}]", held[index]) for index in range(min(size, capacity)))
    return Array(f"kiln::Vector with {size} of {capacity} items", children)


def print_map(value: gdb.Value) -> Text:
    held = value["entries_"]["items_"]
    size, capacity = int(value["entries_"]["size_"]), held.type.range()[1] + 1
    entries = (held[index] for index in range(min(size, capacity)))
    children = ((f"[{each['first']}]", each["second"]) for each in entries)
    return Tree(f"kiln::Map with {size} of {capacity} keys", children)


PRINTERS = {
    "kiln::Entity": print_entity,
    "kiln::Error": print_error,
    "kiln::Map": print_map,
    "kiln::Result": print_result,
    "kiln::detail::Ignorable": print_result,
    "kiln::String": print_string,
    "kiln::Vector": print_vector,
}


class Lookup:
    name = "kiln"
    enabled = True

    def __call__(self, value: gdb.Value) -> Text | None:
        kind = value.type.strip_typedefs()
        if kind.code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
            return None  # gdb comes back with what it refers to
        name = name_of(kind)
        printer = None if "<" in name and name[-1] != ">" else PRINTERS.get(name.partition("<")[0])
        if name.endswith("::World") and any(
            name_of(field.type).startswith("kiln::detail::WorldBase<") for field in kind.fields()
        ):
            printer = print_world
        try:
            return printer(value) if printer else None
        except gdb.error:
            return None  # not constructed yet, or optimised away: gdb shows what it can


gdb.pretty_printers[:] = [
    *(other for other in gdb.pretty_printers if getattr(other, "name", "") != Lookup.name),
    Lookup(),
]
