kiln_add_layer(core SOURCES src/result.cpp)
