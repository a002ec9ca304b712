#include <kiln/detail/timeline/moment.hpp>

#include <kiln/save.hpp>

#include <algorithm>

namespace kiln::detail::timeline {
namespace {

/// Visits the bytes of each value whose transient fields are plain data that no hook fills.
template <class Visit>
void for_each_with_transients(const Core& core, Visit visit) {
  for (const ComponentStore& store : core.components) {
    const Type& type = store.info->type;
    if (!type.has_transients || !type.trivial || store.info->hooks != none) continue;
    store.for_each_holder(core.entities.alive(),
                          [&](Slot slot) { visit(std::span{store.value_of(slot), type.size}); });
  }
}

}  // namespace

Result<void> Moment::capture(const Core& core) {
  save_.clear();  // so that it grows to the size that is needed, and not to twice its last
  if (Result<void> saved = save::to_vector(core, save_); !saved) return saved;
  if (save_.capacity() > 2 * save_.size()) save_.shrink_to_fit();
  capacity_ = core.entities.capacity();

  transients_.clear();
  for_each_with_transients(core, [&](std::span<std::byte> value) {
    transients_.insert(transients_.end(), value.begin(), value.end());
  });

  origins_.clear();
  if (!core.origins.recording()) return {};
  core.entities.alive().for_each([&](Slot slot) {
    const Origin origin = core.origins.of(core.entities, slot);
    if (origin.guessed || origin.first != core.entities.handle(slot)) {
      origins_.emplace_back(slot, origin);
    }
  });
  return {};
}

Result<void> Moment::restore_into(Core*& core) const {
  if (core->entities.capacity() < capacity_) {
    return Error{"the world had room for more entities then"};
  }
  if (Result<void> loaded = save::load_into(core, save_, nullptr, nullptr); !loaded) return loaded;

  // A hook may have destroyed something, and then the values no longer line up with their holders.
  std::size_t size = 0;
  for_each_with_transients(*core, [&](std::span<std::byte> value) { size += value.size(); });
  if (size == transients_.size()) {
    const std::byte* from = transients_.data();
    for_each_with_transients(*core, [&](std::span<std::byte> value) {
      std::copy_n(std::exchange(from, from + value.size()), value.size(), value.begin());
    });
  }

  for (const auto& [slot, origin] : origins_) {
    if (core->origins.recording() && core->entities.alive().test(slot)) {
      core->origins.set(core->entities, slot, origin);
    }
  }
  return {};
}

std::size_t Moment::bytes() const {
  return save_.capacity() + transients_.capacity() + origins_.capacity() * sizeof(origins_[0]);
}

}  // namespace kiln::detail::timeline
