// A designer's table. A process has one of each, which all its worlds read.
#pragma once

#include <kiln/detail/values/buffer.hpp>
#include <kiln/row.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace kiln::detail {

/// Finds a row's position by an id.
class RowIndex {
 public:
  static constexpr std::uint32_t absent = ~std::uint32_t{0};

  RowIndex() = default;
  explicit RowIndex(std::size_t ids);

  void insert(std::uint64_t id, std::uint32_t position) { slots_[slot_of(id)] = {id, position}; }

  [[nodiscard]] std::uint32_t find(std::uint64_t id) const { return slots_[slot_of(id)].position; }

 private:
  struct Entry {
    std::uint64_t id = 0;
    std::uint32_t position = absent;
  };

  [[nodiscard]] std::size_t slot_of(std::uint64_t id) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = static_cast<std::uint32_t>(id ^ id >> 32) & mask;
    while (slots_[slot].id != id && slots_[slot].id != 0) slot = (slot + 1) & mask;
    return slot;
  }

  Buffer<Entry> slots_;  // a power of two, and at most half full
};

/// The rows of one version of a table's file.
struct Edition {
  /// Joins and decodes what the generator's render/table_data.py wrote.
  Edition(const Type& row_type, std::span<const std::string_view> pieces);
  Edition(const Edition&) = delete;
  Edition& operator=(const Edition&) = delete;
  ~Edition();

  const Type& type;
  Buffer<char> bytes;
  bool is_sound = false;    // whether they fitted the type
  std::string_view layout;  // a checksum of the struct that they were written for
  Buffer<std::string_view> keys;
  Values values;  // one for each key, and then the struct's defaults
  RowIndex by_key;
  RowIndex by_former_key;
  Edition* previous = nullptr;  // which its Table owns
};

class Table {
 public:
  Table(std::string_view name, const Type& type, std::span<const std::string_view> pieces);
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;
  ~Table();

  [[nodiscard]] std::string_view name() const { return name_; }
  [[nodiscard]] const Type& type() const { return edition_->type; }
  [[nodiscard]] const Edition& edition() const { return *edition_; }
  [[nodiscard]] std::size_t editions() const { return editions_; }

  [[nodiscard]] std::size_t size() const { return edition_->keys.size(); }
  [[nodiscard]] std::string_view key_at(std::size_t index) const { return edition_->keys[index]; }
  [[nodiscard]] std::uint64_t id_at(std::size_t index) const { return row_id(key_at(index)); }
  [[nodiscard]] const std::byte* value_at(std::size_t index) const {
    return edition_->values.at(index);
  }

  /// The struct's defaults, for an id that names no row.
  [[nodiscard]] const void* value_of(std::uint64_t id) const {
    const std::uint32_t position = edition_->by_key.find(id);
    return position != RowIndex::absent ? value_at(position) : value_of_absent(id);
  }

  /// Empty for an id that names no row.
  [[nodiscard]] std::string_view key_of(std::uint64_t id) const {
    const Edition* edition = edition_with(id);
    return edition != nullptr ? edition->keys[edition->by_key.find(id)] : std::string_view{};
  }

  /// Zero if no row has this key.
  [[nodiscard]] std::uint64_t id_of(std::string_view key) const {
    const std::uint32_t position = edition_->by_key.find(row_id(key));
    return position != RowIndex::absent && key_at(position) == key ? row_id(key) : 0;
  }

  /// The same, but it also finds a row that claims the key with `was`.
  [[nodiscard]] std::uint64_t id_of_saved(std::string_view key) const {
    const std::uint32_t heir = edition_->by_former_key.find(row_id(key));
    return heir != RowIndex::absent ? id_at(heir) : id_of(key);
  }

  /// Takes ownership. Earlier editions are kept, so references into them never dangle, and a row
  /// that has been deleted can still be read by a snapshot that names it.
  void replace(Edition* next);

 private:
  [[nodiscard]] const Edition* edition_with(std::uint64_t id) const {
    const Edition* edition = edition_;
    while (edition != nullptr && edition->by_key.find(id) == RowIndex::absent) {
      edition = edition->previous;
    }
    return edition;
  }

  [[nodiscard]] const void* value_of_absent(std::uint64_t id) const;

  std::string_view name_;
  Edition* edition_;
  std::size_t editions_ = 1;
};

}  // namespace kiln::detail
