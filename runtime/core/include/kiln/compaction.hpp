#pragma once

#include <kiln/entity.hpp>
#include <kiln/function_ref.hpp>
#include <kiln/result.hpp>

#include <cstdint>
#include <span>
#include <type_traits>

namespace kiln {

namespace detail {
struct Core;
}

/// The handles from before a compaction to those after. It is valid only during `remap`.
class Remap {
 public:
  explicit Remap(const detail::Core& core) : core_{core} {}

  /// Null for a handle that was null or stale.
  Entity operator()(Entity old) const;

 private:
  const detail::Core& core_;
};

/// When `compact_if_due` compacts. Any one reason is enough; zero or false switches one off.
struct CompactionPolicy {
  std::uint32_t every_ticks = 100;  // a tick is one call of compact_if_due
  float dead_to_live = 2;           // when holes outnumber the living by more than this
  bool when_out_of_fresh_slots = true;
};

namespace detail {

/// Which handles a compaction invalidates.
enum class Renew : std::uint8_t { those_moved, all };

Result<void> compact(Core& core, Renew renew, FunctionRef<void(const Remap&)> remap_holders);

/// Counts a tick.
bool is_compaction_due(Core& core, const CompactionPolicy& policy);

template <class Holder>
void remap_holder(Holder& holder, const Remap& map) {
  if constexpr (requires { holder.remap(map); }) {
    holder.remap(map);
  } else if constexpr (std::is_same_v<Holder, Entity>) {
    holder = map(holder);
  } else {
    static_assert(std::is_constructible_v<std::span<Entity>, Holder&>,
                  "a holder is an Entity, a span of them, or has remap(const kiln::Remap&)");
    for (Entity& entity : std::span<Entity>{holder}) entity = map(entity);
  }
}

}  // namespace detail
}  // namespace kiln
