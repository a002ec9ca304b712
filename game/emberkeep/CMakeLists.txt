# The simulation does not link kiln::sdl, so it cannot come to depend on a window.
add_library(emberkeep_simulation STATIC
  simulation/animation.cpp simulation/combat.cpp simulation/first_room.cpp simulation/hero.cpp
  simulation/object_creator.cpp)
target_include_directories(emberkeep_simulation PUBLIC .)
target_link_libraries(emberkeep_simulation PUBLIC emberkeep_schema)

add_executable(emberkeep main.cpp renderer.cpp)
target_link_libraries(emberkeep PRIVATE emberkeep_simulation kiln::sdl)
kiln_embed(emberkeep FILE art/sprites.txt AS emberkeep::art)
