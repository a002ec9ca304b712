# pytest builds these two as outside projects. Here they only get compile commands, for clang-tidy.
set(starter "${PROJECT_SOURCE_DIR}/codegen/kiln/starter")
kiln_add_schema(starter_schema SCHEMA "${starter}/game.yaml")
add_library(starter OBJECT "${starter}/main.cpp" "${starter}/systems.cpp")
target_link_libraries(starter PRIVATE starter_schema)

foreach(folder IN ITEMS modules schemas logic app)
  add_subdirectory(project/${folder})
endforeach()
