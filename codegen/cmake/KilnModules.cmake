# The C++ of the modules that ship with Kiln.

# For each of Kiln's own kiln/<name>.yaml among a schema's <inputs>, compiles the systems in
# kiln/<name>.cpp into the schema's library and links any layer kiln::<name>. That is one object
# file, the same for every schema, so a program with two such libraries takes it from the first.
function(_kiln_add_modules target inputs)
  file(REAL_PATH "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../schema" shipped)
  list(FILTER inputs INCLUDE REGEX "\\.yaml$")
  foreach(input IN LISTS inputs)
    file(REAL_PATH "${input}" input)
    cmake_path(GET input STEM name)
    if(input STREQUAL "${shipped}/kiln/${name}.yaml" AND EXISTS "${shipped}/kiln/${name}.cpp")
      target_sources(${target} PRIVATE "${shipped}/kiln/${name}.cpp")
      set_source_files_properties("${shipped}/kiln/${name}.cpp"
                                  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
      target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${shipped}>")
      if(NOT name MATCHES "^(pivot|tiles)$")  # Their algorithms are in their imports' layers.
        target_link_libraries(${target} PUBLIC kiln::${name})
      endif()
    endif()
  endforeach()
endfunction()
