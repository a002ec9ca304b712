# Settings for working on Kiln itself. A project that embeds Kiln gets none of them.

get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(NOT multi_config AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wconversion)
endif()
# A newer compiler's warning must not stop someone who only installs Kiln or plays a game.
if(NOT DEFINED CMAKE_COMPILE_WARNING_AS_ERROR)
  set(CMAKE_COMPILE_WARNING_AS_ERROR ${KILN_TESTS})
endif()

find_program(KILN_CCACHE ccache)
if(KILN_TESTS AND KILN_CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  # The first setting spares a miss the preprocessor's run. Precompiled headers need the second.
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env CCACHE_DEPEND=1
      CCACHE_SLOPPINESS=pch_defines,time_macros "${KILN_CCACHE}")
endif()

message(STATUS "Kiln ${PROJECT_VERSION}: SDL ${KILN_SDL}, net ${KILN_NET}, games ${KILN_GAMES}, "
               "tests ${KILN_TESTS}, benchmarks ${KILN_BENCHMARKS}")
