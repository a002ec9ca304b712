# The extractor behind `kiln analyze`, `kiln graph -p` and `kiln import`. It is a project of its
# own, which those commands build when they first need it.
cmake_minimum_required(VERSION 3.25)
project(KilnAnalyzer LANGUAGES C CXX) # LLVM's package runs checks in C

# Clang's package accepts no range of versions, and fails outright where a Clang is installed without
# its development files. So the headers are looked for first, and they say which version to ask for.
set(versions 19 22 21 20 18)  # First is the one that ./dev installs.

function(read_clang_version headers result)
  file(STRINGS "${headers}/clang/Basic/Version.inc" line REGEX "define CLANG_VERSION ")
  string(REGEX MATCH "[0-9]+\\.[0-9]+" version "${line}")
  set(${result} "${version}" PARENT_SCOPE)
endfunction()

function(accept_clang result headers)
  read_clang_version("${headers}" version)
  string(REGEX MATCH "^[0-9]+" major "${version}")
  if(NOT major IN_LIST versions)
    message(NOTICE "Passing over Clang ${version} in ${headers}")
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

list(TRANSFORM versions REPLACE ".+" "/usr/lib/llvm-\\0/include" OUTPUT_VARIABLE debian_folders)
find_path(headers clang/Basic/Version.inc PATHS ${debian_folders} VALIDATOR accept_clang NO_CACHE)
if(NOT headers)
  message(FATAL_ERROR "The development files of Clang 18 to 22 were not found.")
endif()
read_clang_version("${headers}" version)
find_package(Clang ${version} REQUIRED CONFIG HINTS "${headers}/..")

string(REGEX REPLACE "[[*?]" "[\\0]" here "${CMAKE_CURRENT_SOURCE_DIR}")
file(GLOB sources RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS "${here}/*.cpp")
add_executable(kiln-extract ${sources})
target_compile_features(kiln-extract PRIVATE cxx_std_20)
target_include_directories(kiln-extract SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS} ${CLANG_INCLUDE_DIRS})
target_compile_definitions(kiln-extract PRIVATE "KILN_CLANG=\"${LLVM_TOOLS_BINARY_DIR}/clang++\"")
target_link_libraries(kiln-extract PRIVATE clang-cpp LLVM)
# Clang's headers take longer to compile than all of this, so they are read once.
set_target_properties(kiln-extract PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 EXPORT_COMPILE_COMMANDS ON CXX_SCAN_FOR_MODULES OFF)
if(NOT MSVC)
  # The time goes to Clang's parser, so optimising would only make the first run wait.
  target_compile_options(kiln-extract PRIVATE -Wall -Wextra -Wconversion -fno-rtti -fno-exceptions)
  target_compile_definitions(kiln-extract PRIVATE NDEBUG)
endif()
