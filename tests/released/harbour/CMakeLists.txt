cmake_minimum_required(VERSION 3.25)
project(harbour CXX)

if(NOT TARGET kiln::core)
  find_package(Kiln REQUIRED COMPONENTS sdl)
endif()
enable_testing()

kiln_add_schema(harbour_schema SCHEMA harbour.yaml IMPORT_DIRS modules)
kiln_add_rooms(harbour_rooms SCHEMA harbour_schema MAPS maps/quay.tmx AS harbour::pack)

add_library(harbour_code STATIC hooks.cpp systems.cpp)
target_link_libraries(harbour_code PUBLIC harbour_schema)

add_executable(harbour main.cpp any_prefab.cpp)
target_link_libraries(harbour PRIVATE harbour_code harbour_rooms kiln::core kiln::jobs kiln::save
                      kiln::routine kiln::collide kiln::rooms kiln::immediate kiln::testing)
kiln_embed(harbour FILE motto.txt maps/legend.txt AS harbour::text::motto)

kiln_add_fault_tests(harbour_faults SCHEMA harbour_schema LINK harbour_code)
kiln_add_room_tests(harbour_room_faults ROOMS harbour_rooms LINK harbour_code)
