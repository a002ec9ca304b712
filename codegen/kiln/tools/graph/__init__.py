"""Draws a schema. `views` makes a `Diagram`, which `dot`, `matrix` and `markdown` write out."""
