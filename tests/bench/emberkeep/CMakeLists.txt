if(NOT TARGET emberkeep_adventure)
  return()
endif()

add_executable(bench_emberkeep ticks.cpp)
target_link_libraries(bench_emberkeep PRIVATE emberkeep_adventure)
target_compile_definitions(bench_emberkeep PRIVATE
                           "WIN=\"${PROJECT_SOURCE_DIR}/tests/game/emberkeep/emberkeep-win\"")
