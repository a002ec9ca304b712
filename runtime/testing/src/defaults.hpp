// Making things that are known only by their ids, with their default values.
#pragma once

#include <kiln/testing/detail/worlds.hpp>

#include <cstddef>

namespace kiln::testing::detail {

/// Default values of one type, side by side as in an array.
class Defaults {
 public:
  explicit Defaults(const kiln::detail::Type& type, std::size_t count = 1);
  Defaults(const Defaults&) = delete;
  Defaults& operator=(const Defaults&) = delete;
  ~Defaults();

  [[nodiscard]] std::byte* first() const { return values_.at(0); }

 private:
  const kiln::detail::Type& type_;
  std::size_t count_;
  kiln::detail::Values values_;
};

/// The prefab `none` is an empty entity.
Result<Entity> create(Core& core, Id prefab);

/// Takes all but the transient fields from `value`.
Result<void> add_copy(Core& core, Id component, Entity entity, const Defaults& value);

}  // namespace kiln::testing::detail
