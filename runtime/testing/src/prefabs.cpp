#include <kiln/testing/detail/prefabs.hpp>

#include <kiln/detail/entities/journal.hpp>

#include <array>

namespace kiln::testing::detail {
namespace {

using kiln::detail::Core;
using kiln::detail::Id;
using kiln::detail::PrefabInfo;

/// Default values, side by side as in an array.
class Defaults {
 public:
  Defaults(const kiln::detail::Type& type, std::size_t count)
      : type_{type}, count_{count}, values_{type, count} {
    for (std::size_t index = 0; index < count; ++index) type.construct(values_.at(index));
  }
  Defaults(const Defaults&) = delete;
  Defaults& operator=(const Defaults&) = delete;
  ~Defaults() {
    if (type_.trivial) return;
    for (std::size_t index = 0; index < count_; ++index) type_.destroy(values_.at(index));
  }

  [[nodiscard]] const void* first() const { return values_.at(0); }

 private:
  const kiln::detail::Type& type_;
  std::size_t count_;
  kiln::detail::Values values_;
};

}  // namespace

Result<Entity> create(Core& core, Id prefab) {
  const PrefabInfo& info = core.schema.prefabs[prefab];
  const Entity made = info.make.one(core, info, Defaults{info.type, 1}.first());
  if (!made) return core.failure;
  return made;
}

Result<void> create_two_at_once(Core& core, Id prefab) {
  const PrefabInfo& info = core.schema.prefabs[prefab];
  std::array<Entity, 2> made;
  if (info.make.many(core, info, Defaults{info.type, made.size()}.first(), made)) return {};
  return core.failure;
}

Result<void> create_two_in_a_transaction(Core& core, Id prefab) {
  kiln::detail::Journal journal{core};
  for (int made = 0; made < 2 && journal.proceeds(); ++made) journal.record(create(core, prefab));
  return journal.commit();
}

}  // namespace kiln::testing::detail
