if(NOT TARGET kiln::sdl)
  return()
endif()

find_package(SDL2 CONFIG REQUIRED)
add_executable(bench_sprites sprites.cpp)
target_link_libraries(bench_sprites PRIVATE kiln::sdl SDL2::SDL2)
target_compile_definitions(bench_sprites PRIVATE SDL_MAIN_HANDLED)
