# Finds SDL2's companion libraries, whether they are shared or static.

# _kiln_find_sdl_library(<package> [REQUIRED | QUIET])
macro(_kiln_find_sdl_library package)
  find_package(${package} CONFIG ${ARGN})
  _kiln_name_static_sdl(${package})
endmacro()

# A package that was built only as a static library has just the target <package>::<package>-static.
# This gives it the usual name too, so that Kiln links the same targets everywhere.
function(_kiln_name_static_sdl package)
  set(usual ${package}::${package})
  if(TARGET ${usual}-static AND NOT TARGET ${usual})
    add_library(${usual} INTERFACE IMPORTED)
    target_link_libraries(${usual} INTERFACE ${usual}-static)
    # It does not say that it needs SDL2, which must come after it on the link line.
    set_property(TARGET ${usual}-static APPEND PROPERTY INTERFACE_LINK_LIBRARIES SDL2::SDL2)
  endif()
endfunction()
