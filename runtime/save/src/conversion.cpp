#include "conversion.hpp"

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
  if (type.is_number()) return type.code == TypeCode::boolean ? "a bool" : "a number";
  if (type.is_record()) return "a struct";
  if (type.has_items()) return "a list of items";
  if (type.code == TypeCode::entity) return "an entity";
  return type.code == TypeCode::string ? "a string" : "an enumerator";
}

Result<void> check_enumerator(const Plan& plan, std::uint64_t saved) {
  if (saved >= plan.enumerators.size()) {
    return misfit(plan, "is ", saved, ", which has no name in an enum that has changed");
  }
  const auto index = static_cast<std::size_t>(saved);
  if (plan.enumerators[index] != none) return {};
  return misfit(plan, "is ", plan.from->names[index].now, ", which ", plan.to->name,
                " no longer has");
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

void store_size(std::byte* sequence, std::uint32_t size) {
  std::memcpy(sequence, &size, sizeof size);
}

/// A vector's default may have left other values in an item than those of the item's own type.
void reset_item(const Type& type, std::byte* item) {
  if (type.shape == Shape::record) {
    if (!type.trivial) type.destroy(item);
    type.construct(item);
  } else if (type.element != nullptr) {
    for (std::size_t index = 0; index < item_count(type, item); ++index) {
      reset_item(*type.element, item + item_offset(type, index));
    }
    if (type.shape != Shape::array) store_size(item, 0);
  } else {
    std::memset(item, 0, type.size);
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
    case Plan::Step::number:
      if (exactly_as(*plan.to, from, next_)) break;
      return misfit(plan, "is ", number_text(from, next_), ", which does not fit in ",
                    plan.to->name);
    case Plan::Step::enumerator:
      if (Result<void> fits = check_enumerator(plan, bits_of(from, next_)); !fits) return fits;
      break;
    case Plan::Step::text:
      if (const auto size = load<std::uint32_t>(next_); size > plan.to->capacity) {
        return misfit(plan, "has ", size, " bytes, which do not fit in string<", plan.to->capacity,
                      ">");
      }
      break;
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
  if (Result<void> fits = check(plan.parts.front(), kept); !fits || kept == count) return fits;

  const std::byte* const rest =
      std::exchange(next_, plan.from->parts.front().skip(next_, count - kept));
  plan.lost += count - kept;
  const auto is_zero = [](std::byte byte) { return byte == std::byte{}; };
  if (plan.from->code == TypeCode::array && std::all_of(rest, next_, is_zero)) return {};
  return misfit(plan, "has ", count, " items, which do not fit in ", kept);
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
  const auto store = [&](const auto& bits) { std::memcpy(value, &bits, plan.to->size); };
  switch (plan.step) {
    case Plan::Step::fields:
      for (const Plan& part : plan.parts) write(part, {value + part.offset});
      return;
    case Plan::Step::items: write_items(plan, value); return;
    case Plan::Step::number: store(*exactly_as(*plan.to, from, next_)); break;
    case Plan::Step::enumerator:
      store(std::uint64_t{plan.enumerators[static_cast<std::size_t>(bits_of(from, next_))]});
      break;
    case Plan::Step::handle: store(placement_.rewrite(load<Entity>(next_))); break;
    case Plan::Step::text: {
      const auto size = load<std::uint32_t>(next_);
      store_size(value, size);
      std::memcpy(value + plan.to->items_offset, next_ + sizeof size, size);
      value[plan.to->items_offset + size] = {};
      break;
    }
    default: break;
  }
  next_ = from.skip(next_);
}

void Converter::write_items(const Plan& plan, std::byte* value) {
  const Type& to = *plan.to;
  const Plan& item = plan.parts.front();
  const std::uint32_t count = plan.from->enter(next_);
  const std::uint32_t kept = std::min(count, static_cast<std::uint32_t>(to.capacity));
  if (to.shape == Shape::vector) {
    const std::size_t preset = std::min<std::size_t>(item_count(to, value), kept);
    for (std::size_t index = 0; index < preset; ++index) {
      reset_item(*to.element, value + item_offset(to, index));
    }
    store_size(value, kept);
  }
  for (std::uint32_t block = 0; block < words_for(kept); ++block) {
    std::byte* const first = value + item_offset(to, std::size_t{block} * block_size);
    write(item, {first, to.element->size, slots_of_block(block, kept)});
  }
  next_ = item.from->skip(next_, count - kept);
}

}  // namespace kiln::detail::save
