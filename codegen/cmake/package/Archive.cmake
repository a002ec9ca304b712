# The shipping build's side of kiln_package: how the program is linked, and what CPack packs.

function(_kiln_add_archive target files licenses)
  _kiln_leave_out_inspector(${target})
  if(WIN32)
    _kiln_link_for_windows(${target})
  elseif(APPLE)
    set_target_properties(${target} PROPERTIES INSTALL_RPATH @executable_path/lib)
  else()
    _kiln_link_for_linux(${target})
  endif()
  if(NOT MSVC)
    cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _kiln_hide_paths "${CMAKE_SOURCE_DIR}")
  endif()

  set(component COMPONENT ${target}_package EXCLUDE_FROM_ALL)
  install(TARGETS ${target} RUNTIME DESTINATION . ${component} BUNDLE DESTINATION . ${component})
  _kiln_license_command(${target} "${licenses}" license_command)
  set(dlls "")
  if(WIN32)
    set(dlls "$<TARGET_RUNTIME_DLLS:${target}>")
  endif()
  install(CODE "
    set(CMAKE_OBJDUMP [==[${CMAKE_OBJDUMP}]==])
    set(system [==[${CMAKE_SYSTEM_NAME}]==])
    set(program [==[$<TARGET_FILE:${target}>]==])
    set(dlls [==[${dlls}]==])
    set(prefixes [==[${CMAKE_PREFIX_PATH}]==])
    set(files [==[${files}]==])
    set(license_command [==[${license_command}]==])
    include([==[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Contents.cmake]==])" ${component})

  _kiln_write_cpack_config(${target} config)
  add_custom_target(${target}_package
                    COMMAND "${CMAKE_CPACK_COMMAND}" --config "${config}" -C $<CONFIG> VERBATIM)
  add_dependencies(${target}_package ${target})
endfunction()

# An installed Kiln has its inspector compiled already. A program that defines an empty one itself
# takes nothing from that library.
function(_kiln_leave_out_inspector target)
  _kiln_linked_items(${target} items)
  cmake_path(SET empty NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../../no_inspector.cpp")
  if("kiln::inspect" IN_LIST items AND EXISTS "${empty}")
    target_sources(${target} PRIVATE "${empty}")
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES kiln::inspect)
  endif()
endfunction()

# No console window opens, though the program still begins at main.
function(_kiln_link_for_windows target)
  get_property(has_win_main TARGET ${target} PROPERTY WIN32_EXECUTABLE)
  set_target_properties(${target} PROPERTIES WIN32_EXECUTABLE ON)
  if(MINGW)
    target_link_options(${target} PRIVATE -static)
  elseif(NOT has_win_main)
    target_link_options(${target} PRIVATE LINKER:/ENTRY:mainCRTStartup)
  endif()
  if(MSVC)
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_LIBS_SKIP ON)
    include(InstallRequiredSystemLibraries)
    install(PROGRAMS ${CMAKE_INSTALL_SYSTEM_RUNTIME_LIBS} DESTINATION .
            COMPONENT ${target}_package EXCLUDE_FROM_ALL)
  endif()
endfunction()

# A graphics driver fails with an older X11 or C++ library than its own, so the player's libraries
# come before the copies in lib/fallback. Only the old kind of search path reaches a library's needs.
function(_kiln_link_for_linux target)
  set_target_properties(${target} PROPERTIES
                        INSTALL_RPATH "$ORIGIN/lib;/usr/$LIB;/$LIB;$ORIGIN/lib/fallback")
  target_link_options(${target} PRIVATE LINKER:--disable-new-dtags LINKER:--as-needed
                      -static-libstdc++ -static-libgcc)
endfunction()

# Keeps the developer's folders out of __FILE__ and its like, in every target under <folder>.
function(_kiln_hide_paths folder)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH kiln)
  string(REGEX REPLACE "(/share/kiln)?/codegen/cmake$" "" kiln "${kiln}")
  get_property(targets DIRECTORY "${folder}" PROPERTY BUILDSYSTEM_TARGETS)
  foreach(place IN ITEMS "${kiln}" "${CMAKE_SOURCE_DIR}" "${CMAKE_BINARY_DIR}")
    set_property(TARGET ${targets} APPEND PROPERTY COMPILE_OPTIONS
                 "$<$<COMPILE_LANGUAGE:C,CXX>:-ffile-prefix-map=${place}=.>")
  endforeach()
  get_property(children DIRECTORY "${folder}" PROPERTY SUBDIRECTORIES)
  foreach(child IN LISTS children)
    _kiln_hide_paths("${child}")
  endforeach()
endfunction()

# Each program has a file of its own, which leaves include(CPack) to the project.
function(_kiln_write_cpack_config target result)
  set(format TGZ)
  if(WIN32)
    set(format ZIP)
  endif()
  string(REPLACE Darwin macOS platform "${CMAKE_SYSTEM_NAME}")
  string(TOLOWER "${platform}" platform)
  string(JOIN - name ${target} ${PROJECT_VERSION} ${platform})
  set(work "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}_package.kiln")
  if(NOT KILN_PACKAGE_DIR)
    set(KILN_PACKAGE_DIR "${CMAKE_BINARY_DIR}")
  endif()
  file(CONFIGURE OUTPUT "${work}/cpack.cmake" @ONLY CONTENT [=[
set(CPACK_GENERATOR @format@)
set(CPACK_CMAKE_GENERATOR [==[@CMAKE_GENERATOR@]==])
set(CPACK_INSTALL_CMAKE_PROJECTS [==[@CMAKE_BINARY_DIR@;@target@;@target@_package;/]==])
set(CPACK_PACKAGE_NAME @target@)
set(CPACK_PACKAGE_DESCRIPTION @target@)
set(CPACK_PACKAGE_VERSION 0)  # CPack asks for one, which only other formats show.
set(CPACK_PACKAGE_FILE_NAME @name@)
set(CPACK_PACKAGE_DIRECTORY [==[@work@]==])
set(CPACK_OUTPUT_FILE_PREFIX [==[@KILN_PACKAGE_DIR@]==])
set(CPACK_STRIP_FILES ON)
]=])
  set(${result} "${work}/cpack.cmake" PARENT_SCOPE)
endfunction()
