kiln_add_schema(rooms_test_schema SCHEMA dungeon.yaml)
add_library(dungeon_code OBJECT dungeon.cpp)
target_link_libraries(dungeon_code PUBLIC rooms_test_schema)

kiln_add_rooms(dungeon_rooms SCHEMA rooms_test_schema MAPS maps/dungeon.world AS dungeon::pack)
kiln_add_rooms(edited_rooms SCHEMA rooms_test_schema MAPS maps/edited/cellar.tmx maps/yard.tmx
               AS dungeon::edited)
kiln_add_rooms(mine_rooms SCHEMA rooms_test_schema MAPS mine/mine.tmx mine/heap.tmx mine/void.tmx
               FRONT "roof*" PROJECT mine/mine.tiled-project AS dungeon::mine)
kiln_add_room_tests(dungeon_room_faults ROOMS dungeon_rooms LINK dungeon_code)

kiln_add_test(rooms_tests SOURCES atlas_test.cpp pack_test.cpp tiles_test.cpp
              LINK dungeon_code dungeon_rooms edited_rooms mine_rooms count_allocations)
target_compile_definitions(rooms_tests PRIVATE "MAPS=\"${CMAKE_CURRENT_SOURCE_DIR}/maps\"")
