"""Checks hand-written C++ against a schema.

`project` picks and parses the files into `facts`; `program`, `pointers` and `usage` join those
across files; each module of `rules` then looks for one kind of fault.
"""
