find_package(Threads REQUIRED)
kiln_add_layer(jobs SOURCES src/jobs.cpp src/scheduler.cpp LINK kiln::core Threads::Threads)
