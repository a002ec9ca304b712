"""Checks Tiled's maps against a schema, and writes them as a pack.

`sources` reads the maps with `tiled`, `build` makes a `model.Room` of each, and `pack` turns those
into bytes.
"""
