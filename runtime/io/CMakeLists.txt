if(WIN32)
  set(files src/file_windows.cpp)
else()
  set(files src/file_posix.cpp)
endif()

# Private to Kiln's other layers: all its headers are under kiln/detail.
kiln_add_layer(io LINK kiln::core APART ${files} SOURCES
  src/byte_writer.cpp
  src/checksum.cpp
  src/text.cpp
  src/whole_file.cpp)
