# kiln_add_fuzzer(<name> SOURCES <file>... [LINK <target>...] [COVER <target>...] SEEDS <file>...)
# For the folder tests/fuzz/<name>. Adds the libFuzzer program <name>_fuzzer, and a short run of it
# with a fixed seed as a test. Coverage of the COVER libraries guides it. SEEDS are valid inputs to
# start from, and may be the outputs of that folder's custom commands.
# Without KILN_FUZZ the sources are not built, but still have compile commands for the linter.
function(kiln_add_fuzzer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK;COVER;SEEDS")
  set(target ${name}_fuzzer)
  if(NOT KILN_FUZZ)
    add_library(${target} OBJECT EXCLUDE_FROM_ALL ${arg_SOURCES})
    target_link_libraries(${target} PRIVATE ${arg_LINK})
    return()
  endif()

  add_executable(${target} ${arg_SOURCES})
  target_link_libraries(${target} PRIVATE ${arg_LINK})
  target_link_options(${target} PRIVATE -fsanitize=fuzzer)
  foreach(covered IN LISTS target arg_COVER)
    target_compile_options(${covered} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()

  set(seeds "${CMAKE_CURRENT_BINARY_DIR}/seeds")
  add_custom_target(${name}_seeds
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${seeds}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${seeds}"
    COMMAND "${CMAKE_COMMAND}" -E copy ${arg_SEEDS} "${seeds}"
    DEPENDS ${arg_SEEDS}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    VERBATIM)
  add_dependencies(${target} ${name}_seeds)

  # It writes what it finds into the first folder, which each build empties of all but the seeds.
  add_test(NAME fuzz/${name} COMMAND ${target} -seed=1 -runs=10000 -timeout=10 "${seeds}")
  set_tests_properties(fuzz/${name} PROPERTIES TIMEOUT 300)
endfunction()

set(skipped "")
if(NOT KILN_SDL)
  set(skipped replay)
endif()
if(NOT KILN_NET)
  list(APPEND skipped packet)
endif()
kiln_add_subdirectories(. EXCEPT ${skipped})
