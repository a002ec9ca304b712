#include <kiln/detail/inspect/fields.hpp>

#include <kiln/detail/io/text.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <sstream>

namespace kiln::detail::inspect {
namespace {

/// The least and the greatest of an integer type.
struct Range {
  std::int64_t least;
  std::uint64_t most;
};

Range range_of(const Type& type) {
  const std::uint64_t ones = ~std::uint64_t{0} >> (64 - type.size * 8);
  if (type.shape == Shape::unsigned_integer) return {0, ones};
  return {-static_cast<std::int64_t>(ones / 2) - 1, ones / 2};
}

template <class Float>
std::string shortest(Float number) {
  std::array<char, 32> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr};
}

template <class Float>
bool parse_float(std::byte* value, std::string_view text) {
  const auto number = io::read_number<Float>(text);
  if (!number || std::isnan(*number)) return false;
  store(value, *number);
  return true;
}

Result<void> parse_integer(const Type& type, std::byte* value, std::string_view text) {
  const auto [least, most] = range_of(type);
  const auto positive = io::read_number<std::uint64_t>(text);
  const auto negative = io::read_number<std::int64_t>(text);
  if (positive && *positive <= most) {
    store_unsigned(type, value, *positive);
  } else if (negative && *negative <= 0 && *negative >= least) {
    store_unsigned(type, value, static_cast<std::uint64_t>(*negative));
  } else {
    return Error{"\"",
                 text,
                 "\" is not a whole number from ",
                 std::to_string(least),
                 " to ",
                 std::to_string(most)};
  }
  return {};
}

Result<void> parse_string(const Type& type, std::byte* value, std::string_view text) {
  if (text.size() > type.capacity) {
    return Error{"the text has ", text.size(), " bytes, and a ",
                 spell(type),     " holds ",   type.capacity};
  }
  store_text(type, value, text);
  return {};
}

/// A step is a hundredth, a tenth or one, by the number's size.
template <class Float>
void nudge_float(std::byte* value, int steps) {
  const auto number = double{load<Float>(value)};
  const double in_one = std::abs(number) < 2 ? 100 : std::abs(number) < 20 ? 10 : 1;
  store(value, static_cast<Float>((std::round(number * in_one) + steps) / in_one));
}

void nudge_integer(const Type& type, std::byte* value, int steps) {
  // Counted from the least value, both kinds of integer run from zero to `top`.
  const auto least = static_cast<std::uint64_t>(range_of(type).least);
  const std::uint64_t top = range_of(type).most - least;
  const std::uint64_t place = (load_unsigned(type, value) - least) & top;
  const auto distance = static_cast<std::uint64_t>(std::abs(std::int64_t{steps}));
  const std::uint64_t moved =
      steps < 0 ? place - std::min(distance, place) : place + std::min(distance, top - place);
  store_unsigned(type, value, moved + least);
}

void copy_whole(const Type& type, std::byte* to, const std::byte* from) {
  type.trivial ? copy_bytes(to, from, type.size) : type.assign(to, from);
}

}  // namespace

bool can_reset(const Type& type) {
  if (type.shape == Shape::variant) {
    return std::ranges::all_of(type.alternatives,
                               [](const Field& each) { return can_reset(each.type); });
  }
  return type.has_items() ? can_reset(*type.element) : type.shape != Shape::opaque;
}

std::string text_of(const Type& type, const std::byte* value) {
  if (type.shape == Shape::floating) {
    return type.size == sizeof(float) ? shortest(load<float>(value))
                                      : shortest(load<double>(value));
  }
  if (type.shape == Shape::string) return std::string{load_text(type, value)};
  std::ostringstream text;
  text.imbue(std::locale::classic());
  print(text, type, value);
  return text.str();
}

