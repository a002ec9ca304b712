// A web page has no files to watch, and cannot start a compiler.
#include <kiln/detail/watch/start.hpp>

namespace kiln::detail::watch {

Rebuilder* start_rebuilder(const Job& /*job*/) { return nullptr; }

}  // namespace kiln::detail::watch
