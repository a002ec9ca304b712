#include <kiln/detail/stores/baseline.hpp>

#include <kiln/detail/stores/hasher.hpp>
#include <kiln/detail/values/values.hpp>

#include <algorithm>
#include <cstring>

namespace kiln::detail {
namespace {

/// Which of 64 values that lie side by side may differ in their bytes. Most cache lines are equal,
/// and those cost one branch.
Word with_other_bytes(const std::byte* a, const std::byte* b, std::uint32_t size) {
  constexpr std::uint32_t line = 64;
  constexpr std::uint32_t word = sizeof(Word);
  Word suspects = 0;
  for (std::uint32_t start = 0; start < block_size * size; start += line) {
    const auto difference = [&](std::uint32_t index) {
      const std::size_t at = std::size_t{start} + std::size_t{index} * word;
      return load<Word>(a + at) ^ load<Word>(b + at);
    };
    Word any = 0;
    for (std::uint32_t index = 0; index < line / word; ++index) any |= difference(index);
    if (any == 0) [[likely]]
      continue;

    Word words = 0;
    for (std::uint32_t index = 0; index < line / word; ++index) {
      words |= Word{difference(index) != 0} << index;
    }
    while (words != 0) {
      const std::uint32_t at = start + take_lowest(words) * word;
      const Word last = bit_of((at + word - 1) / size);
      suspects |= last | (last - bit_of(at / size));
    }
  }
  return suspects;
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
  changed = Bitset{slots};
  added = Bitset{slots};
}

void Baseline::compare(const ComponentStore& now, const EntityTable& table) {
  changed.clear();
  added.clear();
  now.present.for_each_word([&](std::uint32_t block) {
    const Word holders = now.present.word(block) & table.alive().word(block);
    const Word known = holders & seen.present.word(block);
    if (holders != known) added.set_in_word(block, holders & ~known);
    changed.assign_word(block, (holders & ~known) | differing(now, table, block, known));
  });
}

Word Baseline::differing(const ComponentStore& now, const EntityTable& table, std::uint32_t block,
                         Word among) const {
  const Type& type = seen.info->type;
  const Slot first = block * block_size;
  const bool bytes_decide = type.trivial && !type.has_entities;  // if they are equal
  if (!now.has_values()) return 0;
  if (bytes_decide && among == full_word && now.gains_from_runs()) {
    among = with_other_bytes(seen.value_at(first), now.value_at(first),
                             static_cast<std::uint32_t>(type.size));
  } else if (bytes_decide) {
    for (Word left = among; left != 0;) {
      const Slot slot = first + take_lowest(left);
      if (std::memcmp(seen.value_of(slot), now.value_of(slot), type.size) != 0) continue;
      among &= ~bit_of(slot);
    }
  }
  for (Word left = among; left != 0;) {
    const Slot slot = first + take_lowest(left);
    if (is_unchanged(table, type, seen.value_of(slot), now.value_of(slot))) among &= ~bit_of(slot);
  }
  return among;
}

void Baseline::list_removed(const ComponentStore& now, const EntityTable& table) {
  removed_.copy_from(departed_, removals_ = departures_);
  seen.present.for_each_word([&](std::uint32_t block) {
    for (Word lost = seen.present.word(block) & ~now.present.word(block); lost != 0;) {
      removed_[removals_++] = table.handle(block * block_size + take_lowest(lost));
    }
  });
  std::sort(removed_.begin(), removed_.begin() + removals_);
}

void Baseline::commit(const ComponentStore& now, EntityTable& table) {
  departures_ = 0;
  seen.present.for_each_word([&](std::uint32_t block) {
    for (Word lost = seen.present.word(block) & ~now.present.word(block); lost != 0;) {
      seen.detach(block * block_size + take_lowest(lost), Reuse::at_once);
    }
  });
  changed.for_each_word([&](std::uint32_t block) {
    Word left = changed.word(block) & now.present.word(block) & table.alive().word(block);
    if (const Word newcomers = left & ~seen.present.word(block); newcomers != 0) {
      table.entangle_atomically(block, newcomers);  // other watchers may be running
    }
    while (left != 0) {
      const Slot slot = block * block_size + take_lowest(left);
      keep(slot, now.value_of(slot), table);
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
