"""Saves without the game: reading one, and judging what a change of schema does to them."""
