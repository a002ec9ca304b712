"""Tiled in, pack out: `tiled` reads the maps, and `rooms` checks and packs them."""
