# pytest builds these as outside projects. Here they only get compile commands, for clang-tidy.
set(starter "${PROJECT_SOURCE_DIR}/codegen/kiln/starter")
kiln_add_schema(starter_schema SCHEMA "${starter}/game.yaml")
add_library(starter OBJECT
  "${starter}/gauges.cpp" "${starter}/hooks.cpp" "${starter}/main.cpp" "${starter}/systems.cpp")
target_link_libraries(starter PRIVATE starter_schema kiln::testing)

kiln_add_schema(duel_schema SCHEMA duel/duel.yaml)
add_library(duel OBJECT duel/main.cpp)
target_link_libraries(duel PRIVATE duel_schema)
if(KILN_NET)
  add_library(online OBJECT online/main.cpp)
  target_link_libraries(online PRIVATE duel_schema kiln::net)
endif()

foreach(folder IN ITEMS modules schemas logic app)
  add_subdirectory(project/${folder})
endforeach()

if(TARGET yard_schema)
  add_library(frames OBJECT panel/frames.cpp)
  target_link_libraries(frames PRIVATE yard_schema kiln::inspect_model KilnImGui::ImGui)
endif()

if(TARGET kiln::inspect)
  kiln_add_schema(window_starter_schema SCHEMA "${starter}/window/game.yaml")
  kiln_add_assets(window_starter_assets AS game::assets FILES "${starter}/window/assets/ship.png")
  add_library(window_starter OBJECT "${starter}/window/main.cpp" "${starter}/window/systems.cpp")
  target_link_libraries(window_starter PRIVATE window_starter_schema window_starter_assets kiln::inspect)
endif()
