#include <kiln/detail/stores/core.hpp>

#include <algorithm>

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

/// Makes one store for each row of a table.
template <class Store, class Info, class Make>
Buffer<Store> make_stores(std::span<const Info> table, Make make) {
  Buffer<Store> stores{table.size()};
  std::ranges::transform(table, stores.begin(), make);
  return stores;
}

}  // namespace

bool has_room_for(Purpose purpose, const ResourceInfo& resource) {
  const Type& type = resource.type;
  return purpose == Purpose::world || type.fields.empty() ||
         !std::ranges::all_of(type.fields, &Field::transient);
}

Core::Core(const SchemaInfo& tables, std::span<const std::uint32_t> sizes, const Hooks* hooks,
           Purpose purpose)
    : entities{checked_entity_capacity(sizes), tables.kinds.size()},
      components{tables.components.size()},
      signatures{make_signatures(tables, entities.capacity())},
      schema{tables},
      capacities{sizes.size()} {
  const std::uint32_t slots = entities.capacity();
  std::ranges::copy(sizes, capacities.begin());
  for (Id id = 0; id < components.size(); ++id) components[id].set_up(schema, id, sizes, hooks);

  lists = make_stores<ListStore>(schema.lists,
                                 [&](const ListInfo& info) { return ListStore{info, slots}; });
  events = make_stores<EventQueue>(
      schema.events, [&](const EventInfo& info) { return EventQueue{info, sizes[info.capacity]}; });
  inboxes = make_stores<Inbox>(schema.inboxes, [&](const EventInfo& info) {
    return Inbox{info, sizes[info.capacity], slots};
  });
  timings = make_stores<Timing>(schema.systems,
                                [](const SystemInfo& info) { return Timing{.name = info.name}; });
  switched_off = Buffer<bool>{schema.systems.size()};
  if (const InputInfo* input = schema.input) {
    inputs = Values{input->type, input->players};
    for (Id player = 0; player < input->players; ++player) input->type.construct(inputs.at(player));
  }

  loops.newborn = Bitset{slots};
  loops.freed = Bitset{slots};
  transactions.provisional = Bitset{slots};
  transactions.maker = Buffer<std::uint8_t>{slots};
  scratch = {Buffer<std::uint32_t>{slots}, Bitset{slots}, Bitset{slots}};

  resources = make_stores<Values>(schema.resources, [&](const ResourceInfo& info) {
    if (!has_room_for(purpose, info)) return Values{};
    Values value{info.type, 1};
    info.type.construct(value.at(0));
    return value;
  });
}

Core::~Core() {
  for (Id id = 0; id < resources.size(); ++id) {
    const Type& type = schema.resources[id].type;
    if (!type.trivial && resources[id].at(0) != nullptr) type.destroy(resources[id].at(0));
  }
}

void Core::sweep() {
  loops.needs_sweep = false;
  if (std::exchange(loops.births, 0) != 0) loops.newborn.clear();
  if (entities.waiting() != 0) {
    loops.freed.for_each([this](Slot slot) { entities.release_set_aside(slot); });
    loops.freed.clear();
  }
  for (const Id id : schema.pools) components[id].sweep();
}

Result<void> Core::expect_at_rest(std::string_view action) const {
  if (loops.holds != 0) return Error{"cannot ", action, " inside a loop, a system or a hook"};
  if (transactions.open != 0) return Error{"cannot ", action, " inside a transaction"};
  return {};
}

}  // namespace kiln::detail
