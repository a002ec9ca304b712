"""Checks a schema and builds its model. `load_schema` is all that other stages need."""

from kiln.schema.check.schema import load_schema

__all__ = ["load_schema"]
