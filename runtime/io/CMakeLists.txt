if(WIN32)
  set(system windows)
else()
  set(system posix)
endif()

# Private to Kiln's other layers: all its headers are under kiln/detail.
kiln_add_layer(io LINK kiln::core APART src/console_${system}.cpp src/file_${system}.cpp SOURCES
  src/byte_writer.cpp
  src/checksum.cpp
  src/text.cpp
  src/whole_file.cpp)
