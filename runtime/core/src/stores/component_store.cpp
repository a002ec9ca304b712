#include <kiln/detail/stores/component_store.hpp>

#include <kiln/detail/values/values.hpp>

#include <algorithm>
#include <cstring>

namespace kiln::detail {
namespace {

KILN_INLINE void swap_bytes(std::byte* a, std::byte* b, std::size_t count) {
  for (; count >= sizeof(Word); count -= sizeof(Word), a += sizeof(Word), b += sizeof(Word)) {
    const auto kept = load<Word>(a);
    std::memcpy(a, b, sizeof kept);
    std::memcpy(b, &kept, sizeof kept);
  }
  std::swap_ranges(a, a + count, b);
}

}  // namespace

ComponentStore::~ComponentStore() { destroy_all_items(); }

void ComponentStore::set_up(const ComponentInfo& component, Id stagger,
                            std::span<const std::uint32_t> capacities, const Hooks* all_hooks) {
  const std::uint32_t slots = capacities.front();
  info = &component;
  is_required = !info->dependents.empty();
  group = info->group;
  present = Bitset{slots};
  const auto make_room = [&](std::uint32_t usual) {
    first_packed_ = usual;
    values_ = Values{info->type, std::size_t{usual} * (is_grouped() ? 2 : 1), stagger};
  };
  switch (info->storage) {
    case Storage::flag:
      values_ = Values{info->type, 1};  // the one flag that every holder shares
      info->type.construct(values_.at(0));
      break;
    case Storage::column: make_room(words_for(slots) * block_size); break;
    case Storage::pool:
      pool_ = Pool{capacities[info->capacity], slots};
      make_room(pool_.capacity());
      break;
  }
  if (info->hooks != none && all_hooks != nullptr) {
    hooks = all_hooks + info->hooks;
    announced = Bitset{slots};
  }
}

std::string_view ComponentStore::kind_name() const {
  if (is_grouped()) return "group";
  switch (info->storage) {
    case Storage::flag: return "flag";
    case Storage::column: return "column";
    case Storage::pool: return "pool";
  }
  return {};
}

std::uint32_t ComponentStore::count(const Bitset& alive) const {
  if (keeps_order()) return pool_.held();
  std::uint32_t total = 0;
  present.for_each_word(
      [&](std::uint32_t block) { total += count_bits(present.word(block) & alive.word(block)); });
  return total;
}

void ComponentStore::attach(Slot slot) {
  if (keeps_order()) pool_.acquire(slot);
  present.set(slot);
}

void ComponentStore::attach_default(Slot slot) {
  if (has_values()) info->type.construct(room_for(slot));
  attach(slot);
}

void ComponentStore::duplicate(Slot from, Slot to) {
  attach_default(to);
  if (has_values()) copy_value(value_of(to), value_of(from));
}

void ComponentStore::detach(Slot slot, Reuse reuse) {
  present.reset(slot);
  if (!keeps_order()) return;
  const std::uint32_t item = pool_.detach(slot);
  if (reuse == Reuse::after_sweep) {
    pool_.set_aside(item);
  } else {
    destroy_item(item);
    pool_.free(item);
  }
}

void ComponentStore::sweep() {
  pool_.free_those_set_aside([this](std::uint32_t item) { destroy_item(item); });
}

void ComponentStore::clear() {
  destroy_all_items();
  pool_.clear();
  present.clear();
}

void ComponentStore::swap_slots(std::span<const Slot> partners) {
  if (hooks != nullptr) announced.swap_all(partners, [](Slot /*slot*/) {});
  if (keeps_order()) {
    present.swap_all(partners, [&](Slot slot) { pool_.swap_slots(slot, partners[slot]); });
  } else if (has_values()) {
    std::byte* const values = values_.at(0);
    present.swap_all(partners, [=, size = info->type.size](Slot slot) {
      swap_bytes(values + slot * size, values + partners[slot] * size, size);
    });
  } else {
    present.swap_all(partners, [](Slot /*slot*/) {});
  }
}

void ComponentStore::copy_from(const ComponentStore& other, const Bitset& alive,
                               std::uint32_t blocks) {
  destroy_all_items();
  present.copy_from(other.present, blocks);
  const bool as_bytes = info->type.trivial && !clears_transients();
  const auto copy_item = [&](std::size_t index) {
    info->type.construct(values_.at(index));
    copy_value(values_.at(index), other.values_.at(index));
  };
  if (keeps_order()) {
    pool_.copy_from(other.pool_);
    if (as_bytes) {
      values_.copy_from(other.values_, 0, pool_.touched());
    } else {
      pool_.for_each([&](std::uint32_t item, Slot /*holder*/) { copy_item(item); });
    }
  } else if (has_values()) {
    if (as_bytes) {
      present.for_each_stretch([&](std::size_t first, std::size_t count) {
        values_.copy_from(other.values_, first, count);
      });
    } else {
      for_each_holder(alive, copy_item);
    }
  }
}

bool ComponentStore::clears_transients() const {
  return info->hooks != none && info->type.has_transients;
}

void ComponentStore::copy_value(std::byte* to, const std::byte* from) const {
  const Type& type = info->type;
  if (clears_transients() || (!type.trivial && type.assign == nullptr)) {
    copy_persistent(type, to, from);
  } else if (type.trivial) {
    copy_bytes(to, from, type.size);
  } else {
    type.assign(to, from);
  }
}

void ComponentStore::destroy_item(std::uint32_t item) const {
  if (!info->type.trivial) info->type.destroy(values_.at(item));
}

void ComponentStore::destroy_all_items() {
  if (info == nullptr || info->type.trivial) return;
  sweep();
  pool_.for_each([this](std::uint32_t item, Slot /*holder*/) { destroy_item(item); });
}

}  // namespace kiln::detail
