kiln_add_layer(testing SOURCES src/census.cpp src/prefabs.cpp src/report.cpp src/sweep.cpp LINK kiln::core)
