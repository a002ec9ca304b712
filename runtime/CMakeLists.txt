set(skipped "")
if(NOT KILN_SDL)
  set(skipped sdl inspect)
endif()
kiln_add_subdirectories(. EXCEPT ${skipped})

# The core's many small files compile six times faster as one. They stay apart where Kiln itself is
# being edited and linted.
if(NOT KILN_TESTS)
  set_target_properties(kiln_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

  # Every query spends its time in this file, and nobody debugs a game by stepping through it.
  set(unoptimised "$<AND:$<CONFIG:Debug,>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>")
  set_source_files_properties(core/src/queries/scan.cpp TARGET_DIRECTORY kiln_core PROPERTIES
                              SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "$<${unoptimised}:-O2>")
endif()