Result<void> parse_into(const Type& type, std::byte* value, std::string_view text) {
  if (type.shape == Shape::string) return parse_string(type, value, text);
  while (text.starts_with(' ') || text.starts_with('+')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  if (type.shape != Shape::floating) return parse_integer(type, value, text);
  const bool is_f32 = type.size == sizeof(float);
  if (is_f32 ? parse_float<float>(value, text) : parse_float<double>(value, text)) return {};
  return Error{"\"", text, "\" is not a number that an ", type.name, " holds"};
}

double number_of(const Type& type, const std::byte* value) {
  if (type.shape == Shape::floating) {
    return type.size == sizeof(float) ? double{load<float>(value)} : load<double>(value);
  }
  const std::uint64_t bits = load_unsigned(type, value);
  const Range range = range_of(type);
  if (bits <= range.most) return static_cast<double>(bits);
  return static_cast<double>(range.least + static_cast<std::int64_t>(bits - range.most - 1));
}

void set_number(const Type& type, std::byte* value, double number) {
  if (type.shape == Shape::floating) {
    type.size == sizeof(float) ? store(value, static_cast<float>(number)) : store(value, number);
    return;
  }
  const auto [least, most] = range_of(type);
  const double whole = std::round(number);
  if (whole >= static_cast<double>(most)) {
    store_unsigned(type, value, most);
  } else if (whole >= 0) {
    store_unsigned(type, value, static_cast<std::uint64_t>(whole));
  } else {
    const bool fits = whole > static_cast<double>(least);
    store_unsigned(type, value,
                   static_cast<std::uint64_t>(fits ? static_cast<std::int64_t>(whole) : least));
  }
}

const Type* bits_of(const SchemaInfo& schema, const Type& record, const Field& field) {
  for (const MaskInfo& mask : schema.masks) {
    if (mask.record.identity == record.identity && mask.field == field.name) return &mask.bits;
  }
  return nullptr;
}

std::string bit_name(const Type& bits, std::size_t bit) {
  if (bit < bits.enumerators.size()) return std::string{bits.enumerators[bit]};
  return "bit " + std::to_string(bit);
}

std::string mask_text(const Type& bits, std::uint64_t mask) {
  std::string text;
  for (std::size_t bit = 0; mask != 0; ++bit, mask >>= 1U) {
    if ((mask & 1U) != 0) text.append(text.empty() ? "" : ", ").append(bit_name(bits, bit));
  }
  return text.empty() ? "none" : text;
}

void nudge(const Type& type, std::byte* value, int steps) {
  if (type.shape != Shape::floating) {
    nudge_integer(type, value, steps);
  } else if (type.size == sizeof(float)) {
    nudge_float<float>(value, steps);
  } else {
    nudge_float<double>(value, steps);
  }
}

bool can_append(const Type& type, const std::byte* value) {
  return type.is_resizable() && items_of(type, value).count < type.capacity && can_reset(type);
}

bool can_erase(const Type& type, const std::byte* value, std::size_t index) {
  return type.is_resizable() && can_reset(type) &&
         (type.is_keyed() || type.element->copyable || index + 1 == items_of(type, value).count);
}

void append_item(const Type& type, std::byte* value) {
  const std::size_t count = items_of(type, value).count;
  reset(*type.element, resize(type, value, count + 1)[count]);
}

Result<void> add_key(const Type& map, std::byte* value, std::string_view text) {
  const Type& key_type = *map.key;
  const Draft entry{*map.element};
  if (key_type.shape == Shape::enumeration) {
    const auto found = std::ranges::find(key_type.enumerators, text);
    if (found == key_type.enumerators.end()) return Error{key_type.name, " has no value ", text};
    store_enumerator(key_type, entry.value(),
                     static_cast<std::size_t>(found - key_type.enumerators.begin()));
  } else if (Result<void> parsed = parse_into(key_type, entry.value(), text); !parsed) {
    return parsed;
  }
  if (find_key(map, value, entry.value()) != nullptr) {
    return Error{"it already has the key \"", text, "\""};
  }
  std::byte* const mapped =
      insert(map, value, [&](std::byte* key) { copy_whole(key_type, key, entry.value()); });
  if (mapped == nullptr) return Error{"it is full"};
  reset(mapped_type(map), mapped);
  return {};
}

bool has_enumerator(const Type& type, const std::byte* value, std::size_t index) {
  bool found = false;
  items_of(type, value).for_each([&](const std::byte* key) {
    found |= load_enumerator(*type.key, key) == index;
  });
  return found;
}

void toggle_member(const Type& set, std::byte* value, std::size_t index) {
  if (has_enumerator(set, value, index)) {
    erase_items(set, value,
                [&](const std::byte* key) { return load_enumerator(*set.key, key) == index; });
  } else {
    insert(set, value, [&](std::byte* key) { store_enumerator(*set.key, key, index); });
  }
}

void erase_item(const Type& type, std::byte* value, std::size_t index) {
  const Items items = items_of(type, value);
  if (type.is_keyed()) {
    erase_items(type, value, [&](const std::byte* /*item*/) { return index-- == 0; });
    return;
  }
  const std::size_t last = items.count - 1;
  for (; index < last; ++index) copy_whole(*type.element, items[index], items[index + 1]);
  reset(*type.element, items[last]);
  resize(type, value, last);
}

void Draft::copy_to(std::byte* place) const {
  type_.construct(place);
  type_.copyable ? copy_whole(type_, place, value()) : copy_persistent(type_, place, value());
}

}  // namespace kiln::detail::inspect
