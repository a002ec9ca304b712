# The seven-system frame, with an input as large as Arena's.
# The frame's own target already has CMake run again when this file changes.
file(READ ../frame/seven.yaml frame)
file(CONFIGURE OUTPUT seven.yaml @ONLY CONTENT [[
@frame@
inputs:
  Controls:
    players: 2
    fields: {move: vec2, jump: button, fire: button, pointer: vec2, aim: vec2, again: button}
]])
kiln_add_schema(seven_online_schema SCHEMA "${CMAKE_CURRENT_BINARY_DIR}/seven.yaml")

add_executable(bench_net net.cpp ../frame/systems.cpp ../../runtime/net/simulated_network.cpp)
target_link_libraries(bench_net PRIVATE seven_online_schema kiln::net)
