#pragma once

#include <kiln/detail/stores/component_store.hpp>
#include <kiln/detail/stores/entity_table.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// The holders of a component, by the value of one field.
///
/// A hash table has an entry for each value. The slots that share a value form a search tree, so
/// they are in order however they came, and a loop over them needs no state but where it is.
class Index {
 public:
  struct Entry {
    std::uint64_t digest = 0;  // the key itself, if that is a whole number or an entity
    Slot root = 0;
    std::uint32_t count = 0;  // zero if the entry is free
  };

  Index() = default;
  Index(const Index&) = delete;
  Index& operator=(const Index&) = delete;
  ~Index();

  void set_up(const IndexInfo& info, const ComponentStore& store, const EntityTable& table);

  /// The key's entry, or the free one that it would take. `bits` are a whole number's or a
  /// handle's.
  [[nodiscard]] KILN_INLINE const Entry& entry_for_bits(std::uint64_t bits) const {
    std::size_t at = home_of(bits);
    while (entries_[at].count != 0 && entries_[at].digest != bits) at = after(at);
    return entries_[at];
  }

  /// The same for a key of any type.
  [[nodiscard]] const Entry& entry_for(const void* key) const;

  /// The entry's lowest slot that is at least `least`, or `none`.
  [[nodiscard]] Slot first_from(const Entry& entry, Slot least) const;

  /// False for a null or stale entity, under which nothing is listed.
  [[nodiscard]] bool is_findable(const void* key) const;

  /// Whether the slot may hold this value of the component, given what the others hold.
  [[nodiscard]] Result<void> admit(Slot slot, const std::byte* component) const;

  // A slot's value must not change between these two.
  void insert(Slot slot);
  void erase(Slot slot);
  void clear();

  /// Gives a unique field of a value the default, which any number of entities may hold.
  void reset_if_unique(std::byte* component) const;

  [[nodiscard]] const ComponentStore& store() const { return *store_; }
  [[nodiscard]] Result<void> validate() const;

 private:
  struct Node {
    Slot child[2];  // the lower slots and the higher
  };

  [[nodiscard]] KILN_INLINE std::size_t home_of(std::uint64_t digest) const {
    const std::uint64_t mixed = (digest * 0x9E37'79B9'7F4A'7C15) >> 32;
    return static_cast<std::size_t>((mixed * entries_.size()) >> 32);
  }
  [[nodiscard]] KILN_INLINE std::size_t after(std::size_t at) const {
    return at + 1 == entries_.size() ? 0 : at + 1;
  }

  [[nodiscard]] const std::byte* key_of(Slot slot) const;
  [[nodiscard]] std::uint64_t digest_of(const std::byte* key) const;
  [[nodiscard]] std::size_t place_of(const std::byte* key) const;
  void free_entry(std::size_t at);

  Buffer<Entry> entries_;
  Buffer<Node> nodes_;
  Bitset listed_;
  Values defaults_;
  const Field* field_ = nullptr;
  const ComponentStore* store_ = nullptr;
  const EntityTable* table_ = nullptr;
  bool unique_ = false;
};

}  // namespace kiln::detail
