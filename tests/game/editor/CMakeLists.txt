if(NOT TARGET kiln-editor)
  return()
endif()

kiln_add_test(editor_test SOURCES editing_test.cpp file_test.cpp LINK kiln_editor_model)
kiln_embed(editor_test FILE fixtures/version1.decor AS fixtures::decor_version1)

add_executable(print_decor print_decor.cpp)
target_link_libraries(print_decor PRIVATE kiln_editor_model)
