"""Kiln's generator: read YAML, check it into a model, render C++, write files."""

__version__ = "0.2.0"
