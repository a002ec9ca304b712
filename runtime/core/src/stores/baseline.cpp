#include <kiln/detail/stores/baseline.hpp>

#include <kiln/detail/stores/hasher.hpp>
#include <kiln/detail/values/avx2.hpp>
#include <kiln/detail/values/values.hpp>

#include <algorithm>
#include <cstring>

namespace kiln::detail {
namespace {

using Quad = std::uint32_t;  // four bytes, the widest that every processor compares in bulk

constexpr std::size_t half_block = block_size / 2;
constexpr std::size_t largest_compared_in_bulk = 128;

/// Whether equal bytes make equal values, whatever has died.
bool is_just_bytes(const Type& type) { return type.trivial && !type.has_entities; }

/// For each quad of 32 values that lie side by side, the bit of the value that it belongs to.
Buffer<Quad> owners_of_quads(const Type& type) {
  const std::size_t size = type.size;
  if (!is_just_bytes(type) || size % sizeof(Quad) != 0 || size > largest_compared_in_bulk)
    return {};
  const std::size_t quads = size / sizeof(Quad);
  Buffer<Quad> owners{half_block * quads};
  for (std::size_t index = 0; index < owners.size(); ++index) owners[index] = 1U << (index / quads);
  return owners;
}

struct Comparison {
  Word other_bytes;   // which of the 64 values have them
  bool may_hold_nan;  // any of the second 64
};

/// It has no branch on the values, and so is vectorised.
KILN_INLINE Comparison compare_quads(const std::byte* a, const std::byte* b,
                                     const Buffer<Quad>& owners) {
  constexpr Quad exponent = 0x7F80'0000;  // every NaN, float or double, has a quad with these bits
  Quad nans = 0;
  const auto owner_if_other = [&](std::size_t at, Quad owner) KILN_INLINE_LAMBDA {
    const auto quad = load<Quad>(b + at);
    nans |= (quad & exponent) == exponent ? ~Quad{0} : 0;
    return owner & (load<Quad>(a + at) == quad ? 0 : ~Quad{0});
  };
  Quad low = 0;
  Quad high = 0;
  const std::size_t quads = owners.size() / half_block * half_block;  // plainly a round number
  for (std::size_t index = 0; index < quads; ++index) {
    low |= owner_if_other(index * sizeof(Quad), owners[index]);
    high |= owner_if_other((quads + index) * sizeof(Quad), owners[index]);
  }
  return {Word{high} << half_block | low, nans != 0};
}

/// For a few bytes, this is quicker than a call of memcpy.
KILN_INLINE void copy_quads(std::byte* to, const std::byte* from, std::size_t count) {
  for (std::size_t at = 0; at < count * sizeof(Quad); at += sizeof(Quad)) {
    store(to + at, load<Quad>(from + at));
  }
}

template <class Visit>
void for_each_lost(const ComponentStore& seen, const ComponentStore& now, Visit visit) {
  seen.present.for_each_word([&](std::uint32_t block) {
    for (Word lost = seen.present.word(block) & ~now.present.word(block); lost != 0;) {
      visit(block * block_size + take_lowest(lost));
    }
  });
}

}  // namespace

void Baseline::set_up(const WatchInfo& watch, Id stagger, std::span<const std::uint32_t> capacities,
                      bool reports) {
  info = &watch;
  if (!reports && watch.is_observers) return;
  if (watch.is_resource) {
    constexpr std::uint32_t one[] = {1};
    seen.set_up(watch.copy, stagger, one, nullptr);
    return;
  }
  const std::uint32_t slots = capacities.front();
  seen.set_up(watch.copy, stagger, capacities, nullptr);
  departed_ = Buffer<Entity>{seen.most_holders(slots)};
  if (!reports) return;
  removed_ = Buffer<Entity>{departed_.size()};
  if (seen.gains_from_runs()) quad_owners_ = owners_of_quads(watch.copy.type);
  changed = Bitset{slots};
  added = Bitset{slots};
}

/// Gives those of `among` whose values differ, looking at each in turn.
Word Baseline::differing(const ComponentStore& now, const EntityTable& table, std::uint32_t block,
                         Word among) const {
  const Type& type = seen.info->type;
  for (Word left = among; left != 0;) {
    const Slot slot = block * block_size + take_lowest(left);
    const std::byte* const then = seen.value_of(slot);
    const bool has_same_bytes =
        is_just_bytes(type) && std::memcmp(then, now.value_of(slot), type.size) == 0;
    if (has_same_bytes || is_unchanged(table, type, then, now.value_of(slot))) {
      among &= ~bit_of(slot);
    }
  }
  return among;
}

KILN_INLINE void Baseline::compare_groups(const ComponentStore& now, const EntityTable& table) {
  const bool is_bulk = quad_owners_.size() != 0 && !now.is_grouped();
  const bool has_no_padding = seen.info->type.saved_as_is;
  for (std::uint32_t group = 0; group < changed.groups(); ++group) {
    const Word blocks = now.present.summary()[group];
    if ((blocks | changed.summary()[group]) == 0) continue;
    const std::uint32_t first = group * block_size;
    Word known[block_size];
    Word found[block_size];
    for (std::uint32_t index = 0; index < block_size; ++index) {
      const Word holders = now.present.word(first + index) & table.alive().word(first + index);
      known[index] = holders & seen.present.word(first + index);
      found[index] = holders & ~known[index];
    }
    added.assign_group(group, found);

    for (Word left = now.has_values() ? blocks : 0; left != 0;) {
      const std::uint32_t index = take_lowest(left);
      const Slot slot = (first + index) * block_size;
      Comparison bulk{.other_bytes = known[index], .may_hold_nan = true};
      if (is_bulk && known[index] == full_word) {
        bulk = compare_quads(seen.value_at(slot), now.value_at(slot), quad_owners_);
      }
      found[index] |= has_no_padding && !bulk.may_hold_nan
                          ? bulk.other_bytes
                          : differing(now, table, first + index, bulk.other_bytes);
    }
    changed.assign_group(group, found);
  }
}

KILN_AVX2 void Baseline::compare_with_avx2(const ComponentStore& now, const EntityTable& table) {
  compare_groups(now, table);
}

void Baseline::compare(const ComponentStore& now, const EntityTable& table) {
  KILN_HAS_AVX2() ? compare_with_avx2(now, table) : compare_groups(now, table);
}

void Baseline::list_removed(const ComponentStore& now, const EntityTable& table) {
  removed_.copy_from(departed_, removals_ = departures_);
  for_each_lost(seen, now, [&](Slot slot) { removed_[removals_++] = table.handle(slot); });
  std::sort(removed_.begin(), removed_.begin() + removals_);
}

void Baseline::commit(const ComponentStore& now, EntityTable& table) {
  if (removals_ != departures_ || info->is_altered_by_system) {
    for_each_lost(seen, now, [&](Slot slot) { seen.detach(slot, Reuse::at_once); });
  }
  departures_ = 0;
  const std::size_t size_in_quads = now.is_grouped() ? 0 : quad_owners_.size() / half_block;
  changed.for_each_word([&](std::uint32_t block) {
    Word left = changed.word(block) & now.present.word(block) & table.alive().word(block);
    if (const Word newcomers = left & ~seen.present.word(block); newcomers != 0) {
      table.entangle_atomically(block, newcomers);  // other watchers may be running
    }
    while (left != 0) {
      const Slot slot = block * block_size + take_lowest(left);
      if (size_in_quads == 0 || !seen.present.test(slot)) {
        keep(slot, now.value_of(slot), table);
      } else {
        copy_quads(seen.value_at(slot), now.value_at(slot), size_in_quads);
      }
    }
  });
}

bool Baseline::differs_from(const std::byte* now, const EntityTable& table) const {
  return !seen.present.test(0) || !is_unchanged(table, seen.info->type, seen.value_of(0), now);
}

void Baseline::keep(Slot slot, const std::byte* value, const EntityTable& table) {
  const Type& type = seen.info->type;
  if (!seen.present.test(slot)) seen.attach_default(slot);
  copy_persistent(type, seen.value_of(slot), value);
  remap_entities(type, seen.value_of(slot),
                 [&](Entity entity) { return table.is_alive(entity) ? entity : Entity{}; });
}

void Baseline::note_death(Entity entity) {
  if (info->is_resource || !seen.present.test(Handle::slot(entity))) return;
  seen.detach(Handle::slot(entity), Reuse::at_once);
  add_departed(entity);
}

void Baseline::forget() {
  seen.clear();
  departures_ = 0;
}

void Baseline::copy_from(const Baseline& other, const Bitset& alive, std::uint32_t blocks) {
  if (info->is_observers) {
    forget();
    return;
  }
  seen.copy_from(other.seen, alive, info->is_resource ? 1 : blocks);
  departed_.copy_from(other.departed_, departures_ = other.departures_);
}

}  // namespace kiln::detail
