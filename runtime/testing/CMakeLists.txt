kiln_add_layer(testing LINK kiln::core)
