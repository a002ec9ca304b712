#pragma once

#include <kiln/detail/stores/entity_table.hpp>
#include <kiln/detail/stores/tables.hpp>
#include <kiln/detail/values/buffer.hpp>

#include <cstdint>

namespace kiln::detail {

/// What an entity was made as.
struct Origin {
  Id kind = none;        // `none` if it is not known
  Id instance = none;    // of a child that is itself a prefab
  Entity first;          // its first handle, which names it through compactions too
  bool guessed = false;  // the kind was inferred from its components

  bool operator==(const Origin&) const = default;
};

/// Every entity's origin, in a world that asks for it. Other worlds keep nothing.
///
/// An entity starts in a block of its kind, so creating one need write nothing. It gets a note only
/// when that stops being the whole truth. A note lapses with the generation of its slot.
class Origins {
 public:
  [[nodiscard]] bool recording() const { return notes_.size() != 0; }

  /// Allocates. Entities that are already there have no known kind.
  void start(const EntityTable& table);

  /// The world must be recording, and the slot alive.
  [[nodiscard]] Origin of(const EntityTable& table, Slot slot) const;
  void set(const EntityTable& table, Slot slot, const Origin& origin);

  // These do nothing unless it is recording.

  /// For entities that came from somewhere without origins.
  void forget(const EntityTable& table);

  /// The block has just been taken from another kind.
  void note_take_over(const EntityTable& table, std::uint32_t block, Id previous_kind);

  // A compaction calls the first, swaps slots, renews their generations, and calls the last.
  void note_all(const EntityTable& table);
  void swap_slots(Slot a, Slot b);
  void renew_all(const EntityTable& table);

  /// `table` is this world's, and has already been copied.
  void copy_from(const Origins& other, const EntityTable& table, std::uint32_t blocks);

 private:
  struct Note {
    Origin origin;  // with no first handle if the slot never had a note
    std::uint32_t generation = 0;
  };

  [[nodiscard]] bool has_note(const EntityTable& table, Slot slot) const;

  Buffer<Note> notes_;
};

}  // namespace kiln::detail
