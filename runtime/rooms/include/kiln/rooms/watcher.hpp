#pragma once

#include <kiln/result.hpp>
#include <kiln/rooms/embedded.hpp>
#include <kiln/rooms/pack.hpp>
#include <kiln/table_watcher.hpp>

#include <memory>
#include <optional>

namespace kiln::rooms {

/// Compiles a pack again, in another process, when a file that it was made from changes. Where the
/// build folder is gone, as in an installed game, it does nothing.
class Watcher {
 public:
  explicit Watcher(const Embedded& pack);
  Watcher(Watcher&& other) noexcept;
  Watcher& operator=(Watcher&& other) noexcept;
  ~Watcher();

  /// Call it once a frame. It never waits, and allocates only after a change. When a compilation
  /// has ended it gives the new pack, or an error; the compiler's messages go to standard error.
  std::optional<Result<Pack>> poll();

  /// Kiln's own. An atlas that is refreshed also reloads its world's tables, through this.
  bool refresh_tables(const kiln::detail::SchemaInfo& schema);

 private:
  std::unique_ptr<kiln::detail::watch::Rebuilder> rebuilder_;
  std::optional<TableWatcher> tables_;
};

}  // namespace kiln::rooms
