# An archive that a player unpacks and runs: kiln_package.

# It is on in the second build that kiln_package makes, where nothing is kept that only a developer
# needs.
if(KILN_SHIPPING)
  set(KILN_WATCH_ROOMS OFF CACHE BOOL "" FORCE)
endif()

# kiln_package(<target> [FILES <file or folder>...] [LICENSES <file>...])
# Adds <target>_package, which builds the program for players and packs it with what it needs.
function(kiln_package target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FILES;LICENSES")
  if(DEFINED arg_UNPARSED_ARGUMENTS OR DEFINED arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "Usage: kiln_package(<target> [FILES <file or folder>...] "
                        "[LICENSES <file>...])")
  endif()
  _kiln_property_of("${target}" TYPE type "kiln_package takes a target of add_executable")
  if(NOT type STREQUAL "EXECUTABLE")
    message(FATAL_ERROR "kiln_package takes a target of add_executable, and '${target}' is not one.")
  endif()
  _kiln_existing_files("kiln_package(${target})" "${arg_FILES}" files)
  _kiln_existing_files("kiln_package(${target})" "${arg_LICENSES}" licenses)
  # Deferred, so that the program may be given more libraries after this call.
  cmake_language(EVAL CODE "cmake_language(DEFER CALL _kiln_add_package
                            [==[${target}]==] [==[${files}]==] [==[${licenses}]==])")
endfunction()

function(_kiln_add_package target files licenses)
  if(EMSCRIPTEN)
    include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/KilnWeb.cmake")
    _kiln_package_web(${target})
    _kiln_complete_folder(${target} "${CMAKE_CURRENT_BINARY_DIR}/${target}-web" "${files}"
                          "${licenses}")
  elseif(KILN_SHIPPING)
    include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/package/Archive.cmake")
    _kiln_add_archive(${target} "${files}" "${licenses}")
  else()
    include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/package/SecondBuild.cmake")
    _kiln_package_in_second_build(${target})
  endif()
endfunction()

# Has <target>_package add the user's files and every licence to the folder that it fills.
function(_kiln_complete_folder target folder files licenses)
  _kiln_license_command(${target} "${licenses}" command)
  add_custom_command(TARGET ${target}_package POST_BUILD COMMAND ${command} --into "${folder}"
                     VERBATIM)
  foreach(file IN LISTS files)
    cmake_path(GET file FILENAME name)
    set(copy copy)
    if(IS_DIRECTORY "${file}")
      set(copy copy_directory)
    endif()
    add_custom_command(TARGET ${target}_package POST_BUILD
                       COMMAND "${CMAKE_COMMAND}" -E ${copy} "${file}" "${folder}/${name}" VERBATIM)
  endforeach()
endfunction()

# Sets <result> to a command that copies the licences of what <target> links. It takes more
# libraries, and then `--into FOLDER`.
function(_kiln_license_command target licenses result)
  # Imported targets are seen only in the folder that found them, which may be Kiln's own.
  if(TARGET kiln::sdl)
    find_package(SDL2 CONFIG QUIET)
    foreach(package IN ITEMS SDL2_image SDL2_mixer SDL2_ttf)
      _kiln_find_sdl_library(${package} QUIET)
    endforeach()
  endif()
  _kiln_linked_files(${target} libraries)
  if(MINGW)
    execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=libwinpthread.a
                    OUTPUT_VARIABLE threads OUTPUT_STRIP_TRAILING_WHITESPACE)
    list(APPEND libraries "${threads}")
  endif()
  list(TRANSFORM licenses PREPEND --license=)
  _kiln_find_python(python)
  set(${result} "${python}" "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/package/licenses.py" ${licenses}
      ${libraries} PARENT_SCOPE)
endfunction()

# Sets <result> to the files of the libraries that <target> links, but for Kiln's and the project's.
function(_kiln_linked_files target result)
  _kiln_linked_items(${target} items)
  list(FILTER items EXCLUDE REGEX "^kiln::")
  set(files "")
  foreach(item IN LISTS items)
    if(TARGET "${item}")
      get_property(imported TARGET ${item} PROPERTY IMPORTED)
      get_property(type TARGET ${item} PROPERTY TYPE)
      if(imported AND type MATCHES "STATIC|SHARED|UNKNOWN")
        list(APPEND files "$<TARGET_FILE:${item}>")
      endif()
    elseif(IS_ABSOLUTE "${item}")
      list(APPEND files "${item}")
    endif()
  endforeach()
  set(${result} "${files}" PARENT_SCOPE)
endfunction()

# Sets <result> to all that <target> links, directly or through other targets.
function(_kiln_linked_items target result)
  get_property(waiting TARGET ${target} PROPERTY LINK_LIBRARIES)
  set(items "")
  while(NOT "${waiting}" STREQUAL "")
    list(POP_FRONT waiting item)
    string(REGEX REPLACE "^\\$<(LINK_ONLY|BUILD_INTERFACE):(.*)>$" "\\2" item "${item}")
    if(NOT item IN_LIST items)
      list(APPEND items "${item}")
      if(TARGET "${item}")
        get_property(needed TARGET ${item} PROPERTY INTERFACE_LINK_LIBRARIES)
        list(APPEND waiting ${needed})
      endif()
    endif()
  endwhile()
  set(${result} "${items}" PARENT_SCOPE)
endfunction()
