kiln_add_layer(immediate LINK kiln::core)
