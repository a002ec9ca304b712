#include <kiln/detail/stores/core.hpp>

#include <algorithm>
#include <array>
#include <new>

namespace kiln::detail {
namespace {

std::uint32_t checked_entity_capacity(std::span<const std::uint32_t> sizes) {
  if (const std::uint32_t largest = std::ranges::max(sizes); largest > max_capacity) {
    panic(Error{"a capacity of ", largest, " is above the limit of ", max_capacity}.message());
  }
  return sizes.front();
}

Signatures make_signatures(const SchemaInfo& schema, std::uint32_t slots) {
  const std::size_t words = words_for(schema.components.size());
  Signatures signatures{.words = words,
                        .of_kind = Buffer<Word>{schema.kinds.size() * words},
                        .deviations = Buffer<Word>{words_for(slots) * words}};
  for (std::size_t kind = 0; kind < schema.kinds.size(); ++kind) {
    for (const Id component : schema.kinds[kind].components) {
      signatures.of_kind[kind * words + block_of(component)] |= bit_of(component);
    }
  }
  return signatures;
}

#ifdef __cpp_exceptions
/// Still a std::bad_alloc, for those who catch that.
class TooLarge : public std::bad_alloc {
 public:
  explicit TooLarge(const Error& error) { error.message().copy(text_.data(), text_.size() - 1); }
  [[nodiscard]] const char* what() const noexcept override { return text_.data(); }

