"""What an enum becomes."""

from kiln.base import limits
from kiln.tools.importer import naming, values
from kiln.tools.importer.draft import Entry
from kiln.tools.importer.header import Enumerator, Tag
from kiln.tools.importer.schema_types import Declaration, SchemaType

_RENAMINGS_SHOWN = 3


def integer(tag: Tag) -> SchemaType:
    """The number in which it is stored."""
    assert tag.underlying
    bits, is_signed = 8 * tag.type.size, tag.underlying.kind == "signed"
    text = f"{'i' if is_signed else 'u'}{bits}"
    return SchemaType(text, values.integer(bits, is_signed), "0", is_key=True)


def obstacle(tag: Tag) -> str:
    """Why a schema's enum cannot stand for it."""
    if len(tag.values) > limits.ENUM_VALUES:
        return f"it has more values than the limit of {limits.ENUM_VALUES:,}"
    return "" if tag.values else "it names no values"


def is_mask(tag: Tag) -> bool:
    """Whether a field may hold several of its values at once. A save could not name that."""
    bits = {int(each.value) for each in tag.values} - {0}
    are_bits = len(bits) > 2 and all(bit > 0 and bit.bit_count() == 1 for bit in bits)
    return tag.has_or_operator or (are_bits and not tag.is_scoped)


def declare(tag: Tag, entry: Entry) -> SchemaType:
    distinct: dict[int, Enumerator] = {}
    for each in tag.values:
        if (first := distinct.setdefault(int(each.value), each)) is not each:
            entry.notes.append(f"{each.name} is left out, as it is another name for {first.name}.")
    names = dict(zip(distinct, naming.member_names(x.name for x in distinct.values()), strict=True))
    renamed = [
        f"{names[number]} is {each.name}, whose name is refused."
        for number, each in distinct.items()
        if names[number] != each.name
    ]
    entry.notes += renamed[:_RENAMINGS_SHOWN]
    if len(renamed) > _RENAMINGS_SHOWN:
        entry.notes.append(f"{len(renamed) - _RENAMINGS_SHOWN} more values have new names.")

    is_numbered = list(distinct) != list(range(len(distinct)))
    listed = Entry("values")
    for number, each in distinct.items():
        value = Entry(names[number])
        if is_numbered and each.doc.strip():
            value.add("number", str(number))
        elif is_numbered:
            value.value = str(number)
        value.add_doc(each.doc)
        listed.below.append(value)
    if not any(each.below or each.value for each in listed.below):
        listed = Entry("values", f"[{', '.join(names.values())}]")
    entry.add("type", integer(tag).text)
    entry.below.append(listed)
    return SchemaType(
        entry.name,
        values.enumerator(names),
        implied=next(iter(names.values())),
        uses=(Declaration("enums", entry),),
        is_key=True,
        is_enum=True,
    )
