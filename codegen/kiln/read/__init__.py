"""Reads YAML files into nodes that know their place. Nothing here knows the schema language."""

from kiln.read.nodes import Entry, Mapping, Node, Scalar, Sequence
from kiln.read.parser import Reader

__all__ = ["Entry", "Mapping", "Node", "Reader", "Scalar", "Sequence"]
