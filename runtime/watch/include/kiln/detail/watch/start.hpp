#pragma once

namespace kiln::detail::watch {

struct Job;
class Rebuilder;

/// The caller owns the result. It is null where the build is gone, or no program can be started.
Rebuilder* start_rebuilder(const Job& job);

/// Embedded data holds `start_rebuilder` through this, or null if it was built not to be watched.
using StartRebuilder = Rebuilder* (*)(const Job& job);

}  // namespace kiln::detail::watch
