find_package(SDL2 CONFIG REQUIRED)
_kiln_find_sdl_library(SDL2_image REQUIRED)

# Input, drawing and sound know nothing of each other, or of the host, which joins them.
kiln_add_layer(sdl LINK kiln::core kiln::io kiln::jobs kiln::timeline kiln::rooms SOURCES
  src/asset_pack.cpp
  src/drawing/art.cpp
  src/drawing/bitmap.cpp
  src/drawing/brush.cpp
  src/drawing/canvas.cpp
  src/drawing/pages.cpp
  src/drawing/painter.cpp
  src/drawing/scenery/compositor.cpp
  src/drawing/scenery/gallery.cpp
  src/drawing/scenery/room_png.cpp
  src/drawing/scenery/sampler.cpp
  src/drawing/scenery/scenery.cpp
  src/drawing/scenery/stamps.cpp
  src/drawing/shapes.cpp
  src/drawing/sheet.cpp
  src/drawing/sprites.cpp
  src/drawing/text/built_in_font.cpp
  src/drawing/text/fonts.cpp
  src/drawing/text/typesetter.cpp
  src/host/allocations.cpp
  src/host/display.cpp
  src/host/flags.cpp
  src/host/host.cpp
  src/host/menu.cpp
  src/host/notice.cpp
  src/host/options.cpp
  src/host/preference_file.cpp
  src/host/replay/deck.cpp
  src/host/replay/reel.cpp
  src/host/replay/replay.cpp
  src/host/replay/tape.cpp
  src/host/replay/tape_ticker.cpp
  src/host/replay/ticker.cpp
  src/host/replay/timeline_ticker.cpp
  src/host/report.cpp
  src/host/run.cpp
  src/host/screenshot.cpp
  src/host/session.cpp
  src/host/stored_file.cpp
  src/host/timeline_game.cpp
  src/host/window.cpp
  src/input/capture.cpp
  src/input/controls.cpp
  src/input/devices.cpp
  src/input/feeder.cpp
  src/input/input.cpp
  src/input/keymap.cpp
  src/input/labels.cpp
  src/input/vocabulary.cpp
  src/settings_file.cpp
  src/sound/jukebox.cpp
  src/sound/score.cpp
  src/sound/synth.cpp
  src/warnings.cpp
  # The linker must be able to leave it out of a program that has its own operator new.
  APART src/host/counting_new.cpp)
target_link_libraries(kiln_sdl PRIVATE SDL2::SDL2 SDL2_image::SDL2_image)
target_compile_definitions(kiln_sdl PRIVATE SDL_MAIN_HANDLED)
kiln_embed(kiln_sdl FILE src/drawing/text/font.txt AS kiln::detail::font_art)

if(EMSCRIPTEN)
  target_sources(kiln_sdl PRIVATE src/host/platform/browser.cpp)
  target_link_options(kiln_sdl INTERFACE
    # A game waits for frames and for its saves as it does on a desktop; see browser.cpp.
    -sASYNCIFY -sASYNCIFY_STACK_SIZE=262144 -lidbfs.js
    # The defaults are 64 KiB of stack, a heap that cannot grow, and a program that never ends.
    -sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME)
else()
  target_sources(kiln_sdl PRIVATE src/host/platform/desktop.cpp)
endif()

# Without kiln::net, --host and --join are errors.
if(TARGET kiln::net)
  target_sources(kiln_sdl PRIVATE src/host/online/net.cpp src/host/online/waiting.cpp)
  target_link_libraries(kiln_sdl PRIVATE kiln::net)
else()
  target_sources(kiln_sdl PRIVATE src/host/online/no_net.cpp)
endif()

# Without SDL2_mixer, games build all the same and are silent.
_kiln_find_sdl_library(SDL2_mixer QUIET)
set(KILN_HAS_MIXER "${SDL2_mixer_FOUND}" CACHE INTERNAL "Whether kiln::sdl links SDL2_mixer")
if(SDL2_mixer_FOUND)
  target_sources(kiln_sdl PRIVATE src/sound/mixer.cpp)
  target_link_libraries(kiln_sdl PRIVATE SDL2_mixer::SDL2_mixer)
else()
  target_sources(kiln_sdl PRIVATE src/sound/no_mixer.cpp)
  message(NOTICE "Kiln: SDL2_mixer was not found, so games will be silent")
endif()

_kiln_find_sdl_library(SDL2_ttf QUIET)
set(KILN_HAS_TTF "${SDL2_ttf_FOUND}" CACHE INTERNAL "Whether kiln::sdl links SDL2_ttf")
if(SDL2_ttf_FOUND)
  target_sources(kiln_sdl PRIVATE src/drawing/text/truetype.cpp)
  target_link_libraries(kiln_sdl PRIVATE SDL2_ttf::SDL2_ttf)
else()
  target_sources(kiln_sdl PRIVATE src/drawing/text/no_truetype.cpp)
  message(NOTICE "Kiln: SDL2_ttf was not found, so all text will be in the built-in font")
endif()

add_subdirectory(imgui)
add_subdirectory(inspector)
