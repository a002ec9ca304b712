kiln_add_fault_tests(emberkeep_faults SCHEMA emberkeep_schema LEAKS)
kiln_add_room_tests(emberkeep_room_faults ROOMS emberkeep_rooms)

add_library(emberkeep_chart OBJECT chart.cpp)
target_link_libraries(emberkeep_chart PUBLIC emberkeep_adventure)

kiln_add_test(emberkeep_tests
  SOURCES adventure_test.cpp exits_test.cpp foes_test.cpp hero_test.cpp inspector_test.cpp
    menus_test.cpp warden_test.cpp win_test.cpp
  APART ../meddling/meddler.cpp
  LINK emberkeep_chart kiln::inspect_model)
set(win "${CMAKE_CURRENT_SOURCE_DIR}/emberkeep-win")
target_compile_definitions(emberkeep_tests PRIVATE "EMBERKEEP_WIN=\"${win}\"")

# `./dev record` builds this, and so makes the recording again.
add_executable(record_emberkeep_win EXCLUDE_FROM_ALL bot.cpp record_win.cpp)
target_link_libraries(record_emberkeep_win PRIVATE emberkeep_chart)
