"""Routine bodies: from a script in Python's syntax to a typed tree.

`parse` reads the text and `places` maps it back to the YAML. `statements` and `expressions` check
it and build the nodes of `tree`, which `kiln.render` writes as C++.
"""
