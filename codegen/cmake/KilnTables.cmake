# What kiln_add_schema adds for a schema's tables.

# Has the generator's command, which is in <variable>, tell the game how to reload its tables.
function(_kiln_watch_tables variable)
  if(KILN_WATCH_ROOMS AND NOT EMSCRIPTEN)
    set(${variable} ${${variable}} --watch-tables PARENT_SCOPE)
  endif()
endfunction()

# The names of the generated files do not depend on a table's rows, so an edit to one runs the
# generator again without configuring first.
function(_kiln_add_tables target state)
  if(NOT EXISTS "${state}/manifest")
    return()
  endif()
  file(READ "${state}/manifest" manifest)
  _kiln_manifest_entries("${manifest}" table files)
  foreach(file IN LISTS files)
    if(EXISTS "${file}")  # The manifest is the last good one, so it may name a file that is gone.
      add_custom_command(OUTPUT "${state}/stamp" APPEND DEPENDS "${file}")
    endif()
  endforeach()
  if(NOT files STREQUAL "")
    target_link_libraries(${target} PUBLIC kiln::watch)
  endif()
endfunction()
