kiln_add_layer(core APART src/queries/scan.cpp SOURCES
  src/entities/admission.cpp
  src/entities/cloning.cpp
  src/entities/components.cpp
  src/entities/creation.cpp
  src/entities/destruction.cpp
  src/entities/grouping.cpp
  src/entities/hiding.cpp
  src/entities/hooks.cpp
  src/entities/indexing.cpp
  src/entities/journal.cpp
  src/entities/lists.cpp
  src/entities/requirements.cpp
  src/queries/changes.cpp
  src/queries/packed.cpp
  src/queries/sorted.cpp
  src/state/compaction.cpp
  src/state/dump.cpp
  src/state/hash.cpp
  src/state/snapshot.cpp
  src/state/usage.cpp
  src/state/validate.cpp
  src/state/world.cpp
  src/stores/baseline.cpp
  src/stores/bitset.cpp
  src/stores/chains.cpp
  src/stores/component_store.cpp
  src/stores/core.cpp
  src/stores/entity_table.cpp
  src/stores/event_queue.cpp
  src/stores/group.cpp
  src/stores/inbox.cpp
  src/stores/index.cpp
  src/stores/list_store.cpp
  src/stores/origins.cpp
  src/stores/pool.cpp
  src/systems/events.cpp
  src/systems/input.cpp
  src/systems/schedule.cpp
  src/systems/stopwatch.cpp
  src/values/buffer.cpp
  src/values/decode.cpp
  src/values/math.cpp
  src/values/print.cpp
  src/values/result.cpp
  src/values/table.cpp
  src/values/values.cpp)

# Every query spends its time in this file, and nobody debugs a game by stepping through it.
if(NOT KILN_TESTS)
  set(unoptimised "$<AND:$<CONFIG:Debug,>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>")
  set_source_files_properties(src/queries/scan.cpp PROPERTIES
                              COMPILE_OPTIONS "$<${unoptimised}:-O2>")
endif()
