# Builds the libraries that Kiln's tests need on Windows from the folders in SOURCES, into
# CMAKE_INSTALL_PREFIX. SDL2 and SDL2_image are DLLs and the others static, to test both kinds.
cmake_minimum_required(VERSION 3.25)
project(WindowsLibraries C CXX)
include(ExternalProject)

set(CMAKE_C_FLAGS -O1)
set(CMAKE_CXX_FLAGS -O1)

# add_sources(<folder> [AFTER <folder>...] [WITH <option>...] [WITHOUT <option>...])
function(add_sources name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "AFTER;WITH;WITHOUT")
  list(TRANSFORM arg_WITH REPLACE ".+" "-D\\0=ON")
  list(TRANSFORM arg_WITHOUT REPLACE ".+" "-D\\0=OFF")
  ExternalProject_Add(${name} SOURCE_DIR "${SOURCES}/${name}" DEPENDS ${arg_AFTER}
    CMAKE_ARGS --toolchain "${CMAKE_TOOLCHAIN_FILE}" --install-prefix "${CMAKE_INSTALL_PREFIX}"
      "-DCMAKE_PREFIX_PATH=${CMAKE_INSTALL_PREFIX}" -DCMAKE_BUILD_TYPE=Release
      "-DCMAKE_C_FLAGS_RELEASE=-O1 -DNDEBUG -w" -DBUILD_SHARED_LIBS=OFF ${arg_WITH} ${arg_WITHOUT}
    USES_TERMINAL_BUILD ON)
endfunction()

add_sources(libsdl2 WITH SDL_SHARED
  WITHOUT SDL_STATIC SDL_TEST SDL_CCACHE SDL_DIRECTX SDL_RENDER_D3D SDL_WASAPI SDL_OPENGL
    SDL_OPENGLES SDL_VULKAN SDL_HAPTIC SDL_SENSOR SDL_POWER SDL_HIDAPI_JOYSTICK)

set(formats GIF LBM PCX QOI SVG TGA XCF XPM XV SAMPLES)
list(TRANSFORM formats PREPEND SDL2IMAGE_)
# With the readers that it bundles it needs no other library, but only VENDORED tells its users so.
add_sources(libsdl2-image AFTER libsdl2 WITH BUILD_SHARED_LIBS SDL2IMAGE_VENDORED
  WITHOUT ${formats})

set(formats CMD FLAC MIDI MOD MP3 OPUS SAMPLES)
list(TRANSFORM formats PREPEND SDL2MIXER_)
add_sources(libsdl2-mixer AFTER libsdl2 WITHOUT ${formats})

add_sources(freetype
  WITH FT_DISABLE_BROTLI FT_DISABLE_BZIP2 FT_DISABLE_HARFBUZZ FT_DISABLE_PNG FT_DISABLE_ZLIB)
add_sources(libsdl2-ttf AFTER libsdl2 freetype WITHOUT SDL2TTF_SAMPLES)

# Dear ImGui has no build of its own.
set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
list(TRANSFORM imgui_sources PREPEND "${SOURCES}/imgui/")
add_library(imgui STATIC ${imgui_sources})
install(TARGETS imgui)
install(FILES "${SOURCES}/imgui/imgui.h" "${SOURCES}/imgui/imgui_internal.h"
              "${SOURCES}/imgui/imconfig.h" "${SOURCES}/imgui/imstb_textedit.h" TYPE INCLUDE)

# ENet's own build installs nothing.
file(GLOB enet_sources "${SOURCES}/enet/*.c")
add_library(enet STATIC ${enet_sources})
target_include_directories(enet PRIVATE "${SOURCES}/enet/include")
install(TARGETS enet)
install(DIRECTORY "${SOURCES}/enet/include/enet" TYPE INCLUDE)

install(FILES "${SOURCES}/enet/LICENSE" DESTINATION share/licenses/enet)
install(FILES "${SOURCES}/imgui/LICENSE.txt" DESTINATION share/licenses/imgui)
install(FILES "${SOURCES}/freetype/docs/FTL.TXT" DESTINATION share/licenses/freetype)

# These two are only headers, so the machine's own serve.
foreach(package IN ITEMS Catch2 glm)
  string(TOLOWER ${package} folder)
  file(COPY /usr/include/${folder} DESTINATION include)
  install(DIRECTORY /usr/include/${folder} TYPE INCLUDE)
  add_library(${package} INTERFACE)
  target_include_directories(${package} INTERFACE "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>")
  install(TARGETS ${package} EXPORT ${package}Config INCLUDES DESTINATION include)
  install(EXPORT ${package}Config NAMESPACE ${package}:: DESTINATION lib/cmake/${package})
endforeach()

add_library(Catch2WithMain STATIC ../../../codegen/cmake/catch2_main.cpp)
target_link_libraries(Catch2WithMain PUBLIC Catch2)
install(TARGETS Catch2WithMain EXPORT Catch2Config)
