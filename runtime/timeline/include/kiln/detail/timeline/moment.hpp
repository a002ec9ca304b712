#pragma once

#include <kiln/detail/io/bytes.hpp>
#include <kiln/detail/stores/core.hpp>

#include <cstddef>
#include <utility>
#include <vector>

namespace kiln::detail::timeline {

/// A world's state as a save, which unlike a snapshot takes room only for what is in use. With it
/// go the things that a snapshot keeps and a save does not.
class Moment {
 public:
  /// It uses its old memory again.
  Result<void> capture(const Core& core);
  Result<void> restore_into(Core*& core) const;

  [[nodiscard]] std::size_t bytes() const;

 private:
  io::Bytes save_;
  io::Bytes transients_;  // each value of the components that have transient fields
  std::vector<std::pair<Slot, Origin>> origins_;  // those that a save would not give back
  std::uint32_t capacity_ = 0;
};

}  // namespace kiln::detail::timeline
