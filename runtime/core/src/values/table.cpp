#include <kiln/detail/values/table.hpp>

#include <kiln/detail/values/decode.hpp>

#include <algorithm>
#include <bit>

namespace kiln::detail {
namespace {

constexpr std::size_t layout_size = 8;

/// Gives nothing after it has run out, so it need be checked only at the end.
struct TableReader {
  std::string_view take(std::size_t size) {
    good = good && size <= rest.size();
    if (!good) return {};
    const std::string_view taken = rest.substr(0, size);
    rest.remove_prefix(size);
    return taken;
  }

  std::uint32_t number() {
    std::uint32_t value = 0;
    unsigned shift = 0;
    for (const char byte : take(4)) {
      value |= std::uint32_t{static_cast<unsigned char>(byte)} << std::exchange(shift, shift + 8);
    }
    return value;
  }

  /// Of items that each take a byte at least, so a false one cannot claim much memory.
  std::uint32_t count() {
    const std::uint32_t value = number();
    good = good && value <= rest.size();
    return good ? value : 0;
  }

  std::string_view text() { return take(number()); }

  std::string_view rest;
  bool good = true;
};

Buffer<char> join_pieces(std::span<const std::string_view> pieces) {
  std::size_t size = 0;
  for (const std::string_view piece : pieces) size += piece.size();
  Buffer<char> whole{size};
  char* end = whole.begin();
  for (const std::string_view piece : pieces) end = std::ranges::copy(piece, end).out;
  return whole;
}

}  // namespace

RowIndex::RowIndex(std::size_t ids) : slots_{std::bit_ceil(2 * ids + 1)} {}

Edition::Edition(const Type& row_type, std::span<const std::string_view> pieces)
    : type{row_type}, bytes{join_pieces(pieces)} {
  TableReader in{{bytes.begin(), bytes.size()}};
  layout = in.take(layout_size);

  keys = Buffer<std::string_view>{in.count()};
  by_key = RowIndex{keys.size()};
  for (std::uint32_t position = 0; position < keys.size(); ++position) {
    keys[position] = in.text();
    if (!keys[position].empty()) by_key.insert(row_id(keys[position]), position);
  }

  std::uint32_t former_keys = in.count();
  by_former_key = RowIndex{former_keys};
  for (; former_keys > 0; --former_keys) {
    const std::uint64_t id = row_id(in.text());
    const std::uint32_t heir = in.number();
    if (id != 0 && heir < keys.size()) by_former_key.insert(id, heir);
  }

  values = Values{type, keys.size() + 1};
  for (std::size_t index = 0; index <= keys.size(); ++index) type.construct(values.at(index));
  const auto no_entity = [](std::uint32_t /*link*/) { return Entity{}; };
  for (std::size_t index = 0; in.good && index < keys.size(); ++index) {
    in.good = decode(type, values.at(index), in.rest, no_entity);
  }
  is_sound = in.good && in.rest.empty();
}

Edition::~Edition() {
  if (type.trivial) return;
  for (std::size_t index = 0; index <= keys.size(); ++index) type.destroy(values.at(index));
}

Table::Table(std::string_view name, const Type& type, std::span<const std::string_view> pieces)
    : name_{name}, edition_{new Edition{type, pieces}} {
  if (!edition_->is_sound) panic("a table was generated for another struct", name);
}

Table::~Table() {
  while (edition_ != nullptr) delete std::exchange(edition_, edition_->previous);
}

void Table::replace(Edition* next) {
  next->previous = std::exchange(edition_, next);
  ++editions_;
}

const void* Table::value_of_absent(std::uint64_t id) const {
  const std::uint32_t heir = edition_->by_former_key.find(id);
  if (heir != RowIndex::absent) return value_at(heir);
  const Edition* earlier = edition_with(id);
  return earlier != nullptr ? earlier->values.at(earlier->by_key.find(id)) : value_at(size());
}

}  // namespace kiln::detail
