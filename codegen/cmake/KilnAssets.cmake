# Sheets, fonts and sounds: kiln_add_assets.

include("${CMAKE_CURRENT_LIST_DIR}/KilnEmbed.cmake")

# kiln_add_assets(<target> AS <namespace>::<name> FILES <file>... [GRIDS <name>=<w>x<h>...])
# Checks the files, and adds a static library that holds them. For `AS game::assets`,
# `#include <game/assets.hpp>` declares `game::assets`, which is for `kiln::sdl::Settings::assets`.
function(kiln_add_assets target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" AS "FILES;GRIDS")
  _kiln_is_symbol("${arg_AS}" is_symbol)
  if(DEFINED arg_UNPARSED_ARGUMENTS OR NOT DEFINED arg_FILES OR NOT is_symbol)
    message(FATAL_ERROR "Usage: kiln_add_assets(<target> AS <namespace>::<name> FILES <file>... "
                        "[GRIDS <name>=<width>x<height>...])")
  endif()
  _kiln_existing_files("kiln_add_assets(${target})" "${arg_FILES}" files)
  list(TRANSFORM arg_GRIDS PREPEND --grid=)
  _kiln_launcher(launcher)
  _kiln_add_pack(${target} AS ${arg_AS} TYPE std::string_view INCLUDE string_view OF assets
                 INPUTS ${files} COMMAND ${launcher} assets ${files} ${arg_GRIDS} EMBED files)
  target_compile_features(${target} PUBLIC cxx_std_20)
endfunction()
