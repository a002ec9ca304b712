#pragma once

#include <kiln/detail/systems/api.hpp>
#include <kiln/detail/watch/start.hpp>
#include <kiln/result.hpp>

#include <memory>
#include <optional>

namespace kiln {

/// Reloads a schema's tables when their files are saved. Where the build folder is gone, as in an
/// installed game, it does nothing. A game that refreshes an atlas of rooms needs none of its own.
class TableWatcher {
 public:
  /// It keeps no reference to the world. All worlds of a schema read the same tables.
  template <class Rights>
  explicit TableWatcher(const detail::Api<Rights>& world)
      : TableWatcher{detail::Inside::core(world).schema} {}

  /// Kiln's own.
  explicit TableWatcher(const detail::SchemaInfo& schema);

  TableWatcher(TableWatcher&& other) noexcept;
  TableWatcher& operator=(TableWatcher&& other) noexcept;
  ~TableWatcher();

  /// Call it once a frame, while no world of the schema is ticking. It never waits, and allocates
  /// only after a change. True if a table changed. Why one could not goes to standard error.
  bool refresh();

  /// The same, but it gives nothing, a success when a table changed, or the error.
  std::optional<Result<void>> poll();

 private:
  const detail::SchemaInfo* schema_;
  std::unique_ptr<detail::watch::Rebuilder> rebuilder_;
};

}  // namespace kiln
