add_subdirectory(sample)
