if(NOT TARGET kiln::imgui)  # whose folder has said why
  return()
endif()
find_package(SDL2 CONFIG REQUIRED)

# The model does not link ImGui, so editing cannot come to depend on how it is shown.
add_library(kiln_editor_model STATIC
  model/decor_file.cpp model/decor_text.cpp model/document.cpp model/session.cpp
  model/silhouettes.cpp model/tools.cpp model/viewport.cpp model/words.cpp)
target_link_libraries(kiln_editor_model PUBLIC kiln::immediate kiln::io kiln::sdl SDL2::SDL2)
target_compile_definitions(kiln_editor_model PUBLIC SDL_MAIN_HANDLED)
target_include_directories(kiln_editor_model PUBLIC .)

add_library(kiln_editor_view STATIC
  view/app.cpp view/canvas.cpp view/commands.cpp view/markers.cpp view/palette.cpp
  view/question.cpp view/side_panels.cpp view/stage.cpp view/widgets.cpp view/window.cpp)
target_link_libraries(kiln_editor_view PUBLIC kiln_editor_model kiln::imgui)

add_executable(kiln-editor main.cpp)
target_link_libraries(kiln-editor PRIVATE kiln_editor_view)
if(KILN_INSTALL)
  install(TARGETS kiln-editor)
endif()

foreach(target IN ITEMS kiln_editor_model kiln_editor_view kiln-editor)
  kiln_compile_as_one(${target})
endforeach()
