# Functions for Kiln's own tests. They are not installed.

# kiln_add_test(<name> SOURCES <file>... [APART <file>...] [LINK <target>...] [LABELS <label>]
#               [OPTIMISED])
# Adds a Catch2 program that links kiln::testing, with one CTest test for each test case.
# SOURCES are compiled as one unit, and each file of APART by itself. They are not optimised
# unless the test is OPTIMISED, which it must be if the code under test is in headers.
# The target <label>_tests builds every program with that label.
function(kiln_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg OPTIMISED LABELS "SOURCES;APART;LINK")
  add_executable(${name} ${arg_SOURCES} ${arg_APART})
  kiln_compile_as_one(${name} APART ${arg_APART})
  set_target_properties(${name} PROPERTIES KILN_OPTIMISED ${arg_OPTIMISED})
  target_link_libraries(${name} PRIVATE ${arg_LINK} kiln::testing)
  set(properties TIMEOUT 300)
  if(arg_LABELS)
    list(APPEND properties LABELS ${arg_LABELS})
    if(NOT TARGET ${arg_LABELS}_tests)
      add_custom_target(${arg_LABELS}_tests)
    endif()
    add_dependencies(${arg_LABELS}_tests ${name})
  endif()
  _kiln_use_catch(${name} ${properties})
endfunction()

# Makes every Catch2 program so far quick to compile, the generated fault tests among them.
function(kiln_quicken_tests)
  if(KILN_LINT OR NOT CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    return()
  endif()
  _kiln_precompile_catch(kiln_catch)
  get_property(programs GLOBAL PROPERTY KILN_CATCH_PROGRAMS)
  foreach(program IN LISTS programs)
    get_target_property(optimised ${program} KILN_OPTIMISED)
    if(NOT optimised)
      target_compile_options(${program} PRIVATE -O0)
      _kiln_exact_floats(${program} PRIVATE)
      target_precompile_headers(${program} REUSE_FROM kiln_catch)
    endif()
  endforeach()
endfunction()

# It holds no header of Kiln's, so no edit makes it stale.
function(_kiln_precompile_catch target)
  find_package(Catch2 REQUIRED)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp")
  file(CONFIGURE OUTPUT "${source}" CONTENT "")
  add_library(${target} OBJECT "${source}")
  target_link_libraries(${target} PRIVATE Catch2::Catch2)
  # The timestamp would make ccache's copy of the header useless to Clang.
  target_compile_options(${target} PRIVATE -O0
                         "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
  _kiln_exact_floats(${target} PRIVATE)
  set(catch <catch2/catch.hpp>)
  if(Catch2_VERSION VERSION_GREATER_EQUAL 3)
    set(catch <catch2/catch_test_macros.hpp>)
  endif()
  target_precompile_headers(${target} PRIVATE ${catch} <filesystem> <fstream> <span> <variant>)
endfunction()
