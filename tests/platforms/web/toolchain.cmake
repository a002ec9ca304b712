# A toolchain file for the web. `./dev` copies it to build/tools/web, beside the libraries that it
# builds, and installs Emscripten next to that folder.
set(emscripten "${CMAKE_CURRENT_LIST_DIR}/../emscripten/lib/emscripten-4.0.9")
include("${emscripten}/cmake/Modules/Platform/Emscripten.cmake")
list(APPEND CMAKE_FIND_ROOT_PATH "${CMAKE_CURRENT_LIST_DIR}")

# It asks for binaryen 123, and works with the 121 that is installed.
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wno-version-check)
set(KILN_IMGUI OFF CACHE BOOL "Dear ImGui is not among the web's libraries")
