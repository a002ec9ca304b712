"""Whether a struct of the schema's can stand for one of the project's."""

from kiln.base import limits
from kiln.tools.importer.header import Tag


def obstacle(tag: Tag) -> str:
    """Why the project's type is better left as it is. It completes "..., as"."""
    if firm := firm_obstacle(tag):
        return firm
    if tag.is_virtual:
        return "it has virtual functions or bases"
    if any(field.is_bit_field for field in tag.fields):
        return "it has bit-fields"
    if not all(field.is_public for field in tag.fields):
        return "it has private members"
    if tag.is_instance and tag.has_methods:
        return "it is a template with member functions"
    # A base has padding of its own, which is no reason to give up a component.
    alignment = max((field.type.alignment for field in tag.fields), default=1)
    if tag.type.alignment != alignment or not (tag.has_bases or is_natural(tag)):
        return "it is packed or aligned in a way that a schema cannot say"
    return ""


def firm_obstacle(tag: Tag) -> str:
    """Why its fields cannot even be copied to a struct with another layout."""
    if tag.is_union:
        return "it is a union"
    whole = [field for field in tag.fields if not field.is_bit_field]
    if not tag.has_virtual_bases and len({field.offset for field in whole}) < len(whole):
        return "some of its members share their bytes"
    if len(tag.fields) > limits.FIELDS:
        return f"it has more fields than the limit of {limits.FIELDS:,}"
    if tag.type.size > limits.RECORD_BYTES:
        return f"it is larger than the limit of {limits.in_units(limits.RECORD_BYTES)}"
    return ""


def is_natural(tag: Tag) -> bool:
    """Whether each field lies where it would in a plain struct."""
    end, alignment = 0, 1
    for field in tag.fields:
        if field.offset != _round_up(end, field.type.alignment):
            return False
        end, alignment = field.offset + field.type.size, max(alignment, field.type.alignment)
    return (tag.type.size, tag.type.alignment) == (_round_up(max(end, 1), alignment), alignment)


def _round_up(offset: int, alignment: int) -> int:
    return -(-offset // alignment) * alignment
