# An outside project that keeps everything in a different folder: two schemas that import one
# module, systems and hooks in static libraries, a program, and fault tests.
cmake_minimum_required(VERSION 3.25)
project(realm CXX)

find_package(Kiln REQUIRED)
enable_testing()

add_subdirectory(modules)
add_subdirectory(schemas)
add_subdirectory(logic)
add_subdirectory(app)
add_subdirectory(faults EXCLUDE_FROM_ALL)
