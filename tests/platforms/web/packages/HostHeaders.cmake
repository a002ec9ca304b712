# Makes a target of a library that is only headers, in the folder /usr/include/<folder>. The rest
# of /usr/include is for another system, and must stay out of sight.
function(borrow_headers target folder)
  set(include "${CMAKE_BINARY_DIR}/borrowed")
  file(MAKE_DIRECTORY "${include}")
  file(CREATE_LINK "/usr/include/${folder}" "${include}/${folder}" SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE "${include}")
endfunction()
