cmake_minimum_required(VERSION 3.25)
project(frames CXX)

find_package(Kiln REQUIRED COMPONENTS inspector_panel)
kiln_add_schema(yard_schema SCHEMA ../../runtime/inspect/yard.yaml)

add_executable(frames frames.cpp)
target_include_directories(frames SYSTEM PRIVATE "${IMGUI}/include")
target_compile_options(frames PRIVATE -Wall -Wextra -Wconversion -Werror)
target_link_libraries(frames PRIVATE yard_schema kiln::inspector_panel "${IMGUI}/lib/libimgui.so")
target_link_options(frames PRIVATE "LINKER:-rpath-link,${IMGUI}/lib")
