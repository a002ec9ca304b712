# Functions for Kiln's own CMakeLists. They are not installed.

include(GNUInstallDirs)

# kiln_compile_as_one(<target> [APART <file>...])
# Makes a unity build. Most of a compiler's time goes on headers, so that is several times faster.
function(kiln_compile_as_one target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" APART)
  if(NOT KILN_FILE_BY_FILE)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    set_property(SOURCE ${arg_APART} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
endfunction()

# kiln_compile_folder_as_one(<folder>)
# Does that for each target of several files in the folder and below it. The linter reads unity
# files, so for it the generated code is left as it is.
function(kiln_compile_folder_as_one folder)
  get_property(targets DIRECTORY "${folder}" PROPERTY BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(sources ${target} SOURCES)
    if(sources MATCHES "\\.cpp;.*\\.cpp" AND NOT (KILN_LINT AND TARGET ${target}_generate))
      kiln_compile_as_one(${target})
    endif()
  endforeach()
  get_property(children DIRECTORY "${folder}" PROPERTY SUBDIRECTORIES)
  foreach(child IN LISTS children)
    kiln_compile_folder_as_one("${child}")
  endforeach()
endfunction()

# kiln_add_layer(<name> [SOURCES <file>...] [APART <file>...] [LINK <target>...])
# Adds kiln_<name>, alias kiln::<name>, with its headers in ./include. LINK is public.
# SOURCES are compiled as one unit, and each file of APART by itself.
# Scripts in ./cmake are installed, and find_package(Kiln) includes them.
function(kiln_add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;APART;LINK")
  set(target kiln_${name})
  if(arg_SOURCES)
    set(scope PUBLIC)
    add_library(${target} STATIC ${arg_SOURCES} ${arg_APART})
    kiln_compile_as_one(${target} APART ${arg_APART})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    _kiln_exact_floats(${target} PRIVATE)
  else()
    set(scope INTERFACE)
    add_library(${target} INTERFACE)
  endif()
  add_library(kiln::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(${target} ${scope} cxx_std_20)
  target_include_directories(${target} ${scope}
                             "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
  target_link_libraries(${target} ${scope} ${arg_LINK})

  if(KILN_INSTALL)
    install(TARGETS ${target} EXPORT KilnTargets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
    install(DIRECTORY include/ TYPE INCLUDE)
    install(DIRECTORY cmake/ DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/Kiln/layers" OPTIONAL)
  elseif(arg_SOURCES AND NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endfunction()

# kiln_add_subdirectories(<folder> [EXCEPT <name>...])
# Adds each folder inside <folder> that has a CMakeLists.txt, in alphabetical order.
function(kiln_add_subdirectories parent)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" EXCEPT)
  cmake_path(ABSOLUTE_PATH parent NORMALIZE)
  set(watch "")
  if(PROJECT_IS_TOP_LEVEL)
    set(watch CONFIGURE_DEPENDS)  # It costs a check on every build, which users are spared.
  endif()
  string(REGEX REPLACE "[[*?]" "[\\0]" literal "${parent}")
  file(GLOB lists RELATIVE "${parent}" ${watch} "${literal}/*/CMakeLists.txt")
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    if(NOT folder IN_LIST arg_EXCEPT)
      add_subdirectory("${parent}/${folder}")
    endif()
  endforeach()
endfunction()
