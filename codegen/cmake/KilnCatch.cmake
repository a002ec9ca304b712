# Makes a program a Catch2 test, with version 2 or 3, installed or built by the same project.

# _kiln_use_catch(<target> [<test property> <value>]...)
function(_kiln_use_catch target)
  if(NOT TARGET Catch2::Catch2)
    find_package(Catch2 QUIET)
  endif()
  if(NOT TARGET Catch2::Catch2)
    message(FATAL_ERROR "${target} needs Catch2 2.13 or 3. Install it (on Debian and Ubuntu: "
                        "apt install catch2) or add its prefix to CMAKE_PREFIX_PATH.")
  endif()

  set_property(GLOBAL APPEND PROPERTY KILN_CATCH_PROGRAMS ${target})

  # Version 2 is only headers. Its version number is not visible from every folder.
  get_target_property(type Catch2::Catch2 TYPE)
  if(type STREQUAL "INTERFACE_LIBRARY")
    target_compile_definitions(${target} PRIVATE KILN_CATCH_VERSION=2)
  else()
    target_compile_definitions(${target} PRIVATE KILN_CATCH_VERSION=3)
  endif()

  if(TARGET Catch2::Catch2WithMain)
    target_link_libraries(${target} PRIVATE Catch2::Catch2WithMain)
  else()
    target_sources(${target} PRIVATE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/catch2_main.cpp")
    target_link_libraries(${target} PRIVATE Catch2::Catch2)
  endif()

  find_file(_kiln_catch_script Catch.cmake NO_CACHE NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
            PATHS "${Catch2_SOURCE_DIR}/extras" "${Catch2_SOURCE_DIR}/contrib" "${Catch2_DIR}")
  # Listing the test cases means running the program, which a cross build cannot do.
  if(_kiln_catch_script AND NOT CMAKE_CROSSCOMPILING)
    include("${_kiln_catch_script}")
    catch_discover_tests(${target} TEST_PREFIX "${target}/" PROPERTIES ${ARGN})
  else()
    add_test(NAME ${target} COMMAND ${target})
    if(ARGN)
      set_tests_properties(${target} PROPERTIES ${ARGN})
    endif()
  endif()
endfunction()

# Adds a program of generated tests, which links the remaining arguments.
function(_kiln_add_sweeps name leaks sources)
  if(leaks)
    set(gauges "${CMAKE_CURRENT_BINARY_DIR}/${name}_leaks.cpp")
    file(CONFIGURE OUTPUT "${gauges}" CONTENT "#include <kiln/testing/leaks.hpp>\n")
    list(APPEND sources "${gauges}")
  endif()
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${ARGN} kiln::testing)
  _kiln_use_catch(${name})
endfunction()
