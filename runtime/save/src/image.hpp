// A save that has been read and found sound, whatever its schema. It refers to the save's bytes.
#pragma once

#include <kiln/detail/save/format.hpp>
#include <kiln/detail/stores/bitset.hpp>
#include <kiln/result.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "saved_type.hpp"

namespace kiln::detail::save {

/// Numbers at any alignment.
template <class Number>
struct Packed {
  std::span<const std::byte> bytes;

  [[nodiscard]] std::uint32_t size() const {
    return static_cast<std::uint32_t>(bytes.size() / sizeof(Number));
  }
  Number operator[](std::size_t index) const {
    return load<Number>(bytes.data() + index * sizeof(Number));
  }
};

struct SavedBlock {
  Id kind = empty_kind;
  Word alive = 0;
  Word retired = 0;
};

inline std::uint32_t count_living(std::span<const SavedBlock> blocks) {
  std::uint32_t living = 0;
  for (const SavedBlock& block : blocks) living += count_bits(block.alive);
  return living;
}

struct Membership {
  Slot member;
  Slot owner;
};

struct SavedStore {
  struct Cursor {
    std::string_view system;
    std::uint32_t seen;
  };

  StoreCode code = StoreCode::bits;
  Name name;
  SavedType type;
  std::uint32_t count = 0;         // of holders, events or members; 1 for a resource
  Packed<Word> holders;            // of a component that is in no order, by block
  Packed<Slot> slots;              // of other holders, addressees or a group's members, in order
  Packed<Membership> memberships;  // of a list, in order
  std::vector<Cursor> cursors;     // of an event's readers
  const std::byte* values = nullptr;

  /// Visits the holder or the addressee of each value in turn.
  template <class Visit>
  void for_each_slot(Visit visit) const {
    for (std::uint32_t block = 0; block < holders.size(); ++block) {
      for (Word left = holders[block]; left != 0;) visit(block * block_size + take_lowest(left));
    }
    for (std::uint32_t index = 0; index < slots.size(); ++index) visit(slots[index]);
  }
};

struct Image {
  std::string_view schema;
  std::vector<Name> kinds;
  std::vector<SavedBlock> blocks;
  Packed<std::uint32_t> generations;
  std::uint32_t holes = 0;
  std::uint32_t ticks = 0;
  std::vector<SavedStore> stores;
  std::vector<Name> instances;
  Packed<Id> origins;  // for each living entity, or for none

  [[nodiscard]] bool is_alive(Slot slot) const {
    return block_of(slot) < blocks.size() && (blocks[block_of(slot)].alive & bit_of(slot)) != 0;
  }
};

/// Judges a file of that size by its first bytes, so that the rest need not be read in vain.
Result<void> check_header(std::span<const std::byte> start, std::uint64_t size);

Result<void> read_image(std::span<const std::byte> bytes, Image& image);

}  // namespace kiln::detail::save
