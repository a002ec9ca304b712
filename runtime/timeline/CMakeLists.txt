kiln_add_layer(timeline LINK kiln::core kiln::io kiln::save SOURCES
  src/checker.cpp
  src/differences.cpp
  src/driver.cpp
  src/frame.cpp
  src/history.cpp
  src/moment.cpp
  src/online.cpp
  src/recorder.cpp
  src/recording.cpp
  src/table_prints.cpp
  src/timeline.cpp)