 private:
  std::array<char, sizeof(Error)> text_{};
};
#endif

/// Calls `make`, and names the store if the memory for its `count` items is not there.
template <class Make>
auto allocate(std::string_view store, std::size_t count, std::size_t bytes_each, Make make) {
  const auto too_large = [&] {
    return Error{
        "out of memory for the store ", store, ": ", count, " of ", bytes_each, " bytes each take ",
        (count * bytes_each) >> 20,     " MiB"};
  };
#ifdef __cpp_exceptions
  try {
    return make();
  } catch (const std::bad_alloc&) {
    throw TooLarge{too_large()};
  }
#else
  void* const trial = ::operator new(count * bytes_each, std::nothrow);
  if (trial == nullptr) panic(too_large().message());
  ::operator delete(trial);
  return make();
#endif
}

/// Makes one store for each row of a table.
template <class Store, class Info, class Make>
Buffer<Store> make_stores(std::span<const Info> table, Make make) {
  Buffer<Store> stores{table.size()};
  std::ranges::transform(table, stores.begin(), make);
  return stores;
}

constexpr std::size_t bytes_for_an_entity = 3 * sizeof(Slot) + 1;
constexpr std::size_t bytes_for_a_member = 4 * sizeof(Slot);

bool has_room_for(Purpose purpose, const ResourceInfo& resource) {
  const Type& type = resource.type;
  return purpose == Purpose::world || type.fields.empty() ||
         !std::ranges::all_of(type.fields, &Field::transient);
}

}  // namespace

Core::Core(const SchemaInfo& tables, std::span<const std::uint32_t> sizes, const Hooks* hooks,
           Purpose purpose)
    : entities{allocate("entities", checked_entity_capacity(sizes), bytes_for_an_entity,
                        [&] { return EntityTable{sizes.front(), tables.kinds.size()}; })},
      components{tables.components.size()},
      schema{tables},
      capacities{sizes.size()} {
  const std::uint32_t slots = entities.capacity();
  std::ranges::copy(sizes, capacities.begin());
  allocate("entities", slots, bytes_for_an_entity, [&] {
    signatures = make_signatures(schema, slots);
    loops.newborn = Bitset{slots};
    loops.freed = Bitset{slots};
    transactions.provisional = Bitset{slots};
    transactions.maker = Buffer<std::uint8_t>{slots};
    scratch = {Buffer<std::uint32_t>{slots}, Bitset{slots}, Bitset{slots}};
    if (hooks != nullptr && !schema.hooked.empty()) hooking.unannounced = Buffer<Slot>{slots};
  });

  for (Id id = 0; id < components.size(); ++id) {
    const ComponentInfo& info = schema.components[id];
    allocate(info.name, info.capacity != none ? sizes[info.capacity] : slots, info.type.size,
             [&] { components[id].set_up(info, id, sizes, hooks); });
  }
  groups = Buffer<Group>{schema.groups.size()};
  for (Id id = 0; id < groups.size(); ++id) {
    allocate(schema.groups[id].name, slots, 2 * sizeof(Slot),
             [&] { groups[id].set_up(schema.groups[id], components.begin(), slots); });
  }
  set_up_lookups(purpose);
  lists = make_stores<ListStore>(schema.lists, [&](const ListInfo& info) {
    return allocate(info.name, slots, bytes_for_a_member, [&] { return ListStore{info, slots}; });
  });
  events = make_stores<EventQueue>(schema.events, [&](const EventInfo& info) {
    const std::uint32_t size = sizes[info.capacity];
    return allocate(info.name, size, info.type.size, [&] { return EventQueue{info, size}; });
  });
  inboxes = make_stores<Inbox>(schema.inboxes, [&](const EventInfo& info) {
    const std::uint32_t size = sizes[info.capacity];
    return allocate(info.name, size, info.type.size, [&] { return Inbox{info, size, slots}; });
  });
  timings = make_stores<Timing>(schema.systems,
                                [](const SystemInfo& info) { return Timing{.name = info.name}; });
  switched_off = Buffer<bool>{schema.systems.size()};
  if (const InputInfo* input = schema.input) {
    inputs = Values{input->type, input->players};
    for (Id player = 0; player < input->players; ++player) input->type.construct(inputs.at(player));
  }

  // No resource is constructed until all have room, so that running out leaks none.
  resources = make_stores<Values>(schema.resources, [&](const ResourceInfo& info) {
    if (!has_room_for(purpose, info)) return Values{};
    return allocate(info.name, 1, info.type.size, [&] { return Values{info.type, 1}; });
  });
  for (Id id = 0; id < resources.size(); ++id) {
    if (resources[id].at(0) != nullptr) schema.resources[id].type.construct(resources[id].at(0));
  }
}

void Core::set_up_lookups(Purpose purpose) {
  const std::uint32_t slots = entities.capacity();
  const bool is_world = purpose == Purpose::world;
  baselines = Buffer<Baseline>{schema.watches.size()};
  for (Id id = 0; id < baselines.size(); ++id) {
    const WatchInfo& watch = schema.watches[id];
    const auto stagger = static_cast<Id>(components.size()) + id;
    allocate(watch.copy.name, slots, watch.copy.type.size + 2 * sizeof(Entity), [&] {
      baselines[id].set_up(watch, stagger, {capacities.begin(), capacities.size()}, is_world);
    });
  }
  if (!is_world) return;

  indexes = Buffer<Index>{schema.indexes.size()};
  for (Id id = 0; id < indexes.size(); ++id) {
    const ComponentStore& store = components[schema.indexes[id].component];
    allocate(store.info->name, slots, 2 * (sizeof(Index::Entry) + sizeof(Slot)),
             [&] { indexes[id].set_up(schema.indexes[id], store, entities); });
  }
  if (std::ranges::none_of(schema.systems, &SystemInfo::sorts)) return;
  sort_rooms = make_stores<SortRoom>(schema.systems, [&](const SystemInfo& system) {
    return allocate(system.name, slots, sizeof(SortRoom::Item),
                    [&] { return SortRoom{Buffer<SortRoom::Item>{system.sorts ? slots : 0}}; });
  });
}

Core::~Core() { destroy_resources(); }

void Core::destroy_resources() {
  for (Id id = 0; id < resources.size(); ++id) {
    const Type& type = schema.resources[id].type;
    if (!type.trivial && resources[id].at(0) != nullptr) type.destroy(resources[id].at(0));
  }
}

// The storage stays, since the loop may go on. It does not if this is `exit` ending a global world.
void Core::abandon() {
  destroy_resources();
  abandoned_ = true;
  loops.needs_sweep = true;
}

void Core::expect_not_abandoned() const {
  if (abandoned_) panic("a world was destroyed inside one of its own loops or transactions");
}

void Core::sweep() {
  expect_not_abandoned();
  loops.needs_sweep = false;
  if (std::exchange(loops.births, 0) != 0) loops.newborn.clear();
  if (entities.waiting() != 0) {
    loops.freed.for_each([this](Slot slot) { entities.release_set_aside(slot); });
    loops.freed.clear();
  }
  for (const Id id : schema.pools) components[id].sweep();
  for (Group& group : groups) group.settle();
}

Result<void> Core::expect_at_rest(std::string_view action) const {
  if (loops.holds != 0) return Error{"cannot ", action, " inside a loop, a system or a hook"};
  if (transactions.open != 0) return Error{"cannot ", action, " inside a transaction"};
  return {};
}

}  // namespace kiln::detail
