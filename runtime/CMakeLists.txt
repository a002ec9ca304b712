set(skipped "")
if(NOT KILN_SDL)
  set(skipped sdl inspect)
endif()
kiln_add_subdirectories(. EXCEPT ${skipped})

# The core's many small files compile six times faster as one. They stay apart where Kiln itself is
# being edited and linted.
if(NOT KILN_TESTS)
  set_target_properties(kiln_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()
