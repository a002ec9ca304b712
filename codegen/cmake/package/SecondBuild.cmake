# The build that is shipped. It has the settings of the developer's own, and a folder inside it.

function(_kiln_package_in_second_build target)
  set(folder "${CMAKE_BINARY_DIR}/kiln_shipping")
  set(settings "${CMAKE_BINARY_DIR}/CMakeFiles/kiln_shipping.cmake")
  set(generator -G "${CMAKE_GENERATOR}")
  if(CMAKE_GENERATOR_PLATFORM)
    list(APPEND generator -A "${CMAKE_GENERATOR_PLATFORM}")
  endif()
  if(CMAKE_GENERATOR_TOOLSET)
    list(APPEND generator -T "${CMAKE_GENERATOR_TOOLSET}")
  endif()
  add_custom_target(${target}_package
    COMMAND "${CMAKE_COMMAND}" -S "${CMAKE_SOURCE_DIR}" -B "${folder}" ${generator} -C "${settings}"
            --no-warn-unused-cli --log-level=WARNING
    COMMAND "${CMAKE_COMMAND}" --build "${folder}" --config Release --target ${target}_package
    COMMENT "Building ${target} for players"
    USES_TERMINAL VERBATIM)

  get_property(is_planned GLOBAL PROPERTY KILN_SHIPPING_SETTINGS SET)
  if(NOT is_planned)
    set_property(GLOBAL PROPERTY KILN_SHIPPING_SETTINGS "${settings}")
    cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _kiln_write_shipping_settings)
  endif()
endfunction()

# Writes this build's cache as a script, with what differs for players at the end.
function(_kiln_write_shipping_settings)
  set(script "")
  get_property(names DIRECTORY PROPERTY CACHE_VARIABLES)
  list(REMOVE_ITEM names FETCHCONTENT_BASE_DIR)
  foreach(name IN LISTS names)
    get_property(type CACHE "${name}" PROPERTY TYPE)
    if(NOT type MATCHES "INTERNAL|STATIC")
      get_property(value CACHE "${name}" PROPERTY VALUE)
      _kiln_add_setting(script "${name}" "${value}")
    endif()
  endforeach()

  # What FetchContent has downloaded is not downloaded again.
  list(FILTER names INCLUDE REGEX "^FETCHCONTENT_SOURCE_DIR_")
  foreach(name IN LISTS names)
    string(REPLACE FETCHCONTENT_SOURCE_DIR_ "" content "${name}")
    FetchContent_GetProperties(${content} SOURCE_DIR sources)
    _kiln_add_setting(script "${name}" "${sources}")
    unset(sources)
  endforeach()

  _kiln_add_setting(script CMAKE_BUILD_TYPE Release)
  _kiln_add_setting(script KILN_SHIPPING ON)
  _kiln_add_setting(script KILN_PACKAGE_DIR "${CMAKE_BINARY_DIR}")
  foreach(name IN ITEMS KILN_TESTS KILN_BENCHMARKS KILN_INSTALL)
    _kiln_add_setting(script ${name} OFF)
  endforeach()
  get_property(settings GLOBAL PROPERTY KILN_SHIPPING_SETTINGS)
  file(WRITE "${settings}" "${script}")
endfunction()

function(_kiln_add_setting script_var name value)
  set(line "set([==[${name}]==] [==[${value}]==] CACHE STRING \"\" FORCE)")
  set(${script_var} "${${script_var}}${line}\n" PARENT_SCOPE)
endfunction()
