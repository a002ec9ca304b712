find_package(SDL2 CONFIG REQUIRED)
find_package(SDL2_image CONFIG REQUIRED)

kiln_add_layer(sdl
  SOURCES src/allocations.cpp src/art.cpp src/canvas.cpp src/controls.cpp src/counting_new.cpp
          src/files.cpp src/input.cpp src/options.cpp src/painter.cpp src/run.cpp
          src/screenshot.cpp src/session.cpp src/window.cpp
  LINK kiln::core kiln::jobs kiln::save kiln::rooms)
target_sources(kiln_sdl PRIVATE src/host.cpp src/report.cpp src/stored_file.cpp
               src/replay/deck.cpp src/replay/replay.cpp src/replay/tape.cpp)
target_sources(kiln_sdl PRIVATE
  src/shapes.cpp src/sprites.cpp src/scenery/bitmap.cpp src/scenery/compositor.cpp
  src/scenery/gallery.cpp src/scenery/room_png.cpp src/scenery/sampler.cpp
  src/scenery/scenery.cpp src/scenery/stamps.cpp)
target_link_libraries(kiln_sdl PRIVATE SDL2::SDL2 SDL2_image::SDL2_image)
target_compile_definitions(kiln_sdl PRIVATE SDL_MAIN_HANDLED)
kiln_embed(kiln_sdl FILE src/font.txt AS kiln::detail::font)

# Without SDL2_mixer, games build all the same and are silent.
find_package(SDL2_mixer CONFIG QUIET)
set(KILN_HAS_MIXER "${SDL2_mixer_FOUND}" CACHE INTERNAL "Whether kiln::sdl links SDL2_mixer")
target_sources(kiln_sdl PRIVATE src/sound/score.cpp src/sound/synth.cpp)
if(SDL2_mixer_FOUND)
  target_sources(kiln_sdl PRIVATE src/sound/mixer.cpp)
  target_link_libraries(kiln_sdl PRIVATE SDL2_mixer::SDL2_mixer)
else()
  target_sources(kiln_sdl PRIVATE src/sound/no_mixer.cpp)
  message(STATUS "Kiln: SDL2_mixer was not found, so games will be silent")
endif()
