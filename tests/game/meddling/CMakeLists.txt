# Each game again, with a seeded bot in the place of its inspector.
add_library(meddling OBJECT bot.cpp meddler.cpp)
find_package(SDL2 CONFIG REQUIRED)
target_link_libraries(meddling PUBLIC kiln::inspect_model kiln::sdl SDL2::SDL2)
target_compile_definitions(meddling PRIVATE SDL_MAIN_HANDLED)
target_include_directories(meddling PRIVATE "${PROJECT_SOURCE_DIR}/runtime/sdl/inspector/include")

set(KILN_MEDDLING_TICKS 3000 CACHE STRING "How long the meddling bot plays each game")
foreach(game IN ITEMS arena emberkeep fuse)
  get_target_property(libraries ${game} LINK_LIBRARIES)
  list(REMOVE_ITEM libraries kiln::inspect)
  add_executable(meddled_${game} $<TARGET_OBJECTS:${game}>)
  target_link_libraries(meddled_${game} PRIVATE meddling ${libraries})
  add_test(NAME meddling/${game}
           COMMAND meddled_${game} --ticks ${KILN_MEDDLING_TICKS} --seed 1 --mute --debug 1,2,3,4,5,6
                   --data "${CMAKE_CURRENT_BINARY_DIR}/${game}")
  set_tests_properties(meddling/${game} PROPERTIES ENVIRONMENT SDL_VIDEODRIVER=dummy TIMEOUT 1200)
endforeach()
