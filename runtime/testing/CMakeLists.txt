kiln_add_layer(testing LINK kiln::core SOURCES
  src/census.cpp
  src/creation_cases.cpp
  src/defaults.cpp
  src/generated.cpp
  src/injector.cpp
  src/last_words.cpp
  src/levels.cpp
  src/random_mix.cpp
  src/rehearsal.cpp
  src/report.cpp
  src/round_trip_cases.cpp
  src/spy.cpp
  src/survey.cpp
  src/sweep.cpp
  src/sweep_run.cpp
  src/trial.cpp)
