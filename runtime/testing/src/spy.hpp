#pragma once

#include <kiln/testing/detail/worlds.hpp>

#include <cstdint>
#include <vector>

namespace kiln::testing::detail {

/// Stands between a world and the user's hooks. It counts the calls that really reach them, and
/// fails a hook's step by returning an error, as the hook itself would.
class Spy {
 public:
  explicit Spy(const SchemaInfo& schema) : hooks_(schema.components.size()) {}

  /// The world must end, or be detached, before the spy does.
  void attach(Core& core);
  void detach(Core& core) const;

  /// How many more times on_added has succeeded than on_removed has run.
  [[nodiscard]] std::int64_t open(Id component) const { return hooks_[component].open; }

  /// Whether the world is valid, and each holder of a hooked component has had one on_added.
  [[nodiscard]] Result<void> check(const Core& core) const;

 private:
  struct Watched : kiln::detail::Hooks {
    const kiln::detail::Hooks* real = nullptr;
    const Core* core = nullptr;
    Id component = 0;
    mutable std::int64_t open = 0;
  };

  static Result<void> added(const kiln::detail::Hooks& self, const void* world, Entity entity,
                            void* value);
  static void removed(const kiln::detail::Hooks& self, const void* world, Entity entity,
                      void* value);

  std::vector<Watched> hooks_;
};

}  // namespace kiln::testing::detail
