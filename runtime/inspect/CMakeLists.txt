add_subdirectory(imgui)
