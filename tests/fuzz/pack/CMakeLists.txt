# The schema and the maps are those of tests/runtime/rooms.
kiln_add_fuzzer(pack SOURCES pack_fuzzer.cpp LINK dungeon_code dungeon_rooms
  COVER kiln_io kiln_rooms rooms_test_schema
  SEEDS "$<TARGET_PROPERTY:dungeon_rooms,KILN_PACK>" "$<TARGET_PROPERTY:edited_rooms,KILN_PACK>")
if(KILN_FUZZ)
  add_dependencies(pack_seeds dungeon_rooms_generate edited_rooms_generate)
endif()
