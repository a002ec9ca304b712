#include <kiln/compaction.hpp>

#include <kiln/detail/entities/indexing.hpp>
#include <kiln/detail/stores/core.hpp>
#include <kiln/detail/values/values.hpp>

#include <algorithm>
#include <array>

namespace kiln {
namespace detail {
namespace {

/// Moves to the front the slots whose bit is as wanted, and counts them. It has no branch on the
/// bits, which are as good as random.
std::size_t partition_by(const Bitset& bits, bool wanted, std::span<Slot> slots) {
  const Word* const words = bits.words();
  std::size_t front = 0;
  for (Slot& place : slots) {
    const Slot slot = std::exchange(place, slots[front]);
    slots[front] = slot;
    front += (words[block_of(slot)] >> slot % block_size & 1) ^ Word { !wanted };
  }
  return front;
}

/// Many slots are sorted by marking them and reading the marks back, which compares nothing.
void sort_slots(std::span<Slot> slots, Bitset& marks) {
  if (slots.size() * 16 < marks.groups()) {
    std::ranges::sort(slots);
    return;
  }
  for (const Slot slot : slots)
    marks.assign_word(block_of(slot), marks.word(block_of(slot)) | bit_of(slot));
  Slot* out = slots.data();
  marks.for_each_word([&](std::uint32_t block) {
    for (Word left = marks.word(block); left != 0;) *out++ = block * block_size + take_lowest(left);
    marks.assign_word(block, 0);
  });
}

/// Sorts slots by the components that they hold, and by slot among equals. Columns are the first
/// keys, since only they gain from long runs. The order is a Gray code, in which neighbours differ
/// least, so a query's matches fall into fewer runs.
void group_by_components(Core& core, std::span<Slot> slots, std::size_t key, bool holders_first) {
  const std::size_t components = core.components.size();
  for (; key < 2 * components && slots.size() > 1; ++key) {
    const ComponentStore& store = core.components[key % components];
    if (store.gains_from_runs() != (key < components)) continue;
    if (slots.size() > store.present.groups() && store.present.first() == none) continue;
    const std::span<Slot> front = slots.first(partition_by(store.present, holders_first, slots));
    const std::span<Slot> rest = slots.subspan(front.size());
    if (front.empty() || rest.empty()) continue;
    group_by_components(core, front, key + 1, true);
    slots = rest;
    holders_first = false;
  }
  sort_slots(slots, core.scratch.marked);
}

// The plan takes three forms in turn, all in the one array that is to hand: the slot that comes to
// each place; the later slot that each is swapped with; the place that each slot goes to.

/// A source that is an earlier slot has been swapped away, perhaps many times. The trails of a
/// stretch of slots are followed side by side, so that their cache misses overlap.
void sources_to_swaps(std::span<Slot> plan) {
  constexpr Slot stretch = 256;
  std::array<Slot, stretch> following{};
  for (Slot first = 0; first < plan.size(); first += stretch) {
    const Slot end = std::min(first + stretch, static_cast<Slot>(plan.size()));
    std::size_t count = 0;
    for (Slot slot = first; slot < end; ++slot) {
      following[count] = slot;
      count += plan[slot] < first ? 1U : 0U;
    }
    while (count != 0) {
      for (const Slot slot : std::span{following}.first(std::exchange(count, 0))) {
        plan[slot] = plan[plan[slot]];
        following[count] = slot;
        count += plan[slot] < first ? 1U : 0U;
      }
    }
    for (Slot slot = first; slot < end; ++slot) {
      while (plan[slot] < slot) plan[slot] = plan[plan[slot]];
    }
  }
}

void swaps_to_places(std::span<Slot> plan) {
  for (auto slot = static_cast<Slot>(plan.size()); slot-- > 0;) {
    const Slot partner = plan[slot];
    plan[slot] = plan[partner];
    plan[partner] = slot;
  }
}

/// A slot that has run out of generations stays where it is.
void choose_sources(Core& core, std::span<Slot> plan) {
  const EntityTable& table = core.entities;
  std::size_t listed = 0;
  const auto list_slots = [&](bool alive) {
    for (std::uint32_t block = 0; block < table.touched_blocks(); ++block) {
      Word left =
          (alive ? table.alive().word(block) : ~table.alive().word(block)) & ~table.pinned(block);
      while (left != 0) plan[listed++] = block * block_size + take_lowest(left);
    }
  };
  list_slots(true);
  group_by_components(core, plan.first(listed), 0, true);
  list_slots(false);
  for (auto slot = static_cast<Slot>(plan.size()); slot-- > listed;) {
    plan[slot] = table.is_pinned(slot) ? slot : plan[--listed];
  }
}

void drop_bits_of_the_dead(Core& core) {
  for (ComponentStore& store : core.components) {
    store.present.for_each_word([&](std::uint32_t block) {
      store.present.assign_word(block,
                                store.present.word(block) & core.entities.alive().word(block));
    });
  }
}

/// One store at a time, so that no swap has to wait for the one before it.
void move_slots(Core& core, std::span<const Slot> swaps) {
  const auto move = [swaps](auto& store) {
    for (Slot slot = 0; slot < swaps.size(); ++slot) {
      if (swaps[slot] != slot) store.swap_slots(slot, swaps[slot]);
    }
  };
  core.entities.swap_slots(swaps);
  if (core.origins.recording()) move(core.origins);
  for (ComponentStore& store : core.components) {
    if (store.present.first() != none) store.swap_slots(swaps);
  }
  for (Baseline& baseline : core.baselines) {
    if (!baseline.info->is_resource) baseline.seen.swap_slots(swaps);
  }
  for (ListStore& list : core.lists) {
    if (list.members().first() != none) move(list);
  }
  for (Inbox& inbox : core.inboxes) {
    if (inbox.size() != 0) move(inbox);
  }
}

/// Rewrites the slots that stores name, and marks each slot whose handle goes stale.
void renumber(Core& core, std::span<const Slot> places, Renew renew) {
  for (const Id id : core.schema.pools) core.components[id].renumber_holders(places.data());
  for (Baseline& baseline : core.baselines) {
    if (!baseline.info->is_resource) baseline.seen.renumber_holders(places.data());
  }
  for (Group& group : core.groups) group.renumber(places.data());
  for (ListStore& list : core.lists) list.renumber(places.data());
  core.scratch.was_alive.for_each([&](Slot slot) {
    if (places[slot] == slot && (renew != Renew::all || core.entities.is_pinned(slot))) return;
    core.scratch.marked.set(slot);
    core.entities.set_generation(slot, core.entities.generations()[slot] + 1);
  });
}

/// Gives each block the kind of its first entity, if there is one with just those components.
void refile_blocks(Core& core) {
  const std::size_t words = core.signatures.words;
  for (std::uint32_t block = 0; block < core.entities.touched_blocks(); ++block) {
    const std::span<Word> scratch{core.signatures.deviations.begin() + block * words, words};
    const auto gather = [&](Word slots) {
      std::ranges::fill(scratch, 0);
      for (Id id = 0; id < core.components.size(); ++id) {
        const ComponentStore& store = core.components[id];
        if (!store.keeps_order() && (store.present.word(block) & slots) != 0) {
          scratch[block_of(id)] |= bit_of(id);
        }
      }
    };
    const auto signature = [&](Id kind) { return core.signatures.of_kind.begin() + kind * words; };

    const Word alive = core.entities.alive().word(block);
    gather(alive & (0 - alive));
    Id kind = 0;
    while (kind < core.schema.kinds.size() &&
           !std::equal(scratch.begin(), scratch.end(), signature(kind))) {
      ++kind;
    }
    if (kind == core.schema.kinds.size()) kind = empty_kind;
    core.entities.refile(block, kind);

    // Whatever anyone here holds, or the kind has, counts as deviating until the block is opened.
    gather(full_word);
    for (std::size_t word = 0; word < words; ++word) scratch[word] |= signature(kind)[word];
  }
  core.entities.restart_hole_count();
}

void remap_fields(Core& core, const Remap& map) {
  for (const ComponentStore& store : core.components) {
    const Type& type = store.info->type;
    if (!type.has_entities) continue;
    store.for_each_holder(core.entities.alive(),
                          [&](Slot slot) { remap_entities(type, store.value_of(slot), map); });
  }
  for (Id id = 0; id < core.resources.size(); ++id) {
    remap_entities(core.schema.resources[id].type, core.resources[id].at(0), map);
  }
  // A stale handle in a baseline stays, since it shows that its entity has died since.
  const auto map_living = [&](Entity old) { return map(old) ? map(old) : old; };
  for (const Baseline& baseline : core.baselines) {
    const ComponentStore& seen = baseline.seen;
    if (!seen.info->type.has_entities) continue;
    seen.present.for_each(
        [&](Slot slot) { remap_entities(seen.info->type, seen.value_of(slot), map_living); });
  }
  for (const EventQueue& queue : core.events) {
    for (auto [number, end] = queue.unseen(); number != end; ++number) {
      remap_entities(queue.info().type, queue.at(number), map);
    }
  }
  for (const Inbox& inbox : core.inboxes) {
    inbox.addressees().for_each([&](Slot slot) {
      inbox.for_each(slot,
                     [&](std::byte* message) { remap_entities(inbox.info().type, message, map); });
    });
  }
}

}  // namespace

Result<void> compact(Core& core, Renew renew, FunctionRef<void(const Remap&)> remap_holders) {
  if (Result<void> rest = core.expect_at_rest("compact"); !rest) return rest;
  const std::uint32_t blocks = core.entities.touched_blocks();
  const std::span<Slot> plan{core.scratch.numbers.begin(),
                             std::min(blocks * block_size, core.entities.capacity())};

  core.scratch.was_alive.copy_from(core.entities.alive(), blocks);
  const Finally tidy{[&] {
    core.scratch.was_alive.clear();
    core.scratch.marked.clear();
  }};
  drop_bits_of_the_dead(core);
  core.origins.note_all(core.entities);
  choose_sources(core, plan);
  sources_to_swaps(plan);
  move_slots(core, plan);
  swaps_to_places(plan);
  renumber(core, plan, renew);
  core.origins.renew_all(core.entities);
  refile_blocks(core);
  core.compaction.ticks = 0;

  const Hold hold{core};
  const Remap map{core};
  remap_fields(core, map);
  index_all(core).value();
  remap_holders(map);
  return {};
}

bool is_compaction_due(Core& core, const CompactionPolicy& policy) {
  const EntityTable& table = core.entities;
  const std::uint32_t ticks = ++core.compaction.ticks;
  if (policy.every_ticks != 0 && ticks >= policy.every_ticks) return true;
  if (policy.dead_to_live > 0 && table.holes() > double{policy.dead_to_live} * table.size()) {
    return true;
  }
  // Only if packing would free a block, or a full world would compact on every tick.
  const bool would_free_a_block =
      words_for(table.size() + table.retired()) < words_for(table.capacity());
  return policy.when_out_of_fresh_slots && !table.has_empty_block() && would_free_a_block;
}

}  // namespace detail

Entity Remap::operator()(Entity old) const {
  using detail::Handle;
  const detail::Slot slot = Handle::slot(old);
  if (slot >= core_.entities.capacity() || !core_.scratch.was_alive.test(slot)) return {};
  const std::uint32_t renewals = core_.scratch.marked.test(slot) ? 1 : 0;
  if (Handle::generation(old) != core_.entities.generations()[slot] - renewals) return {};
  return core_.entities.handle(core_.scratch.numbers[slot]);
}

}  // namespace kiln
