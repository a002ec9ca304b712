"""Checks Tiled's maps against a schema, and writes them as a pack.

`build` makes a `model.Room` of each map that `tiled` reads, and `pack` turns those into bytes.
"""
