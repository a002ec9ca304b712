if(NOT TARGET kiln-editor)
  return()
endif()

kiln_add_rooms(bench_editor_rooms AS bench::editor_pack
               MAPS "${PROJECT_SOURCE_DIR}/game/emberkeep/rooms/meadow.tmx")
add_executable(bench_editor editor.cpp)
add_dependencies(bench_editor bench_editor_rooms_generate)
target_link_libraries(bench_editor PRIVATE kiln_editor_view)
target_compile_definitions(bench_editor PRIVATE
                           "PACK=\"$<TARGET_PROPERTY:bench_editor_rooms,KILN_PACK>\"")
