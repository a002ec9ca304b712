_kiln_find_python(python)
execute_process(COMMAND "${python}" "${CMAKE_CURRENT_SOURCE_DIR}/write_maps.py"
                WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" COMMAND_ERROR_IS_FATAL ANY)

kiln_add_schema(streaming_schema SCHEMA streaming.yaml)
kiln_add_rooms(streaming_rooms SCHEMA streaming_schema AS streaming::pack
               MAPS "${CMAKE_CURRENT_BINARY_DIR}/5000.tmx" "${CMAKE_CURRENT_BINARY_DIR}/50000.tmx")
add_executable(bench_rooms rooms.cpp)
target_link_libraries(bench_rooms PRIVATE streaming_rooms)
