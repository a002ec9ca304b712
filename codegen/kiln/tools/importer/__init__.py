"""Turns a project's structs and enums, or its maps, into a schema.

`sources` finds the files, `header` reads them, `translate` decides what each type becomes, and
`probe` has the compiler try the types that stay C++. A `draft` writes the YAML, and like `naming`
it knows nothing of where the declarations came from.

`from_maps` makes a prefab of each class of object, with the types that `property_types` finds.
"""
