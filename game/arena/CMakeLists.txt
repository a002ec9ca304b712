# The rules do not link kiln::sdl, so they cannot come to depend on a window.
add_library(arena_rules STATIC
  rules/combat.cpp rules/foes.cpp rules/heroes.cpp rules/stage.cpp rules/waves.cpp)
target_include_directories(arena_rules PUBLIC .)
target_link_libraries(arena_rules PUBLIC arena_schema)

kiln_add_rooms(arena_rooms SCHEMA arena_schema MAPS rooms/stage.tmx AS arena::pack)

add_library(arena_game STATIC drawing.cpp game.cpp)
target_link_libraries(arena_game PUBLIC arena_rules arena_rooms kiln::sdl)
kiln_embed(arena_game FILE art/palette.txt art/sprites.txt AS arena::art)

add_executable(arena main.cpp)
target_link_libraries(arena PRIVATE arena_game kiln::inspect)
