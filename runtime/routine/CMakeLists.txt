kiln_add_layer(routine LINK kiln::core)
