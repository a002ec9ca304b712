# An outside project with a game loop of its own, and no SDL.
cmake_minimum_required(VERSION 3.25)
project(duel CXX)

find_package(Kiln REQUIRED)

kiln_add_schema(duel_schema SCHEMA duel.yaml)
add_executable(duel main.cpp)
target_link_libraries(duel PRIVATE duel_schema)
