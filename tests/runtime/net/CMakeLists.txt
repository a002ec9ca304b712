kiln_add_schema(brawl_schema SCHEMA brawl.yaml)
add_library(brawl_game STATIC brawl.cpp simulated_network.cpp storm.cpp)
target_include_directories(brawl_game PUBLIC .)
target_link_libraries(brawl_game PUBLIC brawl_schema kiln::net)

kiln_add_test(net_test SOURCES guards_test.cpp session_test.cpp LINK brawl_game count_allocations)
