if(EMSCRIPTEN)
  set(sources src/absent.cpp)
elseif(WIN32)
  set(sources src/rebuilder.cpp src/system_windows.cpp)
else()
  set(sources src/rebuilder.cpp src/system_posix.cpp)
endif()

# Only a program that holds a pointer to `start_rebuilder` links the SOURCES.
kiln_add_layer(watch LINK kiln::core kiln::io SOURCES ${sources} APART src/table_watcher.cpp)
