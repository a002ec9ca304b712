# The extractor behind `kiln analyze`, `kiln graph -p` and `kiln import`. It is a project of its
# own, which those commands build when they first need it.
cmake_minimum_required(VERSION 3.25)
project(KilnAnalyzer LANGUAGES C CXX) # LLVM's package runs checks in C

find_package(Clang 19.1 REQUIRED CONFIG)

add_executable(kiln-extract
  api.cpp body.cpp declarations.cpp flow.cpp handles.cpp index.cpp library.cpp main.cpp
  outline.cpp types.cpp)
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
