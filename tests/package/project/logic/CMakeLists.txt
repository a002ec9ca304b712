add_library(castle_logic STATIC earn.cpp heal.cpp hooks.cpp)
target_link_libraries(castle_logic PUBLIC castle_schema physics)
