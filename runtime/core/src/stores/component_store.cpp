#include <kiln/detail/stores/component_store.hpp>

#include <kiln/detail/values/values.hpp>

#include <algorithm>
#include <cstring>

namespace kiln::detail {
namespace {

void swap_bytes(std::byte* a, std::byte* b, std::size_t count) {
  for (; count >= sizeof(Word); count -= sizeof(Word), a += sizeof(Word), b += sizeof(Word)) {
    const auto kept = load<Word>(a);
    std::memcpy(a, b, sizeof kept);
    std::memcpy(b, &kept, sizeof kept);
  }
  std::swap_ranges(a, a + count, b);
}

}  // namespace

ComponentStore::~ComponentStore() { destroy_all_items(); }

std::uint32_t ComponentStore::count(const Bitset& alive) const {
  if (is_pool()) return pool.held();
  std::uint32_t total = 0;
  present.for_each_word(
      [&](std::uint32_t block) { total += count_bits(present.word(block) & alive.word(block)); });
  return total;
}

void ComponentStore::release_item(Slot slot, Reuse reuse) {
  present.reset(slot);
  const std::uint32_t item = pool.detach(slot);
  if (reuse == Reuse::after_sweep) {
    pool.set_aside(item);
  } else {
    destroy_item(item);
    pool.free(item);
  }
}

void ComponentStore::sweep() {
  pool.free_those_set_aside([this](std::uint32_t item) { destroy_item(item); });
}

void ComponentStore::clear() {
  destroy_all_items();
  pool.clear();
  present.clear();
}

void ComponentStore::swap_slots(Slot a, Slot b) {
  if (!present.test(a) && !present.test(b)) return;
  present.swap_bits(a, b);
  if (hooks != nullptr) announced.swap_bits(a, b);
  if (is_pool()) {
    pool.swap_slots(a, b);
  } else if (info->role == Role::column) {
    swap_bytes(values.at(a), values.at(b), info->type.size);
  }
}

void ComponentStore::copy_from(const ComponentStore& other, const Bitset& alive,
                               std::uint32_t blocks) {
  destroy_all_items();
  present.copy_from(other.present, blocks);
  const bool as_bytes = info->type.trivial && !clears_transients();
  if (is_pool()) {
    pool.copy_from(other.pool);
    if (as_bytes) {
      values.copy_from(other.values, 0, pool.touched());
    } else {
      pool.for_each([&](std::uint32_t item, Slot /*holder*/) { copy_item(item, other); });
    }
  } else if (info->role == Role::column) {
    if (as_bytes) {
      present.for_each_stretch([&](std::size_t first, std::size_t count) {
        values.copy_from(other.values, first, count);
      });
    } else {
      for_each_holder(alive, [&](Slot slot) { copy_item(slot, other); });
    }
  }
}

bool ComponentStore::clears_transients() const {
  return info->hooks != none && info->type.has_transients;
}

void ComponentStore::copy_item(std::size_t index, const ComponentStore& other) const {
  const Type& type = info->type;
  type.construct(values.at(index));
  if (type.assign != nullptr && !clears_transients()) {
    type.assign(values.at(index), other.values.at(index));
  } else {
    copy_persistent(type, values.at(index), other.values.at(index));
  }
}

void ComponentStore::destroy_item(std::uint32_t item) const {
  if (!info->type.trivial) info->type.destroy(values.at(item));
}

void ComponentStore::destroy_all_items() {
  if (info == nullptr || info->type.trivial) return;
  sweep();
  pool.for_each([this](std::uint32_t item, Slot /*holder*/) { destroy_item(item); });
}

}  // namespace kiln::detail
