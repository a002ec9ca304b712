# The rules do not link kiln::sdl, so they cannot come to depend on a window.
add_library(arena_rules STATIC
  rules/combat.cpp rules/controls.cpp rules/foes.cpp rules/heroes.cpp rules/stage.cpp
  rules/waves.cpp)
target_include_directories(arena_rules PUBLIC .)
target_link_libraries(arena_rules PUBLIC arena_schema)

kiln_add_rooms(arena_rooms SCHEMA arena_schema MAPS rooms/stage.tmx AS arena::pack)

set(assets blaster.ttf glow.png sky.png sprites.json theme.ogg
    beam.wav blast.wav bolt.wav gift.wav hit.wav hurt.wav jump.wav shot.wav wave.wav)
list(TRANSFORM assets PREPEND assets/)
kiln_add_assets(arena_assets AS arena::assets FILES ${assets})

add_library(arena_game STATIC drawing.cpp game.cpp sound.cpp)
target_link_libraries(arena_game PUBLIC arena_rules arena_rooms arena_assets kiln::sdl)

add_executable(arena main.cpp)
target_link_libraries(arena PRIVATE arena_game kiln::inspect)
kiln_package(arena)
