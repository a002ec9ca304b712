"""Reads YAML files into nodes that know their place. Nothing here knows the schema language."""

from kiln.schema.read.nodes import Entry, Mapping, Node, Scalar, Sequence
from kiln.schema.read.parser import Reader

__all__ = ["Entry", "Mapping", "Node", "Reader", "Scalar", "Sequence"]
