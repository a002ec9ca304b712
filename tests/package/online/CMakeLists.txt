# An outside project that plays online, and has no SDL.
cmake_minimum_required(VERSION 3.25)
project(online CXX)

find_package(Kiln REQUIRED COMPONENTS net)

kiln_add_schema(duel_schema SCHEMA ../duel/duel.yaml)
add_executable(online main.cpp)
target_link_libraries(online PRIVATE duel_schema kiln::net)
