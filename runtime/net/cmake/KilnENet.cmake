# ENet's own build installs no CMake package, so Kiln looks for its files.

# Adds the imported target KilnENet::ENet, if ENet is found.
function(_kiln_find_enet)
  if(TARGET KilnENet::ENet OR EMSCRIPTEN) # A browser has no UDP.
    return()
  endif()
  find_path(KILN_ENET_INCLUDE_DIR enet/enet.h)
  find_library(KILN_ENET_LIBRARY enet)
  mark_as_advanced(KILN_ENET_INCLUDE_DIR KILN_ENET_LIBRARY)
  if(NOT KILN_ENET_INCLUDE_DIR OR NOT KILN_ENET_LIBRARY)
    return()
  endif()
  add_library(KilnENet::ENet UNKNOWN IMPORTED GLOBAL)
  set_target_properties(KilnENet::ENet PROPERTIES
    IMPORTED_LOCATION "${KILN_ENET_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${KILN_ENET_INCLUDE_DIR}"
    INTERFACE_LINK_LIBRARIES "$<$<PLATFORM_ID:Windows>:ws2_32;winmm>")
endfunction()
