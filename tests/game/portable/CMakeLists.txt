# test_portable.py builds this again for other compilers and processors, from its compile commands.
add_executable(replay_player replay_player.cpp)
target_link_libraries(replay_player PRIVATE emberkeep_adventure)
