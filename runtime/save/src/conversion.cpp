#include "conversion.hpp"

#include <kiln/detail/values/table.hpp>
#include <kiln/detail/values/values.hpp>

#include <algorithm>
#include <cstring>

#include "numbers.hpp"

namespace kiln::detail::save {
namespace {

using Targets = const Run<std::byte>&;

template <class... Words>
Error misfit(const Plan& plan, const Words&... words) {
  const auto& [saved, now] = plan.path;
  if (saved == now) return Error{now, " ", words...};
  return Error{now, " (saved as ", saved, ") ", words...};
}

std::string_view noun_of(const SavedType& type) {
  if (type.is_numeric()) return type.shape == Shape::boolean ? "a bool" : "a number";
  if (type.is_record()) return "a struct";
  if (type.shape == Shape::optional) return "an optional";
  if (type.shape == Shape::map) return "a map";
  if (type.shape == Shape::variant) return "a variant";
  if (type.shape == Shape::row) return "a row";
  if (type.is_sequence()) return "a list of items";
  if (type.shape == Shape::entity) return "an entity";
  return type.shape == Shape::string ? "a string" : "an enumerator";
}

Result<void> check_enumerator(const Plan& plan, std::uint64_t saved) {
  const std::size_t index = plan.from->enumerator_with(saved);
  if (index == plan.places.size()) {
    return misfit(plan, "is ", saved, ", which has no name in an enum that has changed");
  }
  if (plan.places[index] != none) return {};
  return misfit(plan, "is ", plan.from->names[index].now, ", which ", plan.to->name,
                " no longer has");
}

/// The bits that a saved number or enumerator has today. It must have been checked.
std::uint64_t converted(const Plan& plan, const std::byte* saved) {
  if (plan.step == Plan::Step::number) return *exactly_as(*plan.to, *plan.from, saved);
  const std::uint64_t bits = bits_of(*plan.from, saved);
  if (plan.step == Plan::Step::copy) return bits;
  return enumerator_bits(*plan.to, plan.places[plan.from->enumerator_with(bits)]);
}

/// A map's key as it is today, for finding two that are the same.
using Key = std::pair<std::uint64_t, std::string_view>;

Key key_at(const Plan& plan, const std::byte* saved) {
  if (plan.step == Plan::Step::text) return {0, plan.from->take_text(saved)};
  return {converted(plan, saved), ""};
}

Result<void> check_distinct(const Plan& map, std::vector<Key>& keys) {
  std::ranges::sort(keys);
  const auto twice = std::ranges::adjacent_find(keys);
  if (twice == keys.end()) return {};
  const Type& type = *map.to->key;
  if (type.shape != Shape::enumeration) return misfit(map, "has a key twice");
  const std::size_t index = load_enumerator(type, address_of(twice->first));
  return misfit(map, "has two keys that are now both ",
                index < type.enumerators.size() ? type.enumerators[index] : "one");
}

template <std::size_t Size>
void scatter(const std::byte* from, std::size_t stride, Targets values) {
  values.for_each([&](std::byte* value) {
    std::memcpy(value, from, Size);
    from += stride;
  });
}

/// For a plan that only copies. The saved values lie `stride` apart.
void unpack(const Plan& plan, const std::byte* from, std::size_t stride, Targets values) {
  const std::size_t size = plan.from->size;
  if (plan.step != Plan::Step::copy) {
    const std::size_t items = plan.step == Plan::Step::items ? plan.from->length : 1;
    for (std::size_t item = 0; item < items; ++item) {
      for (const Plan& part : plan.parts) {
        unpack(part, from, stride, values.at_offset(part.offset + item * part.to->size));
        from += part.from->size;
      }
    }
    return;
  }
  if (values.members == full_word && values.stride == size && stride == size) {
    std::memcpy(values.first, from, block_size * size);
    return;
  }
  switch (size) {
    case 1: scatter<1>(from, stride, values); break;
    case 4: scatter<4>(from, stride, values); break;
    case 8: scatter<8>(from, stride, values); break;
    default:
      values.for_each(
          [&](std::byte* value) { std::memcpy(value, std::exchange(from, from + stride), size); });
  }
}

}  // namespace

Result<void> Converter::check(Plan& plan, std::size_t count) {
  if (plan.only_copies) {
    next_ += count * plan.from->size;
    return {};
  }
  for (; count != 0; --count) {
    if (Result<void> fits = check_one(plan); !fits) return fits;
  }
  return {};
}

Result<void> Converter::check_one(Plan& plan) {
  const SavedType& from = *plan.from;
  switch (plan.step) {
    case Plan::Step::fields:
      for (Plan& part : plan.parts) {
        if (Result<void> fits = check(part, 1); !fits) return fits;
      }
      return {};
    case Plan::Step::items: return check_items(plan);
    case Plan::Step::entries: return check_entries(plan);
    case Plan::Step::alternative: return check_alternative(plan);
    case Plan::Step::wrap: return check(plan.parts.front(), 1);
    case Plan::Step::row: return check_row(plan);
    case Plan::Step::number:
      if (exactly_as(*plan.to, from, next_)) break;
      return misfit(plan, "is ", number_text(from, next_), ", which does not fit in ",
                    plan.to->name);
    case Plan::Step::enumerator:
      if (Result<void> fits = check_enumerator(plan, bits_of(from, next_)); !fits) return fits;
      break;
    case Plan::Step::text:
      if (const std::size_t size = from.take_text(next_).size(); size > plan.to->capacity) {
        return misfit(plan, "has ", size, " bytes, which do not fit in ", spell(*plan.to));
      }
      return {};
    case Plan::Step::refuse:
      return misfit(plan, "was saved as ", noun_of(from), ", which its type now cannot hold");
    case Plan::Step::drop:
    case Plan::Step::restart: ++plan.lost; break;
    default: break;
  }
  next_ = from.skip(next_);
  return {};
}

// An array always has all its items, so it may lose those at its end that are blank.
Result<void> Converter::check_items(Plan& plan) {
  const std::size_t count = plan.from->enter(next_);
  const std::size_t kept = std::min(count, plan.to->capacity);
  if (Result<void> room = check_memory(plan, kept); !room) return room;
  if (Result<void> fits = check(plan.parts.front(), kept); !fits || kept == count) return fits;

  const std::byte* const rest =
      std::exchange(next_, plan.from->parts.front().skip(next_, count - kept));
  plan.lost += count - kept;
  const auto is_zero = [](std::byte byte) { return byte == std::byte{}; };
  if (!plan.from->is_resizable() && std::all_of(rest, next_, is_zero)) return {};
  return misfit(plan, "has ", count, " items, which do not fit in ", kept);
}

// A set's members may merge, since that loses nothing.
Result<void> Converter::check_entries(Plan& plan) {
  const std::size_t count = plan.from->enter(next_);
  if (plan.to->shape == Shape::set) return check(plan.parts.front(), count);
  if (count > plan.to->capacity) {
    return misfit(plan, "has ", count, " keys, which do not fit in ", plan.to->capacity);
  }
  if (Result<void> room = check_memory(plan, count); !room) return room;
  std::vector<Key> keys;
  while (keys.size() < count) {
    const std::byte* const key = next_;
    for (Plan& half : plan.parts) {
      if (Result<void> fits = check(half, 1); !fits) return fits;
    }
    keys.push_back(key_at(plan.parts.front(), key));
  }
  return check_distinct(plan, keys);
}

Result<void> Converter::check_alternative(Plan& plan) {
  const std::uint32_t index = plan.from->enter(next_);
  if (plan.places[index] != none) return check(plan.parts[index], 1);
  return misfit(plan, "is ", plan.from->names[index].now, ", which ", spell(*plan.to),
                " no longer has");
}

Result<void> Converter::check_row(const Plan& plan) {
  const std::string_view key = plan.from->take_row(next_).key;
  if (key.empty() || plan.to->table().id_of_saved(key) != 0) return {};
  return misfit(plan, "is ", key, ", which the table ", plan.to->table().name(), " no longer has");
}

Result<void> Converter::check_memory(const Plan& plan, std::size_t count) {
  if (plan.to->capacity == unbounded) allocated_ += std::uint64_t{count} * plan.to->element->size;
  if (allocated_ <= max_loaded_bytes) return {};
  return misfit(plan, "would take more memory than the limit of ", max_loaded_bytes, " bytes");
}

void Converter::write(const Plan& plan, const Run<std::byte>& values) {
  if (plan.only_copies) {
    unpack(plan, next_, plan.from->size, values);
    next_ += values.size() * plan.from->size;
  } else {
    values.for_each([&](std::byte* value) { write_one(plan, value); });
  }
}

void Converter::write_one(const Plan& plan, std::byte* value) {
  const SavedType& from = *plan.from;
  const auto set = [&](const auto& bits) { std::memcpy(value, &bits, plan.to->size); };
  switch (plan.step) {
    case Plan::Step::fields:
      for (const Plan& part : plan.parts) write(part, {value + part.offset});
      return;
    case Plan::Step::items: write_items(plan, value); return;
    case Plan::Step::entries: write_entries(plan, value); return;
    case Plan::Step::wrap: write(plan.parts.front(), {refill(*plan.to, value, 1).first}); return;
    case Plan::Step::alternative: {
      const std::uint32_t index = from.enter(next_);
      write(plan.parts[index], {choose(*plan.to, value, plan.places[index]).value});
      return;
    }
    case Plan::Step::row: {
      const auto [key, id] = from.take_row(next_);
      set(key.empty() ? id : plan.to->table().id_of_saved(key));
      return;
    }
    case Plan::Step::number:
    case Plan::Step::enumerator: set(converted(plan, next_)); break;
    case Plan::Step::handle: set(placement_.rewrite(load<Entity>(next_))); break;
    case Plan::Step::text: store_text(*plan.to, value, from.take_text(next_)); return;
    default: break;
  }
  next_ = from.skip(next_);
}

void Converter::write_items(const Plan& plan, std::byte* value) {
  const Type& to = *plan.to;
  const Plan& item = plan.parts.front();
  const std::uint32_t count = plan.from->enter(next_);
  const std::uint32_t kept = std::min(count, static_cast<std::uint32_t>(to.capacity));
  // An array keeps its field's default for the items that the save lacks.
  const Items items = to.is_resizable() ? refill(to, value, kept) : resize(to, value, kept);
  if (item.step == Plan::Step::copy) {
    copy_bytes(items.first, next_, kept * items.stride);
    next_ += kept * items.stride;
  } else {
    for_each_run(items, [&](Targets run) { write(item, run); });
  }
  next_ = item.from->skip(next_, count - kept);
}

void Converter::write_entries(const Plan& plan, std::byte* value) {
  reset(*plan.to, value);
  for (std::uint32_t left = plan.from->enter(next_); left != 0; --left) {
    std::byte* const mapped =
        insert(*plan.to, value, [&](std::byte* key) { write(plan.parts.front(), {key}); });
    if (mapped != nullptr) write(plan.parts.back(), {mapped});
  }
}

}  // namespace kiln::detail::save
