kiln_add_rooms(emberkeep_rooms SCHEMA emberkeep_schema AS emberkeep::pack
  MAPS rooms/emberkeep.world rooms/title.tmx rooms/ending.tmx)

add_library(emberkeep_adventure STATIC
  adventure.cpp menus.cpp
  simulation/combat.cpp simulation/creatures.cpp simulation/exits.cpp simulation/exits_view.cpp
  simulation/hero.cpp simulation/knight.cpp simulation/object_creator.cpp simulation/pictures.cpp
  simulation/progress.cpp simulation/schedules.cpp simulation/strays.cpp simulation/sword.cpp
  simulation/treasure.cpp simulation/warden.cpp simulation/wayfinding.cpp)
target_include_directories(emberkeep_adventure PUBLIC .)
target_link_libraries(emberkeep_adventure PUBLIC emberkeep_schema emberkeep_rooms kiln::sdl)

add_executable(emberkeep
  main.cpp picture/debug_figures.cpp picture/debug_layers.cpp picture/hud.cpp picture/lettering.cpp
  picture/map.cpp picture/menu.cpp picture/scene.cpp picture/screens.cpp)
target_link_libraries(emberkeep PRIVATE emberkeep_adventure kiln::inspect)
kiln_embed(emberkeep AS emberkeep::art
  FILE art/palette.txt art/hero.txt art/foes.txt art/things.txt art/screens.txt art/animations.txt)
kiln_embed(emberkeep FILE audio/sounds.txt AS emberkeep::sounds)
kiln_package(emberkeep)

if(KILN_INSTALL)
  install(TARGETS emberkeep)
endif()
