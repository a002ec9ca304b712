include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/HostHeaders.cmake")
borrow_headers(Catch2::Catch2 catch2)

add_library(catch2_main STATIC "${CMAKE_SOURCE_DIR}/codegen/cmake/catch2_main.cpp")
target_compile_options(catch2_main PRIVATE -O0)
target_compile_definitions(catch2_main PRIVATE CATCH_CONFIG_NO_POSIX_SIGNALS)
target_link_libraries(catch2_main PUBLIC Catch2::Catch2)
add_library(Catch2::Catch2WithMain ALIAS catch2_main)
