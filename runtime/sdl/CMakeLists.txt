find_package(SDL2 CONFIG REQUIRED)
find_package(SDL2_image CONFIG REQUIRED)
include(cmake/KilnEmbed.cmake)

kiln_add_layer(sdl
  SOURCES src/allocations.cpp src/art.cpp src/canvas.cpp src/controls.cpp src/counting_new.cpp
          src/files.cpp src/input.cpp src/options.cpp src/painter.cpp src/run.cpp
          src/screenshot.cpp src/session.cpp src/window.cpp
  LINK kiln::core kiln::jobs kiln::rooms)
target_sources(kiln_sdl PRIVATE src/host.cpp src/report.cpp src/stored_file.cpp
               src/replay/deck.cpp src/replay/replay.cpp src/replay/tape.cpp)
target_sources(kiln_sdl PRIVATE
  src/shapes.cpp src/sprites.cpp src/scenery/bitmap.cpp src/scenery/compositor.cpp
  src/scenery/gallery.cpp src/scenery/room_png.cpp src/scenery/scenery.cpp src/scenery/stamps.cpp)
target_link_libraries(kiln_sdl PRIVATE SDL2::SDL2 SDL2_image::SDL2_image)
target_compile_definitions(kiln_sdl PRIVATE SDL_MAIN_HANDLED)
kiln_embed(kiln_sdl FILE src/font.txt AS kiln::detail::font)
