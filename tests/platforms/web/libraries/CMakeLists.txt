# Builds SDL and its companions for the web from the folders in SOURCES, and installs them as CMake
# packages. Their own builds spend minutes on probing a system whose answers SDL already ships.
cmake_minimum_required(VERSION 3.25)
project(WebLibraries C)

add_compile_options(-O2 -w -sUSE_SDL=0)
add_compile_definitions(NDEBUG)

# add_package(<name> <folder> SOURCES <glob>... HEADERS <glob>... LICENSE <file>
#             [INCLUDES <folder>...])
# Installs the package <name>, whose target is <name>::<name>. Paths start at SOURCES/<folder>.
function(add_package name folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" LICENSE "SOURCES;HEADERS;INCLUDES")
  foreach(paths IN ITEMS arg_SOURCES arg_HEADERS arg_INCLUDES)
    list(TRANSFORM ${paths} PREPEND "${SOURCES}/${folder}/")
  endforeach()
  file(GLOB sources ${arg_SOURCES})
  file(GLOB headers ${arg_HEADERS})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PRIVATE ${arg_INCLUDES})
  install(TARGETS ${name} EXPORT ${name} INCLUDES DESTINATION include/SDL2)
  install(EXPORT ${name} NAMESPACE ${name}:: DESTINATION lib/cmake/${name} FILE ${name}Config.cmake)
  install(FILES ${headers} DESTINATION include/SDL2)
  install(FILES "${SOURCES}/${folder}/${arg_LICENSE}" DESTINATION share/licenses/${name})
endfunction()

include_directories("${SOURCES}/libsdl2/include")

set(folders . atomic audio audio/disk audio/dummy audio/emscripten cpuinfo events file
    filesystem/emscripten haptic haptic/dummy hidapi joystick joystick/emscripten loadso/dlopen
    locale locale/emscripten misc misc/emscripten power power/emscripten render render/opengles2
    render/software sensor sensor/dummy stdlib thread thread/generic timer timer/unix video
    video/dummy video/emscripten video/yuv2rgb)
list(TRANSFORM folders REPLACE ".+" "src/\\0/*.c" OUTPUT_VARIABLE sources)
add_package(SDL2 libsdl2 SOURCES ${sources} HEADERS include/*.h LICENSE LICENSE.txt)
target_compile_options(SDL2 PRIVATE -fwrapv-pointer)  # SDL 2 steps backwards by overflowing.
# SDL's JavaScript calls these, and does not tell the linker.
target_link_options(SDL2 INTERFACE
                    -sEXPORTED_RUNTIME_METHODS=autoResumeAudioContext,createContext,dynCall)
# Only this file names itself, and a game must not carry the paths of the machine that built it.
set_source_files_properties("${SOURCES}/libsdl2/src/render/opengles2/SDL_render_gles2.c"
                            PROPERTIES COMPILE_OPTIONS "-ffile-prefix-map=${SOURCES}=")

add_package(SDL2_image libsdl2-image SOURCES IMG*.c HEADERS SDL_image.h LICENSE LICENSE.txt)
target_compile_definitions(SDL2_image PRIVATE USE_STBIMAGE LOAD_BMP LOAD_JPG LOAD_PNG
                           SDL_IMAGE_SAVE_JPG=0)

add_package(SDL2_mixer libsdl2-mixer HEADERS include/SDL_mixer.h LICENSE LICENSE.txt
  SOURCES src/*.c src/codecs/load_*.c src/codecs/mp3utils.c src/codecs/music_ogg_stb.c
          src/codecs/music_wav.c
  INCLUDES include src src/codecs)
target_compile_definitions(SDL2_mixer PRIVATE MUSIC_WAV MUSIC_OGG OGG_USE_STB)

# FreeType goes inside SDL2_ttf, with only what TrueType and OpenType files need.
add_package(SDL2_ttf libsdl2-ttf SOURCES SDL_ttf.c HEADERS SDL_ttf.h LICENSE LICENSE.txt)
set(sources autofit/autofit base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit
    base/ftmm base/ftstroke base/ftsystem cff/cff psaux/psaux pshinter/pshinter psnames/psnames
    raster/raster sfnt/sfnt smooth/smooth truetype/truetype)
list(TRANSFORM sources REPLACE ".+" "src/\\0.c")
list(TRANSFORM sources PREPEND "${SOURCES}/freetype/")
target_sources(SDL2_ttf PRIVATE ${sources})
set_source_files_properties(${sources} PROPERTIES COMPILE_DEFINITIONS FT2_BUILD_LIBRARY)
target_include_directories(SDL2_ttf PRIVATE . "${SOURCES}/freetype/include")
target_compile_definitions(SDL2_ttf PRIVATE
  "FT_CONFIG_MODULES_H=<freetype_modules.h>" "FT_CONFIG_OPTIONS_H=<freetype_options.h>")
install(FILES "${SOURCES}/freetype/docs/FTL.TXT" DESTINATION share/licenses/SDL2_ttf
        RENAME FreeType.txt)
