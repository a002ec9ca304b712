# Kiln's public CMake functions: kiln_add_schema, kiln_add_fault_tests and those that it includes.

include_guard(GLOBAL)
cmake_policy(VERSION 3.25)

include("${CMAKE_CURRENT_LIST_DIR}/KilnPython.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/KilnManifest.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/KilnModules.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/KilnCatch.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/KilnRooms.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/KilnTables.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/KilnAssets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/KilnSdl.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/KilnPackage.cmake")

# kiln_add_schema(<target> SCHEMA <file> [IMPORT_DIRS <folder>...])
# Adds a static library of the C++ that is generated from the schema at build time.
function(kiln_add_schema target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" SCHEMA IMPORT_DIRS)
  if(NOT DEFINED arg_SCHEMA OR DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "Usage: kiln_add_schema(<target> SCHEMA <file> [IMPORT_DIRS <folder>...])")
  endif()
  cmake_path(ABSOLUTE_PATH arg_SCHEMA NORMALIZE OUTPUT_VARIABLE schema)
  if(NOT EXISTS "${schema}")
    message(FATAL_ERROR "kiln_add_schema(${target}): there is no file ${schema}")
  endif()

  set(state "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.kiln")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}_generated")
  set(schema_arguments "${schema}")
  foreach(import_dir IN LISTS arg_IMPORT_DIRS)
    cmake_path(ABSOLUTE_PATH import_dir NORMALIZE)
    list(APPEND schema_arguments -I "${import_dir}")
  endforeach()
  _kiln_launcher(command)
  list(APPEND command generate ${schema_arguments} -o "${folder}")
  _kiln_watch_tables(command)

  # Ninja is one build late for any generated header that it was not told about, and header names
  # depend on the schema. So they are listed now, and an edit to any input lists them again.
  _kiln_manifest("${schema}" "${state}" "${folder}" "${command}" inputs outputs valid)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})

  set(before "")
  if(NOT valid)
    # The cure may be a file that no list names yet, so the build that fails asks for a new list.
    file(REMOVE "${state}/stamp")
    file(TOUCH "${state}/retry")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${state}/retry")
    set(before COMMAND "${CMAKE_COMMAND}" -E touch "${state}/retry")
  endif()
  cmake_path(GET schema FILENAME schema_name)
  add_custom_command(
    OUTPUT "${state}/stamp"
    BYPRODUCTS ${outputs}
    ${before}
    COMMAND ${command}
    COMMAND "${CMAKE_COMMAND}" -E touch "${state}/stamp"
    DEPENDS ${inputs} "${state}/fingerprint"
    COMMENT "Generating C++ from ${schema_name}"
    VERBATIM)

  _kiln_pick_sources("detail/(tables|parts/[^/]+)" "${outputs}" "${state}" library_sources)
  _kiln_pick_sources(fault_tests "${outputs}" "${state}" fault_source)
  _kiln_add_generated_library(${target} "${folder}" "${state}/stamp" "${library_sources}")
  target_link_libraries(${target} PUBLIC kiln::core kiln::jobs kiln::routine kiln::save
                        kiln::timeline)
  _kiln_add_modules(${target} "${inputs}")
  _kiln_add_tables(${target} "${state}")
  _kiln_exact_floats(${target} PUBLIC)
  _kiln_allow_many_prefabs(${target} "${outputs}")
  set_target_properties(${target} PROPERTIES
    KILN_SCHEMA_ARGUMENTS "${schema_arguments}"
    KILN_GENERATED_DIR "${folder}"
    KILN_FAULT_TESTS_SOURCE "${fault_source}")
endfunction()

# kiln_add_fault_tests(<name> SCHEMA <schema target> [LINK <target>...] [SOURCES <file>...] [LEAKS])
# Adds the schema's generated Catch2 program and registers its tests with CTest.
function(kiln_add_fault_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg LEAKS SCHEMA "LINK;SOURCES")
  if(NOT DEFINED arg_SCHEMA OR DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "Usage: kiln_add_fault_tests(<name> SCHEMA <target> [LINK <target>...] "
                        "[SOURCES <file>...] [LEAKS])")
  endif()
  _kiln_property_of("${arg_SCHEMA}" KILN_FAULT_TESTS_SOURCE source
    "kiln_add_fault_tests(${name}): SCHEMA takes a target that kiln_add_schema has made")
  set_source_files_properties("${source}" PROPERTIES GENERATED ON)
  _kiln_add_sweeps(${name} ${arg_LEAKS} "${source};${arg_SOURCES}" ${arg_LINK} ${arg_SCHEMA})
endfunction()

# Adds a static library of <sources>, whose headers are in <folder>. The command that makes <stamp>
# writes them, and <target>_generate runs it without compiling anything.
function(_kiln_add_generated_library target folder stamp sources)
  add_custom_target(${target}_generate DEPENDS "${stamp}")
  set_property(GLOBAL APPEND PROPERTY KILN_GENERATE_TARGETS ${target}_generate)
  add_library(${target} STATIC ${sources})
  add_dependencies(${target} ${target}_generate)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
endfunction()

# Sets <result> to a property that only the right kind of target has.
function(_kiln_property_of target property result rule)
  set(value "")
  if(TARGET "${target}")
    get_property(value TARGET "${target}" PROPERTY ${property})
  endif()
  if("${value}" STREQUAL "")
    message(FATAL_ERROR "${rule}, and '${target}' is not one.")
  endif()
  set(${result} "${value}" PARENT_SCOPE)
endfunction()

# Finds the sources whose stem matches <pattern>. A schema that has never been valid has no outputs
# yet, and an empty file stands in until the build has reported its mistakes.
function(_kiln_pick_sources pattern outputs state result)
  list(FILTER outputs INCLUDE REGEX "/${pattern}\\.cpp$")
  if(outputs STREQUAL "")
    set(outputs "${state}/empty.cpp")
    file(TOUCH "${outputs}")
  endif()
  set(${result} "${outputs}" PARENT_SCOPE)
endfunction()

# AnyPrefab is a std::variant, whose templates nest deeper with each prefab.
function(_kiln_allow_many_prefabs target outputs)
  list(FILTER outputs INCLUDE REGEX "/prefab/[^/]+$")
  list(LENGTH outputs prefabs)
  if(prefabs GREATER 200)
    _kiln_compile_option(${target} PUBLIC GNU,Clang,AppleClang -ftemplate-depth=16384)
    _kiln_compile_option(${target} PUBLIC Clang,AppleClang -fbracket-depth=16384)
  endif()
endfunction()

# A fused multiply-add rounds differently, so results would depend on the processor. MSVC 2022
# fuses only when it is asked to.
function(_kiln_exact_floats target scope)
  _kiln_compile_option(${target} ${scope} GNU,Clang,AppleClang -ffp-contract=off)
endfunction()

# Gives C++ compilers with one of these <ids> an option that is spelt as g++ spells them.
function(_kiln_compile_option target scope ids option)
  if(CMAKE_CXX_COMPILER_FRONTEND_VARIANT STREQUAL "MSVC")
    set(option /clang:${option})  # clang-cl would ignore it.
  endif()
  target_compile_options(${target} ${scope} "$<$<COMPILE_LANG_AND_ID:CXX,${ids}>:${option}>")
endfunction()
