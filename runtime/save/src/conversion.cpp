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
  if (type.is_numeric()) return type.shape == Shape::boolean ? "a bool" : "a number";
  if (type.is_record()) return "a struct";
  if (type.is_sequence()) return "a list of items";
  if (type.shape == Shape::entity) return "an entity";
  return type.shape == Shape::string ? "a string" : "an enumerator";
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
      if (const std::size_t size = from.take_text(next_).size(); size > plan.to->capacity) {
        return misfit(plan, "has ", size, " bytes, which do not fit in ",
                      spell_container(*plan.to, ""));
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
  if (Result<void> fits = check(plan.parts.front(), kept); !fits || kept == count) return fits;

  const std::byte* const rest =
      std::exchange(next_, plan.from->parts.front().skip(next_, count - kept));
  plan.lost += count - kept;
  const auto is_zero = [](std::byte byte) { return byte == std::byte{}; };
  if (!plan.from->is_resizable() && std::all_of(rest, next_, is_zero)) return {};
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
  const auto set = [&](const auto& bits) { std::memcpy(value, &bits, plan.to->size); };
  switch (plan.step) {
    case Plan::Step::fields:
      for (const Plan& part : plan.parts) write(part, {value + part.offset});
      return;
    case Plan::Step::items: write_items(plan, value); return;
    case Plan::Step::number: set(*exactly_as(*plan.to, from, next_)); break;
    case Plan::Step::enumerator:
      set(std::uint64_t{plan.enumerators[static_cast<std::size_t>(bits_of(from, next_))]});
      break;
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

}  // namespace kiln::detail::save
