"""Reads designers' tables: their keys first, and their cells once every type is built."""

from kiln.schema.check.tables.build import Tables

__all__ = ["Tables"]
