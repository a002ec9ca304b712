#include <kiln/detail/values/values.hpp>
#include <kiln/timeline.hpp>

#include <algorithm>
#include <charconv>
#include <ostream>
#include <vector>

namespace kiln::detail::timeline {
namespace {

/// Where a value lies. It is put into words only when there is a difference.
struct Place {
  const Place* outer = nullptr;
  std::string_view name = {};  // empty for an item
  std::size_t index = 0;
  Entity holder = {};
};

std::ostream& operator<<(std::ostream& out, const Place& place) {
  if (place.holder) out << place.holder << ' ';
  if (place.outer == nullptr) return out << place.name;
  if (place.name.empty()) return out << *place.outer << '[' << place.index << ']';
  return out << *place.outer << '.' << place.name;
}

struct Shown {
  const Type& type;
  const std::byte* value;
};

/// A float has all the digits that tell it from its neighbours.
std::ostream& operator<<(std::ostream& out, const Shown& shown) {
  if (shown.type.shape != Shape::floating) return print(out, shown.type, shown.value);
  char text[32];
  const std::to_chars_result written =
      shown.type.size == sizeof(float)
          ? std::to_chars(std::begin(text), std::end(text), load<float>(shown.value))
          : std::to_chars(std::begin(text), std::end(text), load<double>(shown.value));
  return out << std::string_view{std::begin(text), written.ptr};
}

struct Members {
  const Core& core;
  std::vector<Slot> slots;
};

std::ostream& operator<<(std::ostream& out, const Members& members) {
  out << '[';
  for (const Slot& slot : members.slots) {
    out << (&slot == members.slots.data() ? "" : ", ") << members.core.entities.handle(slot);
  }
  return out << ']';
}

bool is_living(const Core& core, Slot slot) {
  return slot < core.entities.capacity() && core.entities.alive().test(slot);
}

bool holds(const Core& core, Id component, Slot slot) {
  return is_living(core, slot) && core.components[component].present.test(slot);
}

bool is_state(const Baseline& baseline) { return !baseline.info->is_observers; }

/// What `hash()` sees of an entity.
Slot essence(const Core& core, Entity entity) {
  return core.entities.is_alive(entity) ? Handle::slot(entity) : none;
}

class Comparison {
 public:
  Comparison(const Core& a, const Core& b, std::ostream& out, std::size_t most)
      : a_{a}, b_{b}, out_{out}, most_{most} {}

  std::size_t run() {
    const std::uint32_t blocks =
        std::max(a_.entities.touched_blocks(), b_.entities.touched_blocks());
    for (Slot slot = 0; slot < blocks * block_size; ++slot) compare_entity(slot);
    for (Id id = 0; id < a_.components.size(); ++id) compare_order(id);
    for (Id id = 0; id < a_.groups.size(); ++id) compare_group(id);
    for (Id id = 0; id < a_.resources.size(); ++id) {
      const ResourceInfo& info = a_.schema.resources[id];
      compare({.name = info.name}, info.type, a_.resources[id].at(0), b_.resources[id].at(0));
    }
    for (Id id = 0; id < a_.events.size(); ++id) compare_events(a_.events[id], b_.events[id]);
    for (Id id = 0; id < a_.baselines.size(); ++id) {
      if (is_state(a_.baselines[id])) compare_baselines(a_.baselines[id], b_.baselines[id]);
    }
    return count_;
  }

 private:
  template <class... Parts>
  void report(const Parts&... parts) {
    if (count_++ < most_) (out_ << ... << parts) << '\n';
  }

  void compare(const Place& place, const Type& type, const std::byte* a, const std::byte* b) {
    if (type.is_record()) {
      for (const Field& field : type.fields) {
        if (field.transient) continue;
        compare({&place, field.name}, field.type, a + field.offset, b + field.offset);
      }
    } else if (is_same(type, a, b)) {
      return;
    } else if (type.shape == Shape::variant && held_by(type, a).index == held_by(type, b).index) {
      const Held held = held_by(type, a);
      compare({&place, type.alternatives[held.index].name}, held.type, held.value,
              held_by(type, b).value);
    } else if (type.is_sequence() && items_of(type, a).count == items_of(type, b).count) {
      compare_items(place, type, a, b);
    } else {
      report(place, ": ", Shown{type, a}, ", ", Shown{type, b});
    }
  }

  void compare_items(const Place& place, const Type& type, const std::byte* a, const std::byte* b) {
    std::vector<const std::byte*> others;
    items_of(type, b).for_each([&](const std::byte* item) { others.push_back(item); });
    std::size_t index = 0;
    items_of(type, a).for_each([&](const std::byte* item) {
      const std::string_view name =
          type.shape == Shape::enum_array ? type.key->enumerators[index] : "";
      const Place inner{.outer = &place, .name = name, .index = index};
      compare(type.shape == Shape::optional ? place : inner, *type.element, item, others[index++]);
    });
  }

  [[nodiscard]] bool is_same(const Type& type, const std::byte* a, const std::byte* b) const {
    return same_value(type, a, b, [&](Entity first, Entity second) {
      return essence(a_, first) == essence(b_, second);
    });
  }

