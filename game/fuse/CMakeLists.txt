add_library(fuse_rules STATIC rules.cpp)
target_link_libraries(fuse_rules PUBLIC fuse_schema)

add_executable(fuse main.cpp drawing.cpp)
target_link_libraries(fuse PRIVATE fuse_rules kiln::inspect)
kiln_embed(fuse FILE art.txt AS fuse::art)
kiln_package(fuse)
