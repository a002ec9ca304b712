"""Routine bodies: from a script in Python's syntax to the nodes of `kiln.schema.script_tree`.

`parse` reads the text, `places` maps it back to the YAML, and `statements` checks it.
"""
