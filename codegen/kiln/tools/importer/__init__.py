"""Turns a header's structs and enums into a schema: `header` reads, `translate` decides, and a
`draft` writes the YAML."""
