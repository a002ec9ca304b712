# Each game's C++ is generated into build/generated/. The fuse/ folder here is a copy to be read.

kiln_add_schema(arena_schema SCHEMA ../schema/arena/arena.yaml)

kiln_add_schema(emberkeep_schema SCHEMA ../schema/emberkeep/emberkeep.yaml)

kiln_add_schema(fuse_schema SCHEMA ../schema/fuse/fuse.yaml)
target_link_libraries(fuse_schema PUBLIC kiln::sdl)