  void compare_entity(Slot slot) {
    const bool in_a = is_living(a_, slot);
    if (in_a != is_living(b_, slot)) {
      report((in_a ? a_ : b_).entities.handle(slot), in_a ? ": alive, absent" : ": absent, alive");
      return;
    }
    if (!in_a) return;
    for (Id id = 0; id < a_.components.size(); ++id) {
      compare_held(place_in(slot, a_.components[id].info->name), a_.components[id],
                   b_.components[id], slot);
    }
    for (Id id = 0; id < a_.baselines.size(); ++id) {
      const Baseline& baseline = a_.baselines[id];
      if (!is_state(baseline) || baseline.info->is_resource) continue;
      compare_held(place_in(slot, baseline.info->copy.name), baseline.seen, b_.baselines[id].seen,
                   slot);
    }
    for (Id id = 0; id < a_.lists.size(); ++id) compare_members(id, slot);
    for (Id id = 0; id < a_.inboxes.size(); ++id) compare_messages(id, slot);
  }

  [[nodiscard]] Place place_in(Slot slot, std::string_view store) const {
    return {.name = store, .holder = a_.entities.handle(slot)};
  }

  void compare_held(const Place& place, const ComponentStore& a, const ComponentStore& b,
                    Slot slot) {
    const bool in_a = a.present.test(slot);
    if (in_a != b.present.test(slot)) {
      report(place, in_a ? ": present, absent" : ": absent, present");
    } else if (in_a && a.has_values()) {
      compare(place, a.info->type, a.value_of(slot), b.value_of(slot));
    }
  }

  void compare_baselines(const Baseline& a, const Baseline& b) {
    const Place place{.name = a.info->copy.name};
    if (a.info->is_resource) compare_held(place, a.seen, b.seen, 0);
    if (a.departed().size() == b.departed().size()) return;
    report(place, ": ", a.departed().size(), " died, ", b.departed().size(), " died");
  }

  void compare_members(Id id, Slot slot) {
    const auto members_in = [&](const Core& core) {
      Members members{core, {}};
      core.lists[id].for_each_member(slot, [&](Slot member) { members.slots.push_back(member); });
      return members;
    };
    const Members a = members_in(a_);
    const Members b = members_in(b_);
    if (a.slots != b.slots) report(place_in(slot, a_.lists[id].info().name), ": ", a, ", ", b);
  }

  using Queued = std::vector<const std::byte*>;

  void compare_queued(const Place& place, const Type& type, const Queued& a, const Queued& b) {
    if (a.size() != b.size()) report(place, ": ", a.size(), " waiting, ", b.size(), " waiting");
    for (std::size_t index = 0; index < std::min(a.size(), b.size()); ++index) {
      compare({.outer = &place, .index = index}, type, a[index], b[index]);
    }
  }

  void compare_messages(Id id, Slot slot) {
    const auto messages_in = [&](const Core& core) {
      Queued messages;
      core.inboxes[id].for_each(slot, [&](const std::byte* each) { messages.push_back(each); });
      return messages;
    };
    const EventInfo& info = a_.inboxes[id].info();
    compare_queued(place_in(slot, info.name), info.type, messages_in(a_), messages_in(b_));
  }

  void compare_events(const EventQueue& a, const EventQueue& b) {
    const auto events_in = [](const EventQueue& queue) {
      Queued events;
      const auto [oldest, end] = queue.window(none);
      for (std::uint64_t at = oldest; at != end; ++at) events.push_back(queue.at(at));
      return events;
    };
    const EventInfo& info = a.info();
    compare_queued({.name = info.name}, info.type, events_in(a), events_in(b));
    for (const Id reader : info.readers) {
      const std::uint64_t in_a = a.window(reader).first - a.window(none).first;
      const std::uint64_t in_b = b.window(reader).first - b.window(none).first;
      if (in_a == in_b) continue;
      report(info.name, " seen by ", a_.schema.systems[reader].name, ": ", in_a, ", ", in_b);
    }
  }

  /// Among those that hold it in both worlds, since the others have been reported.
  void compare_order(Id id) {
    if (!a_.components[id].keeps_order()) return;
    const auto order_in = [&](const Core& core, const Core& other) {
      std::vector<Slot> slots;
      core.components[id].for_each_in_order(core.entities.alive(), [&](Slot slot) {
        if (holds(other, id, slot)) slots.push_back(slot);
      });
      return slots;
    };
    compare_slots(a_.components[id].info->name, " holders[", order_in(a_, b_), order_in(b_, a_));
  }

  /// Likewise.
  void compare_group(Id id) {
    const auto order_in = [&](const Core& core, const Core& other) {
      std::vector<Slot> slots;
      core.groups[id].for_each([&](Slot slot) {
        if (is_living(other, slot) && other.groups[id].is_held_by(slot)) slots.push_back(slot);
      });
      return slots;
    };
    compare_slots(a_.groups[id].info().name, " members[", order_in(a_, b_), order_in(b_, a_));
  }

  void compare_slots(std::string_view store, std::string_view before_index,
                     const std::vector<Slot>& a, const std::vector<Slot>& b) {
    const auto [in_a, in_b] = std::ranges::mismatch(a, b);
    if (in_a == a.end()) return;
    report(store, before_index, in_a - a.begin(), "]: ", a_.entities.handle(*in_a), ", ",
           b_.entities.handle(*in_b));
  }

  const Core& a_;
  const Core& b_;
  std::ostream& out_;
  std::size_t most_;
  std::size_t count_ = 0;
};

}  // namespace

std::size_t print_differences(const Core& a, const Core& b, std::ostream& out, std::size_t most) {
  return Comparison{a, b, out, most}.run();
}

}  // namespace kiln::detail::timeline
