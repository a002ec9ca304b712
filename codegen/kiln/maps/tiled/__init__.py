"""Reads what Tiled saves into `model`, and writes the types that Tiled imports.

XML and JSON both become `Element` trees of TMX's shape, so one reader serves both. The readers know
nothing of schemas or packs.
"""
